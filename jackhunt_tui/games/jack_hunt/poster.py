"""Jack Hunt's picture on the title screen."""

from textual.geometry import Region

from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.cards import draw_back, draw_named
from jackhunt_tui.ui.kit.pieces import PIECE_SIZES, piece_figure
from jackhunt_tui.ui.kit.tokens import token_color


def draw_poster(canvas: Canvas, left: Region, right: Region) -> None:
    """Draws two pawns on a card, one of them hunting, and the Jack beside them."""
    draw_back(canvas, left)
    draw_named(canvas, right, "J", phrase("Jack"), "red")
    pawn = PIECE_SIZES[left.width < 15]
    middle, top = left.x + left.width // 2, left.y + (left.height - pawn.height) // 2
    for seat, x in enumerate((middle - pawn.width, middle + 1)):
        piece_figure(canvas.look, pawn, seat == 1, Span(" ", "ink", token_color(seat))).draw(canvas, x, top)
