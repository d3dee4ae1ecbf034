"""How fast a table plays, by the name of each pace."""

from msgspec import Struct


class Pace(Struct, frozen=True):
    """The pauses of a table."""

    beat: float
    """Seconds that a bot takes over a move."""
    reveal: float
    """Seconds that the end of a deal stays on show."""

    @property
    def moment(self) -> float:
        """Seconds that people get to answer a play out of turn."""
        return 2.5 * self.beat


PACES = {"slow": Pace(1.6, 7.0), "normal": Pace(0.8, 4.5), "fast": Pace(0.3, 2.0), "instant": Pace(0.0, 0.0)}
