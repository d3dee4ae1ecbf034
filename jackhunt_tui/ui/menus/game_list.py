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

_WIDEST, _GAP = (18, 11, 14, 22), 2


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
        self._widths = [0] * len(_WIDEST)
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
        in_sight = [
            history_row(path, self.history.summaries.get(path)) for path in self.paths[self._top : self._top + rows]
        ]
        for row in (row for row in (HEADINGS, *in_sight) if isinstance(row, GameRow)):  # they only grow, to keep still
            needed = (cell_len(text) + _GAP for text in _cells(canvas, row))
            self._widths = list(map(min, map(max, self._widths, needed), _WIDEST))
        headings = "".join(span.text for span in _spans(canvas, HEADINGS, self._widths))
        canvas.text(1, 0, headings.rstrip(), "accent", bold=True)
        canvas.text(1, 1, "─" * (canvas.width - 2), "line")
        for y, listed in enumerate(in_sight, 2):
            place, spans = self._top + y - 2, _spans(canvas, listed, self._widths)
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


def _cells(canvas: Canvas, row: GameRow) -> list[str]:
    return list(map(canvas.say, (row.when, row.game, row.outcome, row.scores)))


def _spans(canvas: Canvas, row: GameRow | FileRow, widths: list[int]) -> list[Span]:
    if isinstance(row, FileRow):
        return [Span(padded(canvas.say(row.when), widths[0]) if row.when else "", "muted"), Span(row.text, row.tone)]
    room = canvas.width - 2 - sum(widths)
    company = row.company if cell_len(canvas.say(row.company)) <= room else row.company_in_brief or row.company
    cells = [f"{padded(text, width - 1)} " for text, width in zip(_cells(canvas, row), widths, strict=True)]
    cells.append(padded(canvas.say(company), room))
    return list(map(Span, cells, ("muted", "text", row.tone, "text", "muted")))
