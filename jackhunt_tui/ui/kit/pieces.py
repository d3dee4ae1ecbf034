"""The figure of a pawn: upright, upside down, or on its side."""

import re
from collections.abc import Sequence
from functools import cache

from textual.geometry import Region, Size

from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.look import Look
from jackhunt_tui.ui.kit.pixels import Sprite
from jackhunt_tui.ui.kit.tokens import initial, piece_color

# In blocks, and in ASCII. The owner's initial takes the place of the @.
_SHAPES = {
    Size(7, 6): (
        (" ▗▟█▙▖ ", " ▝███▘ ", "  ▄█▄  ", "  ▐@▌  ", " ▗███▖ ", "▟█████▙"),
        ("  (#)  ", "  =#=  ", "  |@|  ", "  /#\\  ", " /###\\ ", "/#####\\"),
    ),
    Size(5, 4): ((" ▗▄▖ ", " ▝█▘ ", " ▟@▙ ", "▟███▙"), ("  O  ", "  #  ", " /@\\ ", "/###\\")),
    Size(3, 3): ((" ● ", "▗@▖", "▟█▙"), (" o ", " @ ", "/#\\")),
    Size(3, 2): ((" ● ", "▟@▙"), (" o ", "/@\\")),
}
PAWN_SIZES = tuple(_SHAPES)
_ON_ITS_SIDE = (("▙▖    ", "██@▬██", "▛▘    "), ("#\\    ", "##@==O", "#/    "))
_TURNED_OVER = str.maketrans("▟▙▜▛▗▖▝▘▄▀/\\", "▜▛▟▙▝▘▗▖▀▄\\/")


@cache
def pawn_figure(look: Look, size: Size, upside_down: bool, badge: Span) -> Sprite:
    """It is drawn in the ground color of `badge`, which is the letter on its chest."""
    return _figure(_rows(look, size, upside_down), badge)


def draw_upright_pawn(canvas: Canvas, area: Region, seat: int, names: Sequence[str]) -> None:
    """A seat's pawn, upright on the felt or the page. `area` has one of the `PAWN_SIZES`."""
    badge = Span(initial(seat, names), "bg", piece_color(seat), True)
    pawn_figure(canvas.look, area.size, False, badge).draw(canvas, area.x, area.y)


@cache
def tumbling_figure(look: Look, badge: Span) -> Sprite:
    return _figure(_ON_ITS_SIDE[look.ascii], badge)


@cache
def shadow_figure(look: Look, size: Size, upside_down: bool) -> Sprite:
    """Where a pawn would stand."""
    rows = (re.sub(r"\S", "░", row) if look.is_sketched else row for row in _rows(look, size, upside_down))
    return _figure(tuple(rows), Span(" ", "ink", "shadow"))


def _rows(look: Look, size: Size, upside_down: bool) -> tuple[str, ...]:
    rows = _SHAPES[size][look.ascii]
    return tuple(row.translate(_TURNED_OVER) for row in reversed(rows)) if upside_down else rows


def _figure(rows: tuple[str, ...], badge: Span) -> Sprite:
    assert badge.bg
    runs = [
        (run.start(), y, badge if run[0] == "@" else Span(run[0], badge.bg))
        for y, row in enumerate(rows)
        for run in re.finditer(r"@|[^@ ]+", row)
    ]
    return Sprite(len(rows[0]), len(rows), tuple(runs))
