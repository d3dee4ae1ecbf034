"""Draws the chart of a season, with a cursor on one evening."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from textual.geometry import Region

from jackhunt_tui.present.groups.chart import WinsChart
from jackhunt_tui.present.room.standings import NO_GAME_YET
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.keys import Key, bindings
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.tokens import piece_color, token

_LEGEND_WIDTH, _DAY_WIDTH = 22, 10


class WinsPicture(Painted, can_focus=True):
    """A line for each leader, which ends in their letter, and beside it their wins up to the cursor's evening."""

    BINDINGS = bindings(
        Key("up", action="move(1)"),
        Key("down", action="move(-1)"),
        Key("pageup", action="move(10)"),
        Key("pagedown", action="move(-10)"),
        Key("home", action="move(-1000000)"),
        Key("end", action="move(1000000)"),
    )

    def __init__(self, moved: Callable[[], None]) -> None:
        super().__init__()
        self._chart, self._evening, self._moved = WinsChart([], []), 0, moved

    @property
    def about(self) -> str:
        return self._chart.caption(self._evening) if self._chart.days else ""

    def show(self, chart: WinsChart) -> None:
        self._chart = chart
        self._go_to(len(chart.days))

    def action_move(self, by: int) -> None:
        self._go_to(self._evening + by)

    def _go_to(self, evening: int) -> None:
        self._evening = max(1, min(len(self._chart.days), evening))
        self.redraw()
        self._moved()

    def paint(self, canvas: Canvas) -> None:
        lines, days = self._chart
        if not days:
            canvas.centered(canvas.height // 2, Span(NO_GAME_YET, "muted"))
            return
        names, most = [line.name for line in lines], max(1, *(line.wins[-1] for line in lines))
        left = len(str(most)) + 3
        plot = Region(left, 1, canvas.width - left - _LEGEND_WIDTH - 6, canvas.height - 3)

        def y_of(wins: float) -> int:
            return plot.bottom - 1 - round(wins * (plot.height - 1) / most)

        cursor = plot.x + round(self._evening * (plot.width - 1) / len(days))
        _paint_axes(canvas, plot, {y_of(wins): wins for wins in (0, most // 2, most)}, cursor)
        for seat, line in reversed(list(enumerate(lines))):
            heights = [y_of(_between(line.wins, x * len(days) / (plot.width - 1))) for x in range(plot.width)]
            _paint_line(canvas, plot.x, heights, piece_color(seat))
        y = plot.y - 1
        for seat, line in enumerate(lines):  # lines that end together get their letters one under the other
            y = min(max(y + 1, y_of(line.wins[-1])), plot.bottom - len(lines) + seat)
            canvas.spans(plot.right, y, [token(seat, names)])
        x = max(plot.x, min(cursor - _DAY_WIDTH // 2, plot.right + 3 - _DAY_WIDTH))
        if x > plot.x + _DAY_WIDTH and self._evening > 1:
            canvas.text(plot.x, plot.bottom + 1, days[0], "muted")
        canvas.text(x, plot.bottom + 1, days[self._evening - 1], "accent", bold=True)
        for x in range(plot.width):
            evening = round(x * len(days) / (plot.width - 1))
            canvas.clickable(Region(plot.x + x, 0, 1, canvas.height), partial(self._go_to, evening))
        self._paint_legend(canvas, canvas.width - _LEGEND_WIDTH - 1, names)

    def _paint_legend(self, canvas: Canvas, x: int, names: list[str]) -> None:
        wins = [line.wins[self._evening] for line in self._chart.lines]
        for y, seat in enumerate(sorted(range(len(names)), key=lambda seat: -wins[seat])):
            end = canvas.right(canvas.width - 1, 1 + 2 * y, Span(str(wins[seat]), bold=True))
            canvas.spans(x, 1 + 2 * y, [token(seat, names), Span(" " + fit(names[seat], end - x - 5))])


def _between(values: list[int], at: float) -> float:
    before = min(int(at), len(values) - 2)
    return values[before] + (values[before + 1] - values[before]) * (at - before)


def _paint_axes(canvas: Canvas, plot: Region, ticks: dict[int, int], cursor: int) -> None:
    for y in plot.line_range:
        canvas.glyphs(plot.x - 1, y, "┤" if y in ticks else "│", "line")
        canvas.glyphs(cursor, y, "╎", "line")
    for y, wins in ticks.items():
        canvas.right(plot.x - 2, y, Span(str(wins), "muted"))
    canvas.glyphs(plot.x - 1, plot.bottom, "╰" + "─" * plot.width, "line")
    canvas.text(cursor, plot.bottom, canvas.pointer, "accent")


def _paint_line(canvas: Canvas, left: int, heights: list[int], color: str) -> None:
    """Draws a line that never falls."""
    for x, (before, y) in enumerate(pairwise([heights[0], *heights]), left):
        for row in range(y, before + 1):
            canvas.glyphs(x, row, "─" if y == before else "╭" if row == y else "╯" if row == before else "│", color)
