"""The frame around the list of tables."""

from textual.geometry import Region, Size

from jackhunt_tui.ui.kit.canvas import Canvas, Span, padded, wrapped
from jackhunt_tui.ui.kit.panel import Panel

_WIDTH, _TALLEST = 78, 24


def columns(name: str, game: str, seats: str, state: str) -> str:
    return f"{padded(name, 32)} {padded(game, 11)} {seats:<8}{state}"


class TableList(Panel):
    advice = ""
    """What to try, while the list is empty or the network has a problem."""

    def menu_area(self, size: Size) -> Region:
        return _box(size).shrink((3, 2, 4, 2))

    def paint(self, canvas: Canvas) -> None:
        box = _box(canvas.region.size)
        canvas.box(box, "rail")
        canvas.text(box.x + 3, box.y + 1, columns("Table", "Game", "Seats", ""), "accent", bold=True)
        canvas.text(box.x + 2, box.y + 2, "─" * (box.width - 4), "line")
        lines = wrapped(self.advice, box.width - 6)[:3]
        for y, line in enumerate(lines, box.bottom - 1 - len(lines)):
            canvas.centered(y, Span(line, "muted"))


def _box(size: Size) -> Region:
    height = min(size.height, _TALLEST)
    return Region((size.width - _WIDTH) // 2, (size.height - height) // 2, _WIDTH, height)
