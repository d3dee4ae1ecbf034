"""Moves that the settings make for a player, such as a pass when there is nothing else."""

from msgspec import Struct

from jackhunt_tui.live.session import Session
from jackhunt_tui.present import timing
from jackhunt_tui.present.timing import MoveTimes


class _Plan(Struct, frozen=True):
    """A move to be made for the player, and when."""

    due: float
    move: str


class AutomaticMoves:
    """Follows the player's turns, and makes a move for them after a wait that tells the others nothing."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._move_times = MoveTimes()
        self._turn: tuple[int, int] | None = None
        self._turn_began = 0.0
        self._plan: _Plan | None = None

    @property
    def due(self) -> float | None:
        return self._plan.due if self._plan else None

    def begin_turn(self, match: int, turn: int) -> bool:
        """Notes that a turn has begun. False if it had already."""
        if self._turn == (match, turn):
            return False
        self._turn, self._turn_began, self._plan = (match, turn), timing.now(), None
        return True

    def plan(self, move: str | None, beat: float) -> None:
        """Plans a move for this turn, or with none drops the plan. With nobody to watch, the wait is one `beat`."""
        if move is None:
            self._plan = None
        elif self._plan is None:
            has_company = self._session.on_lan or len(self._session.client.seats) > 1
            self._plan = _Plan(self._turn_began + (self._move_times.likely_wait() if has_company else beat), move)

    def play_if_due(self) -> None:
        if self._plan is None or timing.now() < self._plan.due:
            return
        move, self._plan, latest = self._plan.move, None, self._session.client.shown
        if latest and self._turn == (latest.match, latest.turn) and not self._session.play(move):
            self._turn = None  # the link is down, so try again once it is back

    def note_own_move(self) -> None:
        self._move_times.note(timing.now() - self._turn_began)
