"""Playing cards, in sizes that grow with the window. Each is drawn once, and then copied."""

from collections.abc import Iterable
from functools import lru_cache

from textual.geometry import Region, Size

from jackhunt_tui.ui.kit.canvas import DASHED, DOUBLE, ROUND, Canvas, Span
from jackhunt_tui.ui.kit.card_art import ACES, COURTS, FIGURES, PIPS, SKETCHES
from jackhunt_tui.ui.kit.look import Look
from jackhunt_tui.ui.kit.pixels import enlarged, lowered, sprite

CARD_SIZES = (Size(7, 5), Size(9, 7), Size(11, 9), Size(15, 11), Size(19, 13))
_PIP_ROWS = 4
_LEAST_SHOWING = 4
"""The columns that a card needs for a large figure."""
_NARROW_TEN, _LOWERED_NARROW_TEN = ("▌▛▜", "▌▌▐", "▘▀▀"), ("▖▄▄", "▌▌▐", "▌▙▟")
_FOUR_COLORS = {"♠": "ink", "♣": "green", "♦": "blue", "♥": "red"}
_ROBES = {"A": "red", "K": "blue", "Q": "green", "J": "red"}
_PAINTS = {"k": "ink", "g": "gold", "s": "skin", "h": "hair", "w": "silver", "m": "red", "b": "blue"}
_DULL_PAINTS = {"k": "ink", "g": "edge", "s": "silver", "h": "edge", "w": "edge", "m": "dull_red", "b": "dull_blue"}


def draw_back(canvas: Canvas, area: Region, label: str = "", lit: bool = False) -> None:
    """Draws a card's back. A lit one has a band along its top, so that moving the light repaints one row."""
    canvas.paste(area.x, area.y, _back(canvas.look, area.size))
    if lit:
        canvas.text(area.x, area.y, " " * area.width, "ink", "mark")
    if label:
        span = Span(f"▸ {label} ◂", "ink", "mark", True) if lit else Span(f" {label} ", "white", "back", True)
        canvas.centered(area.y, span, within=area)


def draw_named(canvas: Canvas, area: Region, rank: str, name: str, color: str, edge: str = "edge") -> None:
    """Draws a card with no suit. Any other `edge` than the usual one frames it in that color."""
    canvas.paste(area.x, area.y, _named(canvas.look, area.size, rank, name, color, edge))


def draw_suited(canvas: Canvas, area: Region, rank: str, suit: str, showing: int, dull: bool = False) -> None:
    """Draws a card. `showing` is how many columns the next card leaves in sight."""
    canvas.paste(area.x, area.y, _suited(canvas.look, area.size, rank, suit, min(showing, area.width), dull))


