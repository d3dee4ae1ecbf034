"""The table sends the time left once. This counts it down."""

from math import ceil
from time import monotonic

from msgspec.structs import replace

from jackhunt_tui.table.client import Shown
from jackhunt_tui.table.messages import Room, SeatInfo


class Countdowns:
    def __init__(self) -> None:
        self._seats: tuple[SeatInfo, ...] = ()
        self._timer = 0
        self._room_came = 0.0
        self._turn_ends: float | None = None

    def take(self, event: Room | Shown) -> None:
        if isinstance(event, Room):
            self._seats, self._timer, self._room_came = event.seats, event.timer, monotonic()
        else:
            self._turn_ends = None if event.clock is None else monotonic() + event.clock

    @property
    def turn(self) -> int | None:
        """It stands at the full time while others may still be watching the last deal end."""
        return None if self._turn_ends is None else max(0, min(self._timer, ceil(self._turn_ends - monotonic())))

    @property
    def seats(self) -> list[SeatInfo]:
        passed = monotonic() - self._room_came
        return [replace(seat, grace=max(0, ceil(seat.grace - passed))) if seat.grace else seat for seat in self._seats]

    @property
    def running(self) -> bool:
        return bool(self.turn) or any(seat.grace for seat in self.seats)
