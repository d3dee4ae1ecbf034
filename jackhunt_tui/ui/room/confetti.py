"""The confetti around a winner, of a game or of an evening."""

from collections.abc import Sequence
from random import Random

from textual.geometry import Region

from jackhunt_tui.ui.kit.canvas import Canvas


def paint_confetti(canvas: Canvas, clear: Sequence[Region], frame: int = 0) -> None:
    """Paints it outside the `clear` areas. It falls as the frames go on."""
    rng = Random(13)
    for _ in range(canvas.width * canvas.height // 12):
        x, y = rng.randrange(canvas.width), rng.randrange(canvas.height) + frame * rng.choice((1, 2)) // 2
        piece, color = rng.choice("♠♣♦♥★•"), rng.choice(("accent", "good", "bad", "text"))
        if not any(area.contains(x, y % canvas.height) for area in clear):
            canvas.text(x, y % canvas.height, piece, color)
