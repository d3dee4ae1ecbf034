"""A round's result: on the felt as the round ends, and in a box for any earlier round."""

from typing import Any

from textual.app import ComposeResult
from textual.geometry import Region, Size

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.controls.labels import ENDING_FRAMES, ResultRow, RoundResult
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, each_card
from jackhunt_tui.games.shedding.terminal.felt_widget import (
    SMALL_CARD_WIDTH,
    chips,
    draw_card,
    draw_small_cards,
    fitting_names,
    spread,
)
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span, width_of, wrapped
from jackhunt_tui.ui.kit.cards import CARD_SIZES
from jackhunt_tui.ui.kit.dialogs import Dialog, paragraphs
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CLOSE_KEY, Key, bindings
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.tokens import token
from jackhunt_tui.ui.room.bars import RESULTS_KEY
from jackhunt_tui.ui.room.board import span_of

_NARROW, _WIDE = 76, 112
"""The widths of a result whose cards left are text, and of one that draws them."""
_GAIN_WIDTH, _TOTAL_WIDTH, _WIDEST_NAME, _LEAST_FOR_CARDS = 4, 7, 34, 14
_LEFT_CARD = CARD_SIZES[0]
_EARLIER_KEY = Key("left", phrase("other round"), "←→", action="step(-1)")


