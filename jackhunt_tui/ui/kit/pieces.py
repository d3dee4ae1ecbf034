"""The playing piece that stands for a seat: in the lobby, on the podium, and in a game that wants one."""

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
PIECE_SIZES = tuple(_SHAPES)
_TURNED_OVER = str.maketrans("▟▙▜▛▗▖▝▘▄▀/\\", "▜▛▟▙▝▘▗▖▀▄\\/")


@cache
def piece_figure(look: Look, size: Size, upside_down: bool, badge: Span) -> Sprite:
    """A piece, in the ground color of `badge`, which is the letter on its chest."""
    return figure_of(piece_rows(look, size, upside_down), badge)


def draw_piece(canvas: Canvas, area: Region, seat: int, names: Sequence[str]) -> None:
    """Draws a seat's piece, upright on the felt or the page. `area` has one of the `PIECE_SIZES`."""
    badge = Span(initial(seat, names), "bg", piece_color(seat), True)
    piece_figure(canvas.look, area.size, False, badge).draw(canvas, area.x, area.y)


def piece_rows(look: Look, size: Size, upside_down: bool) -> tuple[str, ...]:
    rows = _SHAPES[size][look.ascii]
    return tuple(row.translate(_TURNED_OVER) for row in reversed(rows)) if upside_down else rows


def figure_of(rows: tuple[str, ...], badge: Span) -> Sprite:
    assert badge.bg
    runs = [
        (run.start(), y, badge if run[0] == "@" else Span(run[0], badge.bg))
        for y, row in enumerate(rows)
        for run in re.finditer(r"@|[^@ ]+", row)
    ]
    return Sprite(len(rows[0]), len(rows), tuple(runs))
