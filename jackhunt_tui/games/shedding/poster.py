"""The picture of Thirteen and Tiến Lên on the title screen."""

from textual.geometry import Region

from jackhunt_tui.ui.kit.canvas import Canvas
from jackhunt_tui.ui.kit.cards import draw_suited


def draw_poster(canvas: Canvas, left: Region, right: Region) -> None:
    draw_suited(canvas, left, "K", "♠", left.width)
    draw_suited(canvas, right, "Q", "♥", right.width)
