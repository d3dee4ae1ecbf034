"""Time as a player feels it: countdowns, an enter pressed twice, and how long they take over a move."""

from collections import deque
from math import ceil
from random import SystemRandom
from time import monotonic

from msgspec.structs import replace

from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import Room, SeatInfo

_REPEAT_SECONDS = 0.6
_USUAL_MOVE_SECONDS = (1.2, 1.7, 2.3, 3.1, 4.4)
_LONGEST_MOVE_SECONDS = 12.0


def now() -> float:
    """The one clock of this layer. Nothing here sleeps: a front end asks when to wake, and calls again then."""
    return monotonic()


class Countdowns:
    """The seconds left for the turn and for absent players, counted down from what the table last sent."""

    def __init__(self) -> None:
        self._seats: tuple[SeatInfo, ...] = ()
        self._timer = 0
        self._room_came = 0.0
        self._turn_ends: float | None = None

    def take(self, event: Room | Shown) -> None:
        if isinstance(event, Room):
            self._seats, self._timer, self._room_came = event.seats, event.timer, now()
        else:
            self._turn_ends = None if event.clock is None else now() + event.clock

    @property
    def turn(self) -> int | None:
        """The seconds left of the turn. It stands at the full time while others may still watch the last deal end."""
        return None if self._turn_ends is None else max(0, min(self._timer, ceil(self._turn_ends - now())))

    @property
    def seats(self) -> list[SeatInfo]:
        passed = now() - self._room_came
        return [replace(seat, grace=max(0, ceil(seat.grace - passed))) if seat.grace else seat for seat in self._seats]

    @property
    def running(self) -> bool:
        return bool(self.turn) or any(seat.grace for seat in self.seats)


class RepeatedEnters:
    """Spots an enter that comes so soon after another that it was meant for what was on the screen before."""

    def __init__(self) -> None:
        self._last = now()

    def scene_changed(self) -> None:
        self._last = now()

    def is_repeat(self, is_paced: bool) -> bool:
        """Whether this enter is a repeat. At the instant pace there are no pauses to skip, so none is."""
        before, self._last = self._last, now()
        return is_paced and self._last - before < _REPEAT_SECONDS


class MoveTimes:
    """How long a player's recent moves took. A move made for them takes as long, so its timing gives nothing away."""

    def __init__(self) -> None:
        self._recent = deque(_USUAL_MOVE_SECONDS, maxlen=12)
        self._rng = SystemRandom()

    def note(self, seconds: float) -> None:
        self._recent.append(min(seconds, _LONGEST_MOVE_SECONDS))

    def likely_wait(self) -> float:
        return self._rng.choice(self._recent) * self._rng.uniform(0.85, 1.15)
