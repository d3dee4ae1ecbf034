"""Draws the players of a finished game or evening as pieces on a podium, the winner highest and in the middle."""

from collections.abc import Sequence

from textual.geometry import Region

from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.pieces import PIECE_SIZES, draw_piece

LEAST_PODIUM, TALLEST_PODIUM = 8, 19
_WIDEST_STEP, _LOWEST_STEP = 22, 2
_LARGE_PIECES_FROM = 13


def paint_podium(canvas: Canvas, area: Region, names: Sequence[str], placed: Sequence[tuple[int, int]]) -> None:
    """Paints the podium. `placed` has each seat with its rank, from the winner down."""
    piece = PIECE_SIZES[0 if area.height >= _LARGE_PIECES_FROM else 1]
    levels = sorted({rank for _, rank in placed}, reverse=True)
    rise, width = area.height - piece.height - _LOWEST_STEP, min(_WIDEST_STEP, (area.width - 4) // len(placed))
    x = area.x + (area.width - width * len(placed)) // 2
    for seat, rank in (*placed[1::2][::-1], *placed[::2]):
        height = _LOWEST_STEP + (rise * levels.index(rank) // (len(levels) - 1) if levels[1:] else rise)
        step = Region(x, area.bottom - height, width - 1, height)
        _paint_step(canvas, step, rank, names[seat])
        draw_piece(canvas, Region(x + (step.width - piece.width) // 2, step.y - piece.height, *piece), seat, names)
        x += width


def _paint_step(canvas: Canvas, step: Region, rank: int, name: str) -> None:
    """Paints a step. It is open at the foot, where it stands on the scores."""
    ink, ground = ("ink", "mark") if rank == 1 else ("text", "panel")
    canvas.fill(step, ground)
    if canvas.look.is_sketched:
        canvas.box(step.grow((0, 0, 1, 0)), ink)
    else:
        canvas.text(step.x, step.y, "▀" * step.width, "border")
    label = f"{rank} {fit(name, step.width - 4)}"
    canvas.centered(step.y + 1, Span(label, ink, bold=True), within=step)
