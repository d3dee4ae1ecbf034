"""Draws any of the lists about groups."""

from collections.abc import Callable

from rich.cells import cell_len

from jackhunt_tui.present.groups.lists import ColumnList, ListRow
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded
from jackhunt_tui.ui.kit.row_list import RowList

_GAP, _SHORTEST_BAR, _WIDEST_BESIDE_A_BAR = 2, 10, 38


class Columns(RowList):
    """A `ColumnList`. Spare width goes to its bars, and to the columns that grow."""

    def __init__(self, moved: Callable[[], None]) -> None:
        super().__init__(moved)
        self._list = ColumnList((), ())

    @property
    def row_count(self) -> int:
        return len(self._list.rows)

    @property
    def about(self) -> str:
        """The line about the highlighted row."""
        return self._list.rows[self.place].about if self._list.rows else ""

    def show(self, rows: ColumnList) -> None:
        self._list = rows
        self.action_move(0)

    def paint(self, canvas: Canvas) -> None:
        columns, rows, if_empty = self._list
        if not rows:
            canvas.centered(canvas.height // 2, Span(if_empty, "muted"))
            return
        widths = self._widths(canvas)

        def line(cells: list[str]) -> str:
            texts = zip(map(canvas.say, cells), columns, widths, strict=True)
            return "".join(
                (padded(it, width) if column.width else it.rjust(width)) + " " * _GAP for it, column, width in texts
            )

        def spans_of(place: int) -> list[Span]:
            row, text = rows[place], line(list(rows[place].cells))
            return [Span(text, row.tone, bold=row.tone == "accent"), *_bar(row, canvas.width - 2 - cell_len(text))]

        self.paint_rows(canvas, line([column.heading for column in columns]), spans_of)

    def _widths(self, canvas: Canvas) -> list[int]:
        columns, rows, _ = self._list
        widths = [
            max(column.width or max(2, *(len(row.cells[at]) for row in rows)), cell_len(canvas.say(column.heading)))
            for at, column in enumerate(columns)
        ]
        spare, growing = canvas.width - 2 - sum(widths) - _GAP * len(widths), [each.grows for each in columns]
        for at in (at for at, grows in enumerate(growing) if grows):
            if rows[0].bar:
                longest = min(_WIDEST_BESIDE_A_BAR, max(cell_len(canvas.say(row.cells[at])) for row in rows))
                widths[at] += min(spare - _SHORTEST_BAR, max(0, longest - widths[at]))
            else:
                widths[at] += (spare + _GAP) // sum(growing)
        return widths


def _bar(row: ListRow, width: int) -> list[Span]:
    if row.bar is None:
        return []
    good = round(row.bar[0] * width)
    bad = min(width - good, round(row.bar[1] * width))
    return [Span("■" * good, "good"), Span("·" * (width - good - bad), "line"), Span("◂" * bad, "bad")]
