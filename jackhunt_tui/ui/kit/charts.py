"""Small charts."""

from collections.abc import Sequence

from textual.geometry import Region

from jackhunt_tui.ui.kit.canvas import Canvas

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def draw_bar(canvas: Canvas, x: int, y: int, width: int, share: float, color: str, block: str = "■") -> None:
    filled = round(max(0.0, min(1.0, share)) * width)
    canvas.text(canvas.text(x, y, block * filled, color), y, "·" * (width - filled), "line")


def columns(area: Region, count: int) -> list[tuple[int, Region]]:
    """Shares an area among values. With more values than cells, each cell shows one, evenly picked."""
    if count > area.width:
        return [(x * count // area.width, Region(area.x + x, area.y, 1, area.height)) for x in range(area.width)]
    width = min(6, area.width // max(1, count))
    return [(index, Region(area.x + index * width, area.y, width, area.height)) for index in range(count)]


def draw_columns(canvas: Canvas, area: Region, shares: Sequence[float], colors: Sequence[str]) -> None:
    for index, column in columns(area, len(shares)):
        eighths = max(1, round(shares[index] * area.height * 8))
        for row in range(area.height):
            block = _EIGHTHS[max(0, min(8, eighths - row * 8))]
            canvas.text(column.x, area.bottom - 1 - row, block * (column.width - (column.width > 2)), colors[index])
