"""Draws the page on which an evening ends: a podium, the standings beside it, and the highlights under it."""

from datetime import date

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region

from jackhunt_tui.present.room.closing import HEADING, HIGHLIGHTS, Closing, caption, closing_of
from jackhunt_tui.present.room.standings import Ranking, StandingsRow
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined
from jackhunt_tui.ui.kit.canvas import DOUBLE, Canvas, Span, padded, wrapped
from jackhunt_tui.ui.kit.keys import CLOSE_KEY, Key, bindings
from jackhunt_tui.ui.kit.letters import can_draw_large, draw_large, large
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.room.confetti import paint_confetti
from jackhunt_tui.ui.room.podium import LEAST_PODIUM, TALLEST_PODIUM, paint_podium

_WIDEST, _NAME_WIDTH = 120, 12


class ClosingScreen(Page):
    """The page, which any of the keys that close a box dismisses."""

    BINDINGS = bindings(Key(CLOSE_KEY.press, action="leave", also=("enter",)))

    def __init__(self, page: Closing, caption: str, note: str = "") -> None:
        """`caption` names the table and the day, and the `note` says why the page has come up."""
        super().__init__()
        self._picture = ClosingPainting(page)
        self.title_bar.show(HEADING, caption)
        self.key_bar.show([CLOSE_KEY.labelled(Joined([CLOSE_KEY.label, note], " · "))])
        self.status.display = False

    def body(self) -> ComposeResult:
        yield self._picture

    def leave(self) -> None:
        if self.app.screen is self:  # a second key may already be on its way
            self.dismiss()


def closing_screen(client: Client, note: str) -> ClosingScreen:
    """The page for tonight. With a `note`, the table has hung up, and without one its reader leaves."""
    # A host who is hung up on has handed the table over, and a guest who leaves does not end the evening.
    page = closing_of(client.standings, client.owner != bool(note), client.names)
    return ClosingScreen(page, caption(client.room.name if client.room else "", date.today(), client.standings), note)


class ClosingPainting(Painted):
    """Draws a `Closing` to fill its window."""

    ground = "felt"

    def __init__(self, page: Closing) -> None:
        super().__init__()
        self._page = page

    def paint(self, canvas: Canvas) -> None:
        page, width = self._page, min(canvas.width - 4, max(76, canvas.width - 20), _WIDEST)
        name, double = self._large_name(canvas)
        above = 1 + (0 if not name else 6 if double else 3)
        lines = self._card_lines(canvas, width - 4, canvas.height - 4 - above - LEAST_PODIUM)
        card_height = len(lines) + 2 if lines else 0
        spare = canvas.height - 2 - above - card_height
        gap = int(spare > LEAST_PODIUM + 1)
        stage_height = min(spare - gap, max(TALLEST_PODIUM - 3, len(page.ranking.rows) + 3))
        top = (canvas.height - above - gap - stage_height - card_height) // 2
        stage = Region((canvas.width - width) // 2, top + above + gap, width, stage_height)
        card = Region(stage.x, stage.bottom, width, card_height)
        paint_confetti(canvas, [Region(stage.x, top, width, card.bottom - top).grow((1, 1, 1, 1))])
        canvas.box(canvas.region, "border")
        if page.all_time:
            canvas.centered(canvas.height - 1, Span(f" {fit(canvas.say(page.all_time), width - 4)} ", bold=True))
        if name:
            draw_large(canvas, canvas.width // 2, top, name, "accent", double)
        canvas.centered(top + above - 1, Span(f" ★ {fit(canvas.say(page.verdict), width - 6)} ★ ", "ink", "mark", True))
        if page.ranking.rows:
            _paint_stage(canvas, stage, page.ranking, page.podium)
        if lines:
            canvas.box(card, "border", "bg", DOUBLE)
            canvas.centered(card.y, *[Span(f" {canvas.say(HIGHLIGHTS)} ", "muted")] * bool(page.highlights))
            for y, spans in enumerate(lines, card.y + 1):
                canvas.spans(card.x + 2, y, spans)

    def _large_name(self, canvas: Canvas) -> tuple[str, bool]:
        """The winner's name if large letters can spell it, and whether there is room for them at double size."""
        name = self._page.winner.upper()
        if not (name and can_draw_large(name)):
            return "", False
        double = canvas.height >= 30 and len(large(name, True)[0]) < canvas.width - 6
        fits = double or (len(large(name)[0]) < canvas.width - 6 and not canvas.look.ascii)
        return name if fits else "", double

    def _card_lines(self, canvas: Canvas, width: int, most: int) -> list[list[Span]]:
        """As many whole highlights as there are lines for, after the notes, which say why someone is missing."""
        titles = [canvas.say(told.title) for told in self._page.highlights]
        indent, lines = max(map(cell_len, titles), default=0) + 2, list[list[Span]]()
        notes = [[Span(line, "muted")] for note in self._page.notes[:2] for line in wrapped(canvas.say(note), width)]
        for title, told in zip(titles, self._page.highlights, strict=True):
            parts = wrapped(canvas.say(told.sentence), width - indent)
            if len(lines) + len(parts) + len(notes) <= most:
                heads = [title, *[""] * len(parts)]
                lines += (
                    [Span(padded(heads[at], indent), "accent", bold=True), Span(it)] for at, it in enumerate(parts)
                )
        return [*lines, *notes][:most]


def _paint_stage(canvas: Canvas, stage: Region, ranked: Ranking, best: list[StandingsRow]) -> None:
    widths = [
        max(cell_len(canvas.say(column)), *(len(row.figures[at]) for row in ranked.rows)) + 1
        for at, column in enumerate(ranked.columns)
    ]
    longest = max(cell_len(canvas.say(row.name)) for row in ranked.rows)
    width = 7 + sum(widths) + min(longest + 1, max(_NAME_WIDTH, stage.width // 2 - 7 - sum(widths)))
    shown = ranked.rows[: stage.height - 3]
    x = stage.right - width if best else (canvas.width - width) // 2
    area = Region(x, stage.y + (stage.height - len(shown) - 3) // 2, width, len(shown) + 3)
    canvas.box(area, "border", "bg")
    if more := len(ranked.rows) - len(shown):
        canvas.centered(area.bottom - 1, Span(f" +{more} ", "muted"), within=area)
    heads = [canvas.say(column).rjust(each) for column, each in zip(ranked.columns, widths, strict=True)]
    canvas.right(area.right - 2, area.y + 1, Span("".join(heads), "muted"))
    for y, row in enumerate(shown, area.y + 2):
        name = padded(canvas.say(row.name), width - 7 - sum(widths))
        line = f"{row.place:>2} {name}" + "".join(map(str.rjust, row.figures, widths))
        canvas.text(area.x + 2, y, line, "accent" if row.leads else "text", bold=row.leads or row.is_ours)
    if best:
        podium = Region(stage.x, stage.y, stage.width - width + 1, stage.height)
        paint_podium(canvas, podium, [row.player.name for row in best], list(enumerate(row.place for row in best)))
