"""What the widgets on the felt share: their base class, and the ways to lay cards side by side."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.cells import cell_len
from textual.geometry import Region, Size

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.rules.cards import RANKS, SUIT_GLYPHS, each_card
from jackhunt_tui.games.shedding.terminal.geometry import Geometry, geometry
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.cards import draw_suited, suit_color
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.room.board import TerminalBoard

SMALL_CARD_WIDTH = 3
_NAME_WIDTHS = (32, 24, 18, 14, 11, 9, 7, 5, 4)


class FeltWidget(Painted):
    """A widget on the felt, which draws from its board's controls."""

    ground = "felt"

    def __init__(self, board: TerminalBoard[SheddingControls[Any]]) -> None:
        super().__init__()
        self.board = board
        self._drawn_choices: object = None

    @property
    def geometry(self) -> Geometry:
        return geometry(self.board.size)

    def choices(self) -> object:
        """All that it draws which a gesture can change."""
        return None

    def redraw(self) -> None:
        self._drawn_choices = self.choices()
        super().redraw()

    def redraw_if_changed(self) -> None:
        if self.choices() != self._drawn_choices:
            self.redraw()


def spread(count: int, card: Size, width: int, y: int, widest_step: int) -> list[tuple[Region, int]]:
    """Each card's area, and how many of its columns the next card leaves in sight."""
    step = max(1, min(widest_step, (width - card.width) // max(1, count - 1)))
    left = (width - card.width - step * (count - 1)) // 2
    return [(Region(left + n * step, y, *card), step if n < count - 1 else card.width) for n in range(count)]


def face_of(card: int) -> tuple[str, str]:
    return RANKS[card // 4], SUIT_GLYPHS[card % 4]


def draw_card(canvas: Canvas, area: Region, card: int, showing: int, dull: bool = False) -> None:
    draw_suited(canvas, area, *face_of(card), showing, dull)


def draw_cards(canvas: Canvas, within: Region, cards: int, size: Size, widest_step: int, dull: bool = False) -> None:
    """Draws cards centered along the top of an area."""
    places = spread(cards.bit_count(), size, within.width, within.y, widest_step)
    for card, (area, showing) in zip(each_card(cards), places, strict=True):
        draw_card(canvas, area.translate((within.x, 0)), card, showing, dull)


def draw_small_cards(canvas: Canvas, x: int, y: int, cards: int) -> int:
    """Draws cards two lines high, the rank over the suit. Returns the column after them."""
    for rank, suit in map(face_of, each_card(cards)):
        canvas.spans(x, y, _chip(canvas, rank.ljust(2), suit))
        x = canvas.spans(x, y + 1, _chip(canvas, suit.ljust(2), suit))
    return x


def _chip(canvas: Canvas, text: str, suit: str) -> list[Span]:
    """One line of a very small card, with its edge."""
    edge = " " if canvas.look.is_sketched else "▎"
    return [Span(edge, "gap", "face"), Span(text, suit_color(canvas.look, suit), "face", True)]


def chips(canvas: Canvas, cards: int) -> list[Span]:
    """Cards in one line of text: an edge and a face for each."""
    return [span for rank, suit in map(face_of, each_card(cards)) for span in _chip(canvas, rank + suit, suit)]


def fitting_names(canvas: Canvas, names: Sequence[str], width: int, text: Callable[[list[str]], str]) -> list[str]:
    """The names, cut no shorter than it takes for a text that holds them to fit."""
    for most in _NAME_WIDTHS:
        cut = [fit(name, most) for name in names]
        if cell_len(canvas.say(text(cut))) <= width:
            break
    return cut
