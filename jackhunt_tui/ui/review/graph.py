"""A review's graph of the coach's figures, and the strip that holds it and the coach's remarks under the board."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter

from textual.geometry import Region

from jackhunt_tui.present.review.sentences import graph_axis, graph_mark, remarks
from jackhunt_tui.present.review.study import Study
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded, wrapped
from jackhunt_tui.ui.kit.charts import columns, draw_columns, rising_column, signed_column
from jackhunt_tui.ui.kit.painted import Painted

_AXIS_WIDTH, _REMARK_LINES, _ROWS_FOR_DEALS, _ROWS_FOR_A_ZERO = 6, 2, 4, 3


class Remarks(Painted):
    """The strip under the board: the graph if there is room, and what the coach makes of the step on show."""

    def __init__(self, study: Study, go_to: Callable[[int], object]) -> None:
        super().__init__()
        self.study, self._go_to = study, go_to

    def paint(self, canvas: Canvas) -> None:
        top = canvas.height - _REMARK_LINES
        if top > 0:
            draw_graph(canvas, Region(1, 0, canvas.width - 2, top), self.study, self._go_to)
        lines = remarks(self.study, lambda move: fit(canvas.say(move), canvas.width // 2 - 21))
        width = canvas.width - 2
        rows = [(canvas.say(line.text), line.tone) for line in lines[-_REMARK_LINES:]]
        if self.study.decision and top > 0 and len(parts := wrapped(rows[-1][0], width)) > 1:
            top, tone = top - 1, rows[-1][1]  # a long reason goes on, over the graph's last row
            rows[-1:] = (parts[0], tone), (" ".join(parts[1:]), tone)
        for y, (text, tone) in enumerate(rows, top):
            canvas.text(1, y, padded(text, width), tone)


def draw_graph(canvas: Canvas, area: Region, study: Study, go_to: Callable[[int], object], points: bool = True) -> None:
    """Draws the graph. A row marks each decision, and `points` at the one on show; another may number the deals."""
    has_deals = area.height >= _ROWS_FOR_DEALS
    chart = Region(area.x + _AXIS_WIDTH, area.y, area.width - _AXIS_WIDTH, max(1, area.height - 1 - has_deals))
    axis = graph_axis(study, chart.height)
    for place, text in enumerate(axis):
        y = chart.y + round(place * (chart.height - 1) / max(1, len(axis) - 1))
        canvas.right(chart.x - 1, y, Span(text, "muted"))
    verdicts = [study.verdicts.get(decision.turn) for decision in study.decisions]
    marks = [graph_mark(verdict) for verdict in verdicts]
    is_signed = study.match.game.played_for_points and chart.height >= _ROWS_FOR_A_ZERO
    shares = [verdict.played.bar if verdict else 0.5 * is_signed for verdict in verdicts]
    draw_columns(canvas, chart, shares, [mark.tone for mark in marks], signed_column if is_signed else rising_column)
    places = columns(chart, len(verdicts))
    latest = sum(decision.turn <= study.turn for decision in study.decisions) - 1
    here = max((index for index, _ in places if points and index <= latest), default=None)
    for index, column in places:
        x = column.x + max(0, column.width - 2) // 2
        if index == here:
            canvas.text(x, chart.bottom, canvas.pointer, "accent", bold=True)
        else:
            canvas.text(x, chart.bottom, marks[index].sign, marks[index].tone, bold=True)
        canvas.clickable(
            Region(column.x, area.y, column.width, area.height), partial(go_to, study.decisions[index].turn)
        )
    if has_deals:
        canvas.right(chart.x - 1, chart.bottom + 1, Span(study.match.game.deals_heading(), "muted"))
        _draw_deals(canvas, [(study.deal_of(study.decisions[index].turn), column) for index, column in places])


def _draw_deals(canvas: Canvas, places: Sequence[tuple[int, Region]]) -> None:
    """Draws a bracket under each deal's columns, with its number where that fits."""
    for deal, group in groupby(places, itemgetter(0)):
        span = Region.from_union([column for _, column in group])
        y, number = span.bottom + 1, str(deal)
        canvas.text(span.x, y, "└".ljust(span.width - 1, "─"), "line")
        if len(number) < span.width:
            canvas.text(span.x + 1, y, number, bold=True)