@lru_cache(16)
def _back(look: Look, size: Size) -> Canvas:
    card = Canvas(*size, look, "back")
    width, height = size.width - 2, 2 * (size.height - 2)
    if look.is_sketched:
        card.fill(card.region, "back", "·", "weave")
    elif width > 0 and height > 0:
        across, down = ([abs(2 * place + 1 - length) // 2 for place in range(length)] for length in (width, height))
        weave = " ".join("".join("#" if (x + y) % 3 == 1 else "." for x in across) for y in down)
        card.fill(card.region, "back", fg="weave")
        sprite(weave, {"#": "weave"}).draw(card, 1, 1)
    card.box(card.region, "face")
    return card


@lru_cache(16)
def _named(look: Look, size: Size, rank: str, name: str, color: str, edge: str) -> Canvas:
    card = _blank(look, size, _ROBES[rank], dull=False)
    title = Span(name, color, bold=True)
    if look.is_sketched:
        if edge != "edge":
            card.box(card.region, edge, lines=DOUBLE)
        card.centered(1, title)
        _draw_sketch(card, rank, color, size.width)
        return card
    if edge != "edge":
        for y in range(size.height):
            card.text(0, y, "▌", edge)
            card.text(size.width - 1, y, "▐", edge)
    card.centered(0, title)
    pictures = [*(each[rank] for each in COURTS), *(enlarged(each[rank]) for each in COURTS[1:])]
    if picture := _largest(pictures, size.width - 2, size.height - 1):
        _draw_picture(card, picture, _PAINTS | {"#": _ROBES[rank]}, size.width)
    else:
        _draw_number(card, rank, "", color, size.width)
    return card


@lru_cache(96)
def _suited(look: Look, size: Size, rank: str, suit: str, showing: int, dull: bool) -> Canvas:
    color = suit_color(look, suit)
    if dull and color != "ink":
        color = f"dull_{color}"
    card = _blank(look, size, color, dull)
    top, index = int(look.is_sketched), Span(rank + suit, color, bold=not dull)
    if showing < _LEAST_SHOWING:
        card.text(1, top, rank, color, bold=not dull)
        card.text(1, top + 1, suit, color)
        return card
    pictures = [each[suit] for each in ACES] if rank == "A" else [each[rank] for each in COURTS if rank in each]
    picture = _largest(pictures, size.width - 2, size.height - 1)
    if look.is_sketched:
        _draw_sketch(card, rank if rank in "KQJ" else suit, color, showing)
    elif picture and 2 * showing > size.width:
        _draw_picture(card, picture, (_DULL_PAINTS if dull else _PAINTS) | {"#": color}, showing)
    else:
        _draw_number(card, rank, suit, color, showing)
    card.spans(1, top, [index])
    if showing == size.width and all(cell[0] == " " for cell in card.rows[-1 - top][-5:-1]):
        card.right(size.width - 1, size.height - 1 - top, index)
    return card


def suit_color(look: Look, suit: str) -> str:
    return _FOUR_COLORS[suit] if look.four_color else "red" if suit in "♦♥" else "ink"


def _blank(look: Look, size: Size, color: str, dull: bool) -> Canvas:
    ground = "dull_face" if dull else "face"
    card = Canvas(*size, look, ground)
    card.fill(card.region, ground, fg=color)  # blanks in the picture's color go out in one run with it
    if look.is_sketched:
        card.box(card.region, "edge", lines=DASHED if dull else ROUND)
        return card
    for y in range(size.height):
        card.text(0, y, "▍" if dull else "▎", "gap")
        if look.theme == "light":  # its felt is too pale to set a card off
            card.text(size.width - 1, y, "▕", "gap")
    return card


def _largest(pictures: Iterable[str], width: int, rows: int) -> str | None:
    """The last that fits, of pictures from the smallest up."""
    fitting = [each for each in pictures if each.index(" ") <= width and each.count(" ") < 2 * rows]
    return fitting[-1] if fitting else None


def _middle(card: Canvas, width: int, showing: int) -> int:
    """The column at which something is centered on the part of the card in sight."""
    return max(1, (min(showing + 1, card.width) - width) // 2)


def _draw_picture(card: Canvas, picture: str, paints: dict[str, str], showing: int) -> None:
    drawn = sprite(picture, paints)
    drawn.draw(card, _middle(card, drawn.width, showing), (card.height - drawn.height + 1) // 2)


def _draw_number(card: Canvas, rank: str, suit: str, color: str, showing: int) -> None:
    """Draws the rank in large figures, over one pip."""
    room, paints = min(showing, card.width - 1) - 1, {"#": color}
    small = _figure(rank, FIGURES[0])
    sizes = [small, _figure(rank, FIGURES[1]), lowered(enlarged(small))] if rank.isdigit() else [small]
    chosen = _largest(sizes, room, card.height - 1 - _PIP_ROWS)
    figure = sprite(chosen or (small if card.height >= 7 else lowered(small)), paints)
    pip = _largest([each[suit] for each in PIPS], room, card.height - 1 - figure.height) if suit else None
    below = sprite(pip, paints) if pip else None
    y = 1 + (card.height - 1 - figure.height - (below.height if below else 1)) // 2
    if figure.width <= room:
        figure.draw(card, _middle(card, figure.width, showing), y)
    elif room == 4:  # a ten whose 1 is half a cell wide
        figure.draw(card, 0, y)
        for row, stroke in enumerate("▌▌▘" if card.height >= 7 else "▖▌▌", y):
            card.rows[row][0] = card.rows[0][0]
            card.text(1, row, stroke, color)
    elif rank == "10":  # all of it in half cells
        for row, strokes in enumerate(_NARROW_TEN if card.height >= 7 else _LOWERED_NARROW_TEN, y):
            card.text(1, row, strokes, color)
    if below:
        below.draw(card, _middle(card, below.width, showing), y + figure.height)
    elif showing < card.width:
        card.text(_middle(card, 1, showing), y + figure.height, suit, color)


def _figure(rank: str, font: dict[str, str]) -> str:
    return " ".join(map(".".join, zip(*(font[char].split() for char in rank), strict=True)))


def _draw_sketch(card: Canvas, subject: str, color: str, showing: int) -> None:
    rows = SKETCHES[subject] if subject in SKETCHES and card.height >= 7 else (subject,)
    for y, row in enumerate(rows, (card.height - len(rows) + 1) // 2):
        card.text(_middle(card, len(row), showing), y, row, color)
