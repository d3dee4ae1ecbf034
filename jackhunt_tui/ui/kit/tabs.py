"""A row of tabs, of which one is lit and each can be clicked."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from jackhunt_tui.ui.kit.canvas import Canvas, Span

Choose = Callable[[int], object]


def draw_tabs(
    canvas: Canvas, x: int, y: int, labels: Sequence[str], lit: int, choose: Choose, as_buttons: bool = False
) -> None:
    """Draws the tabs. `as_buttons`, they are wider, stand apart, and each has a ground."""
    margin, unlit = ("  ", Span("", "text", "panel", True)) if as_buttons else (" ", Span("", "muted"))
    for place, label in enumerate(labels):
        text = f"{margin}{canvas.say(label)}{margin}"
        end = canvas.spans(x, y, [Span(text, "ink", "mark", True) if place == lit else unlit._replace(text=text)])
        canvas.clickable(Region(x, y, end - x, 1), partial(choose, place))
        x = end + as_buttons