def draw_result(
    canvas: Canvas, area: Region, controls: SheddingControls[Any], number: int, frame: int | None = None
) -> None:
    """Draws a result as large as it fits an area. A hand that won at once is laid out over the frames."""
    names = controls.scene.names
    width = _WIDE if area.width >= _WIDE + 4 else min(_NARROW, area.width - 2)
    result = controls.result(number, [fit(name, 14 if width < _WIDE else 28) for name in names])
    lines = [row for line in result.lines for row in wrapped(canvas.say(line), width)]
    laid_out, heights, space = _largest_plan(result, len(lines), Size(width, area.height))
    above = 1 + space + (laid_out.height + 1 + space if result.laid_out else 0)
    below = space + len(lines) if lines else 0
    x = area.x + (area.width - width) // 2
    y = area.y + max(0, (area.height - above - 1 - sum(heights) - below) // 2)

    cut = fitting_names(canvas, names, width - 6, lambda cut: controls.result(number, cut).heading)
    heading = Line(Joined(["★", controls.result(number, cut).heading, "★"]), "mark")
    canvas.centered(y, span_of(heading), within=area)
    if result.laid_out:
        _draw_laid_out(canvas, Region(area.x, y + 1 + space, area.width, laid_out.height), laid_out, result, frame)
    y += above
    canvas.fill(Region(x - 1, y, width + 2, 1 + sum(heights) + below).intersection(area), "panel")
    _draw_rows(canvas, Region(x, y, width, 1 + sum(heights)), result, names, heights)
    y += 1 + sum(heights) + space
    if lines and space:
        canvas.text(x, y - 1, "─" * width, "line")
    if len(lines) > area.bottom - y:
        lines[max(0, area.bottom - y - 1) :] = [canvas.say(phrase("The log has the other payments."))]
    for offset, line in enumerate(lines):
        canvas.text(x, y + offset, line)


def _largest_plan(result: RoundResult, lines: int, room: Size) -> tuple[Size, list[int], int]:
    """The size of a laid-out card, the height of each seat's row, and the blank lines between parts."""
    spare, card = room.height - 2 - lines, CARD_SIZES[0]
    if result.laid_out:
        tallest = spare - 2 * len(result.rows) - 4
        card = max(
            (each for each in CARD_SIZES if each.height <= tallest and 9 * each.width <= room.width), default=card
        )
        spare -= card.height + 2
    plans = [(_LEFT_CARD.height + 1, 2)] if room.width >= _WIDE else []
    for with_cards, without in (*plans, (3, 2), (3, 1), (2, 1), (1, 1)):
        heights = [with_cards if row.left else without for row in result.rows]
        if sum(heights) + 2 <= spare:
            return card, heights, 1
    return card, heights, 0


def _draw_laid_out(canvas: Canvas, area: Region, size: Size, result: RoundResult, frame: int | None) -> None:
    count = HAND_SIZE if frame is None else HAND_SIZE * (frame + 1) // (ENDING_FRAMES + 1)
    places = spread(HAND_SIZE, size, area.width - 2, area.y, size.width)
    for card, (place, showing) in zip(each_card(result.laid_out)[:count], places, strict=False):
        draw_card(canvas, place.translate((area.x + 1, 0)), card, showing)
    canvas.centered(area.bottom, Span(result.laid_out_name, "accent", bold=True), within=area)


def _draw_rows(canvas: Canvas, area: Region, result: RoundResult, names: list[str], heights: list[int]) -> None:
    """Draws the seats. A place stands under its name if every row has a second line, and else before it."""
    places, is_stacked = max(canvas.width_of([Span(row.place)]) for row in result.rows), min(heights) > 1
    name_x = area.x + (places + 1 if places and not is_stacked else 0)
    indent = width_of([token(0, names)]) + 1
    wanted = indent + max(places if is_stacked else 0, *(width_of([Span(name)]) for name in names)) + 2
    for_cards = max(row.left.bit_count() for row in result.rows) * SMALL_CARD_WIDTH
    totals = max(_TOTAL_WIDTH, *(len(row.total.text) + 1 for row in result.rows))
    figures = totals + max(_GAIN_WIDTH, *(len(row.gain.text) + 1 for row in result.rows))
    cards_x = min(name_x + wanted, name_x + _WIDEST_NAME, area.right - figures - max(for_cards, _LEAST_FOR_CARDS))
    room = area.right - figures - cards_x
    if for_cards:
        canvas.text(cards_x, area.y, phrase("cards left"), "muted")
    canvas.right(area.right - totals, area.y, Span(phrase("round"), "muted"))
    canvas.right(area.right, area.y, Span(result.total_label, "muted"))
    y = area.y + 1
    for row, height in zip(result.rows, heights, strict=True):
        middle = y + max(0, height - 3) // 2
        canvas.spans(name_x, middle, [token(row.seat, names)])
        canvas.text(name_x + indent, middle, fit(names[row.seat], cards_x - name_x - indent - 1), bold=True)
        canvas.text(*((name_x + indent, middle + 1) if is_stacked else (area.x, middle)), row.place, "accent")
        _draw_cards_left(canvas, Region(cards_x, y, room, height), row)
        canvas.right(area.right - totals, middle, span_of(row.gain))
        canvas.right(area.right, middle, span_of(row.total, bold=True))
        y += height


def _draw_cards_left(canvas: Canvas, area: Region, row: ResultRow) -> None:
    """Draws a seat's cards from the left, at a step that suits a whole hand, so that the rows line up."""
    cards, step = each_card(row.left), min(5, (area.width - _LEFT_CARD.width) // (HAND_SIZE - 1))
    if area.height > _LEFT_CARD.height:
        for place, card in enumerate(cards):
            showing = _LEFT_CARD.width if card == cards[-1] else step
            draw_card(canvas, Region(area.x + place * step, area.y, *_LEFT_CARD), card, showing)
    elif area.height > 2:
        draw_small_cards(canvas, area.x, area.y, row.left)
    else:
        spans = chips(canvas, row.left)
        canvas.spans(area.x, area.y, spans if width_of(spans) <= area.width + 1 else spans[1::2])


class _Sheet(Painted):
    """The picture in the box of results."""

    ground = "felt"

    def __init__(self, controls: SheddingControls[Any]) -> None:
        super().__init__()
        self._controls = controls
        self.number = controls.finished_deals[-1]

    def paint(self, canvas: Canvas) -> None:
        if self.number in self._controls.finished_deals:
            draw_result(canvas, canvas.region, self._controls, self.number)


class ResultsBox(Dialog[None], FollowsTable):
    """A box that steps through the results of the rounds so far. It opens on the last that is not on show already."""

    BINDINGS = bindings(
        _EARLIER_KEY, Key("right", action="step(1)"), Key(RESULTS_KEY.press, action="close", also=("enter",))
    )
    DEFAULT_CLASSES = "fills-the-window"
    keys = (_EARLIER_KEY, CLOSE_KEY)

    def __init__(self, controls: SheddingControls[Any]) -> None:
        super().__init__("")
        self._controls, self._sheet = controls, _Sheet(controls)
        is_on_show = controls.result_on_show is not None and controls.scene.view.winner is None
        self.action_step(-1 if is_on_show else 0)

    def body(self) -> ComposeResult:
        yield self._sheet

    def action_step(self, by: int) -> None:
        rounds, sheet = self._controls.finished_deals, self._sheet
        sheet.number = rounds[(sheet.number - rounds[0] + by) % len(rounds)]
        title = phrase("Results · round {number} of {played} played", number=sheet.number, played=rounds[-1])
        self.box.border_title = paragraphs([title])
        sheet.redraw()

    def follow_table(self) -> None:
        if self._controls.finished_deals:
            self.action_step(0)
        else:  # the next game has begun
            self.answer(None)
