"""A long list under a line of headings, with one row highlighted."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.geometry import Region

from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.keys import MOVE_KEY, MOVE_UP_KEY, Key, bindings
from jackhunt_tui.ui.kit.painted import Painted


class RowList(Painted, can_focus=True):
    """It draws only the rows in sight, so a thousand cost no more than twenty. A click on the highlight is enter."""

    BINDINGS = bindings(
        MOVE_UP_KEY,
        MOVE_KEY,
        Key("pageup", action="page(-1)"),
        Key("pagedown", action="page(1)"),
        Key("home", action="page(-1000000)"),
        Key("end", action="page(1000000)"),
    )

    def __init__(self, moved: Callable[[], None]) -> None:
        super().__init__()
        self.place = 0
        self._top = 0
        self._moved = moved

    @property
    def row_count(self) -> int:
        raise NotImplementedError

    def action_move(self, by: int) -> None:
        self.place = max(0, min(self.row_count - 1, self.place + by))
        self.redraw()
        self._moved()

    def action_cursor_up(self) -> None:
        self.action_move(-1)

    def action_cursor_down(self) -> None:
        self.action_move(1)

    def action_page(self, by: int) -> None:
        self.action_move(by * (self.size.height - 3))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.action_move(3)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.action_move(-3)

    def in_sight(self, canvas: Canvas) -> range:
        """The rows that fit, scrolled just far enough to hold the highlight."""
        rows = canvas.height - 2
        self._top = max(self.place - rows + 1, min(self._top, self.place))
        return range(self._top, min(self.row_count, self._top + rows))

    def paint_rows(self, canvas: Canvas, headings: str, spans_of: Callable[[int], Sequence[Span]]) -> None:
        canvas.text(1, 0, headings.rstrip(), "accent", bold=True)
        canvas.text(1, 1, "─" * (canvas.width - 2), "line")
        for y, place in enumerate(self.in_sight(canvas), 2):
            spans = spans_of(place)
            if place == self.place:
                canvas.fill(Region(0, y, canvas.width, 1), "mark")
                spans = [Span(span.text, "ink", bold=True) for span in spans]
            canvas.spans(1, y, spans)
            canvas.clickable(Region(0, y, canvas.width, 1), partial(self._click, place))

    def _click(self, place: int) -> None:
        if place == self.place:
            self.app.simulate_key("enter")
        else:
            self.action_move(place - self.place)
