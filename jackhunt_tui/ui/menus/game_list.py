"""The stored games, one a row."""

from collections.abc import Callable

from rich.cells import cell_len

from jackhunt_tui.analysis.history import History
from jackhunt_tui.present.menus.history import HEADINGS, NO_GAMES, FileRow, GameRow, history_row
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded
from jackhunt_tui.ui.kit.row_list import RowList

_WIDEST, _GAP = (18, 11, 14, 22), 2


class GameList(RowList):
    """The list of stored games."""

    def __init__(self, history: History, moved: Callable[[], None]) -> None:
        super().__init__(moved)
        self.history, self.paths = history, list(history.stamps)
        self._widths = [0] * len(_WIDEST)

    @property
    def row_count(self) -> int:
        return len(self.paths)

    def paint(self, canvas: Canvas) -> None:
        def row_at(place: int) -> GameRow | FileRow:
            return history_row(self.paths[place], self.history.summaries.get(self.paths[place]))

        for row in (HEADINGS, *map(row_at, self.in_sight(canvas))):
            if isinstance(row, GameRow):  # columns only grow, to keep still
                needed = (cell_len(text) + _GAP for text in _cells(canvas, row))
                self._widths = list(map(min, map(max, self._widths, needed), _WIDEST))

        def spans_of(place: int) -> list[Span]:
            return _spans(canvas, row_at(place), self._widths)

        if self.paths:
            self.paint_rows(canvas, "".join(span.text for span in _spans(canvas, HEADINGS, self._widths)), spans_of)
        else:
            canvas.centered(canvas.height // 2, Span(NO_GAMES, "muted"))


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
