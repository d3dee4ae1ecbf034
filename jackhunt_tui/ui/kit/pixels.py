"""Pictures in half-block cells. A cell holds two pixels, one above the other, and so a pixel is about square."""

from collections.abc import Mapping
from itertools import groupby, zip_longest
from typing import NamedTuple

from jackhunt_tui.ui.kit.canvas import Canvas, Span


class Sprite(NamedTuple):
    """A picture as runs of cells. What lies under its empty pixels shows through."""

    width: int
    height: int
    runs: tuple[tuple[int, int, Span], ...]

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        for right, down, span in self.runs:
            canvas.glyphs(x + right, y + down, *span)


def sprite(picture: str, roles: Mapping[str, str]) -> Sprite:
    """Makes a sprite from a word for each row of pixels. A character that `roles` does not name is empty."""
    rows = [[roles.get(pixel) for pixel in row] for row in picture.split()]
    runs = []
    for y, (upper, lower) in enumerate(zip_longest(rows[::2], rows[1::2], fillvalue=[None] * len(rows[0]))):
        x = 0
        for (fg, bg), run in groupby(map(_cell, upper, lower), lambda cell: cell[1:]):
            text = "".join(cell[0] for cell in run)
            if fg:
                runs.append((x, y, Span(text, fg, bg)))
            x += len(text)
    return Sprite(len(rows[0]), (len(rows) + 1) // 2, tuple(runs))


def enlarged(picture: str) -> str:
    """The picture at twice the size."""
    return " ".join("".join(pixel * 2 for pixel in row) for row in picture.split() for _ in range(2))


def lowered(picture: str) -> str:
    """The picture half a cell further down."""
    return f"{'.' * len(picture.split()[0])} {picture}"


def _cell(upper: str | None, lower: str | None) -> tuple[str, str | None, str | None]:
    if upper == lower:
        return "█", upper, None
    return ("▀", upper, lower) if upper else ("▄", lower, None)
