"""The user's results as charts, for one game and one kind of opponent."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from jackhunt_tui.analysis.history import History
from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named, title_of
from jackhunt_tui.present.menus.statistics import StatisticsPage, TallyRow, quality_caption
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase, phrase_in
from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded
from jackhunt_tui.ui.kit.charts import draw_bar, draw_columns
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.tabs import draw_tabs

_WIDEST, _LABEL_WIDTH = 110, 15
_WON, _LOST = Span(phrase_in("won", "W"), "good", bold=True), Span(phrase_in("lost", "L"), "muted")


class Charts(Painted):
    """Draws a `StatisticsPage`. A click picks the game or the opponents."""

    def __init__(self, history: History) -> None:
        super().__init__()
        self.page = StatisticsPage(history)

    def pick(self, game_id: str, opponents: str | None) -> None:
        self.page.game_id, self.page.opponents = game_id, opponents
        self.redraw()

    def _pick_game(self, place: int) -> None:
        self.pick(GAME_IDS[place], self.page.opponents)

    def paint(self, canvas: Canvas) -> None:
        page, width = self.page, min(canvas.width - 2, _WIDEST)
        left, titles = (canvas.width - width) // 2, list(map(title_of, GAME_IDS))
        draw_tabs(canvas, left, 0, titles, GAME_IDS.index(page.game_id), self._pick_game, as_buttons=True)
        self._paint_wins(canvas, Region(left, 1, width, 6))
        chosen = page.chosen()
        _paint_results(canvas, Region(left, 7, width, 1), chosen.results)
        _paint_tallies(canvas, Region(left, 9, width, 5), page.tallies(chosen.tallies))
        below = Region(left, 14, width, min(12, canvas.height - 14))
        _paint_quality(canvas, below, game_named(page.game_id), chosen.costs)

    def _paint_wins(self, canvas: Canvas, area: Region) -> None:
        canvas.heading(area.x, area.y, area.width, phrase("WINS"))
        for y, row in enumerate(self.page.wins(), area.y + 1):
            chosen = row.opponents == self.page.opponents
            label = f"{'▸' if chosen else ' '} {canvas.say(row.label)}"
            canvas.text(area.x, y, label, "accent" if chosen else "text", bold=chosen)
            draw_bar(canvas, area.x + _LABEL_WIDTH, y, area.width - 58, row.share, "good")
            canvas.text(area.right - 42, y, row.figures, "text" if row.has_games else "muted")
            canvas.clickable(Region(area.x, y, area.width, 1), partial(self.pick, self.page.game_id, row.opponents))


def _paint_results(canvas: Canvas, area: Region, results: Sequence[bool]) -> None:
    if results:
        key = Span(phrase("{won} won, {lost} lost; newest last", won=_WON.text, lost=_LOST.text), "muted")
        shown = results[-max(1, canvas.right(area.right, area.y, key) - area.x - _LABEL_WIDTH - 2) :]
        label = Span("  " + padded(canvas.say(phrase("latest games")), _LABEL_WIDTH - 2), "muted")
        canvas.spans(area.x, area.y, [label, *(_WON if won else _LOST for won in shown)])


def _paint_tallies(canvas: Canvas, area: Region, rows: Sequence[TallyRow]) -> None:
    canvas.heading(area.x, area.y, area.width, phrase("HOW IT PAID"))
    for y, row in enumerate(rows[: area.height - 1], area.y + 1):
        canvas.text(area.x + 2, y, fit(canvas.say(row.label), 28))
        if row.share is not None:
            color, block = ("bad", "◂") if row.is_loss else ("accent", "■")
            draw_bar(canvas, area.x + 31, y, area.width - 68, row.share, color, block)
        canvas.text(area.right - 36, y, row.figures)


def _paint_quality(canvas: Canvas, area: Region, game: AnyGame, costs: Sequence[float]) -> None:
    title = phrase("DECISION QUALITY: WHAT YOUR AVERAGE MOVE COST (LOWER IS BETTER)")
    if game.played_for_points:
        title = phrase("DECISION QUALITY: THE POINTS THAT YOUR AVERAGE MOVE COST (LOWER IS BETTER)")
    canvas.heading(area.x, area.y, area.width, title)
    if not costs:
        return
    shown, chart = costs[8 - area.width :], Region(area.x + 8, area.y + 1, area.width - 8, area.height - 2)
    tallest = max(0.005, *shown)
    canvas.right(chart.x - 1, chart.y, Span(game.cost_label(tallest), "muted"))
    canvas.right(chart.x - 1, chart.bottom - 1, Span("0", "muted"))
    draw_columns(canvas, chart, [cost / tallest for cost in shown], ["accent"] * len(shown))
    canvas.text(chart.x, chart.bottom, quality_caption(game, costs), "muted")
