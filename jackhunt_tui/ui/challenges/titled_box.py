"""The box in which the challenges' screens set a part off from the felt."""

from textual.geometry import Region

from jackhunt_tui.ui.kit.canvas import Canvas, Span


def draw_titled_box(canvas: Canvas, box: Region, title: str) -> None:
    canvas.box(box, "border", "bg")
    canvas.centered(box.y, Span(f" {canvas.say(title)} ", "accent", bold=True), within=box)
