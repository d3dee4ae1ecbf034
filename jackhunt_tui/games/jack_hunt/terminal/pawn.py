"""A pawn, upright for straight and upside down for a hunt, and the hand that holds it."""

from functools import cache

from textual.geometry import Region

from jackhunt_tui.games.jack_hunt.rules.view import Pawn
from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.pieces import PAWN_SIZES, pawn_figure, shadow_figure, tumbling_figure
from jackhunt_tui.ui.kit.pixels import Sprite, sprite
from jackhunt_tui.ui.kit.tokens import initial, pawn_color, piece_color

_PALMS = {
    5: "s......ss.. ss......swc .sssssssswc ...sssssswc",
    7: "s........sss... ss........sswcc .ssssssssssswcc ..sssssssssswcc ....sssssss.wcc",
}


def draw_pawn(canvas: Canvas, area: Region, pawn: Pawn, tableau: Tableau, held: bool = False) -> None:
    """As large as fits. A pawn that is still held casts only its shadow here."""
    fitting = (size for size in PAWN_SIZES if size.width <= area.width and size.height <= area.height)
    size = next(fitting, PAWN_SIZES[-1])
    if held:
        figure = shadow_figure(canvas.look, size, pawn.reversed)
    else:
        figure = pawn_figure(canvas.look, size, pawn.reversed, _badge(canvas, area.x, area.y, pawn.seat, tableau))
    figure.draw(canvas, area.x, area.y)


def draw_tumbling(canvas: Canvas, x: int, y: int, seat: int, tableau: Tableau) -> None:
    """A pawn halfway through turning over."""
    tumbling_figure(canvas.look, _badge(canvas, x, y, seat, tableau)).draw(canvas, x, y)


def draw_in_hand(canvas: Canvas, area: Region, pawn: Pawn, tableau: Tableau) -> None:
    place = place_in_hand(area)
    if canvas.look.is_sketched:
        canvas.text(place.x - 2, place.bottom, f"╰{'─' * (place.width + 2)}╯══", "text")
    else:
        _palm(place.width, pawn_color(pawn.seat)).draw(canvas, place.x - 2, place.bottom - 1)
    draw_pawn(canvas, place, pawn, tableau)


def place_in_hand(area: Region) -> Region:
    size, palm_rows = (PAWN_SIZES[0], 2) if area.height >= 9 else (PAWN_SIZES[1], 1)
    return Region(area.x + (area.width - size.width) // 2 - 1, area.bottom - size.height - palm_rows, *size)


def _badge(canvas: Canvas, x: int, y: int, seat: int, tableau: Tableau) -> Span:
    """The owner's initial, in the colors that stand out from what lies under the pawn."""
    is_on_a_card = canvas.region.contains(x, y) and canvas.rows[y][x][2] == "back"
    colors = ("ink", pawn_color(seat)) if is_on_a_card else ("bg", piece_color(seat))
    return Span(initial(seat, tableau.scene.names), *colors, bold=True)


@cache
def _palm(pawn_width: int, sleeve: str) -> Sprite:
    return sprite(_PALMS[pawn_width], {"s": "palm", "w": "face", "c": sleeve})
