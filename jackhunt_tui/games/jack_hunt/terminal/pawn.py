"""A pawn, upright for straight and upside down for a hunt, and the hand that holds it."""

import re
from functools import cache

from textual.geometry import Region, Size

from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau
from jackhunt_tui.games.jack_hunt.rules.view import Pawn
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.look import Look
from jackhunt_tui.ui.kit.pieces import PIECE_SIZES, figure_of, piece_figure, piece_rows
from jackhunt_tui.ui.kit.pixels import Sprite, sprite
from jackhunt_tui.ui.kit.tokens import initial, piece_color, token_color

_ON_ITS_SIDE = (("▙▖    ", "██@▬██", "▛▘    "), ("#\\    ", "##@==O", "#/    "))
_PALMS = {
    5: "s......ss.. ss......swc .sssssssswc ...sssssswc",
    7: "s........sss... ss........sswcc .ssssssssssswcc ..sssssssssswcc ....sssssss.wcc",
}


def draw_pawn(canvas: Canvas, area: Region, pawn: Pawn, tableau: Tableau, held: bool = False) -> None:
    """Draws a pawn as large as fits. One that is still held casts only its shadow here."""
    fitting = (size for size in PIECE_SIZES if size.width <= area.width and size.height <= area.height)
    size = next(fitting, PIECE_SIZES[-1])
    if held:
        figure = _shadow_figure(canvas.look, size, pawn.reversed)
    else:
        figure = piece_figure(canvas.look, size, pawn.reversed, _badge(canvas, area.x, area.y, pawn.seat, tableau))
    figure.draw(canvas, area.x, area.y)


def draw_tumbling(canvas: Canvas, x: int, y: int, seat: int, tableau: Tableau) -> None:
    """Draws a pawn halfway through turning over."""
    _tumbling_figure(canvas.look, _badge(canvas, x, y, seat, tableau)).draw(canvas, x, y)


def draw_in_hand(canvas: Canvas, area: Region, pawn: Pawn, tableau: Tableau) -> None:
    place = place_in_hand(area)
    if canvas.look.is_sketched:
        canvas.text(place.x - 2, place.bottom, f"╰{'─' * (place.width + 2)}╯══", "text")
    else:
        _palm(place.width, token_color(pawn.seat)).draw(canvas, place.x - 2, place.bottom - 1)
    draw_pawn(canvas, place, pawn, tableau)


def place_in_hand(area: Region) -> Region:
    size, palm_rows = (PIECE_SIZES[0], 2) if area.height >= 9 else (PIECE_SIZES[1], 1)
    return Region(area.x + (area.width - size.width) // 2 - 1, area.bottom - size.height - palm_rows, *size)


def _badge(canvas: Canvas, x: int, y: int, seat: int, tableau: Tableau) -> Span:
    """The owner's initial, in the colors that stand out from what lies under the pawn."""
    is_on_a_card = canvas.region.contains(x, y) and canvas.rows[y][x][2] == "back"
    colors = ("ink", token_color(seat)) if is_on_a_card else ("bg", piece_color(seat))
    return Span(initial(seat, tableau.scene.names), *colors, bold=True)


@cache
def _tumbling_figure(look: Look, badge: Span) -> Sprite:
    return figure_of(_ON_ITS_SIDE[look.ascii], badge)


@cache
def _shadow_figure(look: Look, size: Size, upside_down: bool) -> Sprite:
    """A shadow in the place where a pawn would stand."""
    rows = (re.sub(r"\S", "░", row) if look.is_sketched else row for row in piece_rows(look, size, upside_down))
    return figure_of(tuple(rows), Span(" ", "ink", "shadow"))


@cache
def _palm(pawn_width: int, sleeve: str) -> Sprite:
    return sprite(_PALMS[pawn_width], {"s": "palm", "w": "face", "c": sleeve})
