"""Small charts."""

from collections.abc import Callable, Sequence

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


def rising_column(share: float, height: int) -> str:
    """A column's blocks from the bottom up."""
    eighths = max(1, round(share * height * 8))
    return "".join(_EIGHTHS[max(0, min(8, eighths - row * 8))] for row in range(height))


def signed_column(share: float, height: int) -> str:
    """A column in half cells that starts at the middle, where the share is one half, and hangs down for less."""
    end = round(share * height * 2)
    if end == height:
        return (" " * (height // 2) + ("─" if height % 2 else "▁")).ljust(height)
    filled = range(min(end, height), max(end, height))
    return "".join(" ▄▀█"[(2 * row in filled) + 2 * (2 * row + 1 in filled)] for row in range(height))


def draw_columns(
    canvas: Canvas,
    area: Region,
    shares: Sequence[float],
    colors: Sequence[str],
    blocks: Callable[[float, int], str] = rising_column,
) -> None:
    for index, column in columns(area, len(shares)):
        for row, block in enumerate(blocks(shares[index], area.height)):
            canvas.text(column.x, area.bottom - 1 - row, block * (column.width - (column.width > 2)), colors[index])
