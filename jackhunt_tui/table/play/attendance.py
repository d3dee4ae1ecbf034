"""What a table is told of the people in its seats."""

from msgspec import Struct

from jackhunt_tui.table.play.setup import STAND_IN


class Attendance(Struct, frozen=True):
    """Who plays each seat now, and whether the game may go on."""

    bots: tuple[str | None, ...] = ()
    """By seat: the bot whose seat it is."""
    covered: frozenset[int] = frozenset()
    """The people's seats that a bot plays for them."""
    present: frozenset[int] = frozenset()
    """The seats whose people are at their screens."""
    is_deserted: bool = False
    """No player is here, and not because they all chose to go. No bot moves."""
    is_waiting: bool = False
    """Someone is awaited, so the turn timer is stopped."""
    is_asking: bool = False
    """A move has been asked back, so the bots and the turn timer wait for the answer."""
    timer: int = 0
    is_still: bool = False
    """Nothing at all moves."""
    delay: float = 0.0
    """What is allowed to the player who is farthest away."""

    @property
    def stops_bots(self) -> bool:
        return self.is_deserted or self.is_still or self.is_asking

    @property
    def running_timer(self) -> int:
        return 0 if self.is_waiting or self.is_asking else self.timer

    def bot_in(self, seat: int) -> str | None:
        """The bot that plays a seat now, if one does."""
        return self.bots[seat] or (STAND_IN if seat in self.covered else None)
