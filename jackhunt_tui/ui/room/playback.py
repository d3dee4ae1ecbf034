"""Shows positions one after another, at a speed that a person can follow. The table does not wait for it."""

from collections import deque
from collections.abc import Callable

from textual.timer import Timer

from jackhunt_tui.games.interface import View
from jackhunt_tui.table.client import Shown
from jackhunt_tui.ui.kit.page import Page

_LONGEST_BACKLOG = 16


class Playback:
    def __init__(
        self, page: Page, frames: Callable[[View], int], settled: Callable[[Shown], bool], changed: Callable[[], None]
    ) -> None:
        """`settled` hears of each position once its animation is over, and may hold it there until `skip`."""
        self.current: Shown | None = None
        self.frame: int | None = None
        self.paused = False
        self._page, self._frames, self._settled, self._changed = page, frames, settled, changed
        self._backlog: deque[Shown] = deque()
        self._timer: Timer | None = None

    def add(self, shown: Shown) -> None:
        clock_is_short = shown.clock is not None and shown.clock < 2 * self._page.app.pace.reveal
        is_rematch = self.current is not None and shown.match != self.current.match
        waiting = [*self._backlog, *([self.current] if self.paused and self.current else [])]
        is_a_deal_behind = shown.view.to_move is None and any(each.view.to_move is None for each in waiting)
        if (
            is_rematch
            or clock_is_short
            or is_a_deal_behind
            or not shown.follows
            or len(self._backlog) >= _LONGEST_BACKLOG
        ):
            while self.paused:
                self.skip()
        self._backlog.append(shown)
        self._go_on()

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None

    def skip(self) -> None:
        """Ends an animation, or else the pause that follows it."""
        self.stop()
        if self.frame is not None:
            self._settle(spent=0.0)
        else:
            self.paused = False
        self._go_on()

    def _go_on(self) -> None:
        while self._backlog and not self.paused:
            shown = self.current = self._backlog.popleft()
            if shown.follows and self._page.app.animates and self._frames(shown.view):
                self._show_frame(0)
            else:
                self._settle(spent=0.0)

    def _show_frame(self, frame: int) -> None:
        assert self.current
        seconds = self._page.app.pace.beat / 2
        if frame < self._frames(self.current.view):
            self.frame = frame
            self._pause(seconds, lambda: self._show_frame(frame + 1))
        else:
            self._settle(spent=frame * seconds)

    def _settle(self, spent: float) -> None:
        shown, pace = self.current, self._page.app.pace
        assert shown
        self.frame = None
        self.paused = self._settled(shown)
        if not self.paused and shown.follows:
            has_time = bool(self._backlog) and self._backlog[-1].clock is None
            seconds = pace.reveal - spent if shown.view.to_move is None else pace.beat * 0.75 * has_time
            if seconds > 0:
                self._pause(seconds, self.skip)

    def _pause(self, seconds: float, then: Callable[[], None]) -> None:
        def over() -> None:
            if self._timer is timer:  # a timer that has fired cannot be stopped any more
                then()
                self._go_on()
                self._changed()

        self.paused = True
        timer = self._timer = self._page.set_timer(seconds, over)
