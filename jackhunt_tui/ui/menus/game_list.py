"""The stored games, one a row."""

from collections.abc import Callable

from rich.cells import cell_len

from jackhunt_tui.analysis.history import History
from jackhunt_tui.present.menus.history import HEADINGS, NO_GAMES, FileRow, GameRow, history_row
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded
from jackhunt_tui.ui.kit.row_list import RowList


class GameList(RowList):
    """The list of stored games."""

    def __init__(self, history: History, moved: Callable[[], None]) -> None:
        super().__init__(moved)
        self.history, self.paths = history, list(history.stamps)

    @property
    def row_count(self) -> int:
        return len(self.paths)

    def paint(self, canvas: Canvas) -> None:
        def spans_of(place: int) -> list[Span]:
            return _spans(canvas, history_row(self.paths[place], self.history.summaries.get(self.paths[place])))

        if self.paths:
            self.paint_rows(canvas, "".join(span.text for span in _spans(canvas, HEADINGS)), spans_of)
        else:
            canvas.centered(canvas.height // 2, Span(NO_GAMES, "muted"))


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
