"""The whole game at a glance: two sentences, the graph, and the mistakes."""

from collections.abc import Callable

from textual.geometry import Region, Size

from jackhunt_tui.present.review.sentences import (
    COSTLIEST_LISTED,
    GRAPH_LEGEND,
    costliest_heading,
    graph_heading,
    report_rows,
)
from jackhunt_tui.present.review.study import Study
from jackhunt_tui.present.review.summary import summary
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.menu import Menu, Panel
from jackhunt_tui.ui.review.graph import draw_graph

_SHORTEST_GRAPH, _TALLEST_GRAPH, _WIDEST, _LONGEST_MOVE, _LABEL_WIDTH = 7, 19, 120, 26, 40
_SUMMARY_LINES = 4
_ABOVE_THE_GRAPH, _ABOVE_THE_MENU, _MENU_ROWS = _SUMMARY_LINES + 2, 2, COSTLIEST_LISTED + 2


class Report(Panel):
    """A review's first page, with a menu that leads to the board."""

    def __init__(self, study: Study, go_to: Callable[[int], object], try_again: Callable[[], object]) -> None:
        super().__init__(Menu(_LABEL_WIDTH))
        self.study, self._go_to, self._try_again = study, go_to, try_again

    def catch_up(self) -> None:
        def shorten(move: str) -> str:
            return fit(self.app.say(move), _LONGEST_MOVE)

        self.menu.show(report_rows(self.study, self._go_to, shorten, self._try_again))
        self.redraw()

    def menu_area(self, size: Size) -> Region:
        graph = _graph_area(size)
        top = graph.bottom + _ABOVE_THE_MENU
        return Region(graph.x, top, graph.width, max(1, min(_MENU_ROWS, size.height - top)))

    def paint(self, canvas: Canvas) -> None:
        study, graph = self.study, _graph_area(canvas.region.size)
        left, width, top = graph.x, graph.width, graph.y - _ABOVE_THE_GRAPH
        canvas.heading(left, top, width, phrase("HOW IT WENT"))
        rows = [(row, tone) for text, tone in summary(study) for row in wrapped(canvas.say(text), width - 1)]
        for y, (row, tone) in enumerate(rows[:_SUMMARY_LINES], top + 1):
            canvas.text(left + 1, y, row, tone, bold=tone != "muted")
        canvas.heading(left, graph.y - 1, width, graph_heading(study))
        draw_graph(canvas, graph, study, self._go_to, points=False)
        end = graph.right
        for sign, tone, meaning in reversed(GRAPH_LEGEND):
            end = canvas.right(end, graph.bottom, Span(f"   {sign} ", tone, bold=True), Span(meaning, "muted"))
        canvas.heading(left, graph.bottom + 1, width, costliest_heading(study))


def _graph_area(size: Size) -> Region:
    """Where the graph stands. Its height is odd, so that the axis has a middle row."""
    around = _ABOVE_THE_GRAPH + _ABOVE_THE_MENU + _MENU_ROWS
    width, height = (
        min(size.width - 2, _WIDEST),
        max(_SHORTEST_GRAPH, min(_TALLEST_GRAPH, size.height - around - 1 | 1)),
    )
    top = _ABOVE_THE_GRAPH + max(0, size.height - height - around) // 2
    return Region((size.width - width) // 2, top, width, height)
