"""Playing cards, in sizes that grow with the window."""

from textual.geometry import Region, Size

from jackhunt_tui.ui.kit.canvas import DASHED, DOUBLE, ROUND, Canvas, Span
from jackhunt_tui.ui.kit.letters import draw_large

CARD_SIZES = (Size(7, 5), Size(9, 7), Size(11, 9), Size(15, 11), Size(19, 13))
_FOUR_COLORS = {"♠": "ink", "♣": "green", "♦": "blue", "♥": "red"}
_PIPS = {
    "2": ".x. ... ... ... .x.",
    "3": ".x. ... .x. ... .x.",
    "4": "x.x ... ... ... x.x",
    "5": "x.x ... .x. ... x.x",
    "6": "x.x ... x.x ... x.x",
    "7": "x.x .x. x.x ... x.x",
    "8": "x.x .x. x.x .x. x.x",
    "9": "x.x x.x .x. x.x x.x",
    "10": "xxx x.x ... x.x xxx",
}


def suit_color(canvas: Canvas, suit: str) -> str:
    return _FOUR_COLORS[suit] if canvas.look.four_color else "red" if suit in "♦♥" else "ink"


def draw_back(canvas: Canvas, area: Region, label: str = "", lit: bool = False) -> None:
    canvas.box(area, "mark" if lit else "face", "back", DOUBLE if lit else ROUND, bold=lit)
    canvas.fill(area.shrink((1, 1, 1, 1)), "back", "░", "weave")
    if label:
        span = Span(f" {label} ", "ink", "mark", True) if lit else Span(f" {label} ", "white", "back", True)
        canvas.centered(area.y + area.height // 2, span, within=area)


def draw_named(canvas: Canvas, area: Region, rank: str, name: str, color: str, edge: str = "edge") -> None:
    """A card with no suit."""
    canvas.box(area, edge, "face", ROUND if edge == "edge" else DOUBLE)
    canvas.text(area.x + 1, area.y + 1, rank, color, bold=True)
    canvas.text(area.right - 2, area.bottom - 2, rank, color, bold=True)
    name_y = area.y + area.height // 2
    if area.height >= 9:
        double = area.height >= 11
        top = area.y + (area.height - (7 if double else 5)) // 2
        name_y = top + 1 + draw_large(canvas, area.x + area.width // 2, top, rank, color, double)
    canvas.centered(name_y, Span(name, color, bold=True), within=area)


def draw_suited(canvas: Canvas, area: Region, rank: str, suit: str, showing: int, dull: bool = False) -> None:
    """`showing` is how many columns the next card leaves in sight."""
    color = suit_color(canvas, suit)
    if dull and color != "ink":
        color = f"dull_{color}"
    canvas.box(area, "edge", "dull_face" if dull else "face", DASHED if dull else ROUND)
    middle_x, middle_y = area.x + area.width // 2, area.y + area.height // 2
    if showing < 4:
        canvas.text(area.x + 1, area.y + 1, rank, color, bold=not dull)
        canvas.text(area.x + 1, area.y + 2, suit, color)
        return
    canvas.text(area.x + 1, area.y + 1, rank + suit, color, bold=not dull)
    if showing >= area.width:
        canvas.right(area.right - 1, area.bottom - 2, Span(rank + suit, color, bold=not dull))
    if showing < area.width and area.height >= 9:
        middle_x = area.x + (showing + 1) // 2
    if area.height < 9 or showing < 7 or rank == "A":
        canvas.text(min(middle_x, area.x + showing - 1), middle_y, suit, color)
    elif rank in _PIPS:
        for y, row in enumerate(_PIPS[rank].split(), middle_y - 2):
            canvas.text(middle_x - 2, y, " ".join(row).replace("x", suit).replace(".", " "), color)
    else:
        draw_large(canvas, middle_x, middle_y - 1, rank, color)
