"""The stored games, one a row."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.geometry import Region

from jackhunt_tui.analysis.history import History
from jackhunt_tui.present.menus.history import HEADINGS, NO_GAMES, FileRow, GameRow, history_row
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded
from jackhunt_tui.ui.kit.keys import MOVE_KEY, MOVE_UP_KEY, Key, bindings
from jackhunt_tui.ui.kit.painted import Painted


class GameList(Painted, can_focus=True):
    """The list of stored games. It draws only the rows in sight, so a thousand cost no more than twenty."""

    BINDINGS = bindings(
        MOVE_UP_KEY,
        MOVE_KEY,
        Key("pageup", action="page(-1)"),
        Key("pagedown", action="page(1)"),
        Key("home", action="page(-1000000)"),
        Key("end", action="page(1000000)"),
    )

    def __init__(self, history: History, moved: Callable[[], None]) -> None:
        super().__init__()
        self.history, self.paths = history, list(history.stamps)
        self.place = 0
        self._top = 0
        self._moved = moved

    def action_move(self, by: int) -> None:
        self.place = max(0, min(len(self.paths) - 1, self.place + by))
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

    def paint(self, canvas: Canvas) -> None:
        if not self.paths:
            canvas.centered(canvas.height // 2, Span(NO_GAMES, "muted"))
            return
        rows = canvas.height - 2
        self._top = max(self.place - rows + 1, min(self._top, self.place))
        canvas.text(1, 0, "".join(span.text for span in _spans(canvas, HEADINGS)).rstrip(), "accent", bold=True)
        canvas.text(1, 1, "─" * (canvas.width - 2), "line")
        for y, path in enumerate(self.paths[self._top : self._top + rows], 2):
            place, spans = self._top + y - 2, _spans(canvas, history_row(path, self.history.summaries.get(path)))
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


def _spans(canvas: Canvas, row: GameRow | FileRow) -> list[Span]:
    def cell(text: str, width: int) -> str:
        return padded(canvas.say(text), width)

    when = Span(cell(row.when, 18) if row.when else "", "muted")
    if isinstance(row, FileRow):
        return [when, Span(row.text, row.tone)]
    room = canvas.width - 66
    company = row.company if cell_len(canvas.say(row.company)) <= room else row.company_in_brief or row.company
    return [
        when,
        Span(cell(row.game, 11)),
        Span(cell(row.outcome, 11) + " ", row.tone),
        Span(cell(row.scores, 22) + " "),
        Span(cell(company, room), "muted"),
    ]
