"""Shows positions one after another, at a speed that a person can follow. The table does not wait for it."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from jackhunt_tui.game_interface import View
from jackhunt_tui.present import timing
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.protocol.client import Shown

_LONGEST_BACKLOG = 16


class Speed(NamedTuple):
    """How fast one screen plays."""

    pace: Pace
    animates: bool
    reading_time: float
    """How long the end of a deal stays on show, in reveals of the pace."""


class Playback:
    """A queue of positions, with the one on show and its frame. `advance` moves it on once `due` has come."""

    def __init__(
        self, speed: Callable[[], Speed], frames: Callable[[View], int], settled: Callable[[Shown], bool]
    ) -> None:
        """Starts empty. `settled` hears of each position after its animation, and may hold it until `skip`."""
        self.current: Shown | None = None
        self.frame: int | None = None
        self.paused = False
        self.due: float | None = None
        self._speed, self._frames, self._settled = speed, frames, settled
        self._backlog: deque[Shown] = deque()

    @property
    def is_held(self) -> bool:
        """Whether the position on show stays until `skip`."""
        return self.paused and self.due is None

    def add(self, shown: Shown, is_urgent: bool = False, ended_as_dealt: bool = False) -> None:
        """Queues a position. One that `is_urgent` leaves the player only a moment to answer it."""
        is_new_start = not shown.follows or (self.current is not None and shown.match != self.current.match)
        if is_new_start or is_urgent or self._lags_behind(shown, ended_as_dealt):
            while self.paused and (is_new_start or not self.is_held):
                self.skip()
        self._backlog.append(shown)
        self._go_on()

    def advance(self) -> None:
        if self.due is None or timing.now() < self.due:
            return
        if self.frame is None:
            self.skip()
        else:
            self._show_frame(self.frame + 1)
            self._go_on()

    def skip(self) -> None:
        """Ends an animation, or else the pause that follows it."""
        if self.frame is not None:
            self._settle(spent=0.0)
        else:
            self.paused, self.due = False, None
        self._go_on()

    def _lags_behind(self, shown: Shown, ended_as_dealt: bool) -> bool:
        reveal, pause_left = self._speed().pace.reveal, 0.0 if self.due is None else self.due - timing.now()
        clock_is_short = shown.clock is not None and shown.clock < reveal + max(reveal, pause_left)
        waiting = [*self._backlog, *([self.current] if self.paused and self.current else [])]
        was_played_out = shown.view.to_move is None and not ended_as_dealt
        is_a_deal_behind = was_played_out and any(each.view.to_move is None for each in waiting)
        return clock_is_short or is_a_deal_behind or len(self._backlog) >= _LONGEST_BACKLOG

    def _go_on(self) -> None:
        while self._backlog and not self.paused:
            shown = self.current = self._backlog.popleft()
            if shown.follows and self._speed().animates and self._frames(shown.view):
                self._show_frame(0)
            else:
                self._settle(spent=0.0)

    def _show_frame(self, frame: int) -> None:
        assert self.current
        seconds = self._speed().pace.beat / 2
        if frame < self._frames(self.current.view):
            self.frame = frame
            self._pause(seconds)
        else:
            self._settle(spent=frame * seconds)

    def _settle(self, spent: float) -> None:
        shown, (pace, _, reading_time) = self.current, self._speed()
        assert shown
        self.frame = self.due = None
        self.paused = self._settled(shown)
        if self.paused or not shown.follows:
            return
        if shown.view.to_move is None:
            self._pause(pace.reveal * reading_time - spent)
        elif self._backlog and self._backlog[-1].clock is None:
            self._pause(pace.beat * 0.75)

    def _pause(self, seconds: float) -> None:
        if seconds > 0:
            self.paused, self.due = True, timing.now() + seconds
