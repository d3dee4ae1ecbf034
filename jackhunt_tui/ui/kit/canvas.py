"""A grid of cells to draw on. Text put here is never read as markup."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import compress, groupby, repeat
from operator import itemgetter, ne
from typing import NamedTuple

from msgspec import Struct
from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from jackhunt_tui.text.glyphs import fit, steady
from jackhunt_tui.ui.kit.look import Look, styles_of

ROUND, DOUBLE, DASHED = "╭╮╰╯─│", "╔╗╚╝═║", "╭╮╰╯╌╎"

Cell = tuple[str, str, str, bool]
"""Character, foreground role, background role, bold. The right half of a wide character is empty."""
_CHAR, _ROLES = itemgetter(0), itemgetter(1, 2, 3)


class Span(NamedTuple):
    """A run of text in one style."""

    text: str
    fg: str = "text"
    bg: str | None = None
    """None keeps what is underneath."""
    bold: bool = False


class Spot(Struct, frozen=True):
    """A part of a canvas that can be clicked."""

    region: Region
    act: Callable[[], object]
    repeats: bool
    """Whether the second click of a double click counts."""
    key: str
    """The key that it stands for, where another may come to stand in its place."""


def padded(text: str, width: int) -> str:
    return set_cell_size(fit(text, width), width)


def wrapped(text: str, width: int) -> list[str]:
    lines = [""]
    for word in (part for whole in text.split() for part in chop_cells(whole, max(2, width))):
        if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(word) > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in spans)


class Canvas:
    """A grid of cells. It puts each phrase into the reader's language before it measures or draws it."""

    def __init__(self, width: int, height: int, look: Look, ground: str) -> None:
        self.width, self.height, self.look = width, height, look
        self.rows: list[list[Cell]] = [[(" ", "text", ground, False)] * width for _ in range(height)]
        self.spots: list[Spot] = []

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    @property
    def pointer(self) -> str:
        """An arrow that points up. In ASCII the triangle's usual stand-in would look like a piece."""
        return "^" if self.look.ascii else "▲"

    def say(self, text: str) -> str:
        """The text in the reader's language, for whoever must fit, wrap or measure it before it is drawn."""
        return self.look.language.say(text)

    def width_of(self, spans: Iterable[Span]) -> int:
        return sum(cell_len(self.say(span.text)) for span in spans)

    def text(self, x: int, y: int, text: str, fg: str = "text", bg: str | None = None, bold: bool = False) -> int:
        """Draws text, and returns the column after it."""
        cells = _cells(text if type(text) is str else self.say(text))
        start, end = max(0, x), min(self.width, x + len(cells))
        if 0 <= y < self.height and start < end:
            row, shown = self.rows[y], cells[start - x : end - x]
            _blank_cut_halves(row, start, end)
            shown[0] = shown[0] or " "
            if end - x < len(cells) and not cells[end - x]:
                shown[-1] = " "
            if bg:
                row[start:end] = zip(shown, repeat(fg), repeat(bg), repeat(bold))
            else:
                row[start:end] = [(char, fg, old[2], bold) for char, old in zip(shown, row[start:end], strict=True)]
        return x + len(cells)

    def glyphs(self, x: int, y: int, chars: str, fg: str, bg: str | None = None, bold: bool = False) -> None:
        """A quicker `text` for lines and blocks, which are one cell wide each and need no translating."""
        start, end = max(0, x), min(self.width, x + len(chars))
        if 0 <= y < self.height and start < end:
            row = self.rows[y]
            _blank_cut_halves(row, start, end)
            for column in range(start, end):
                row[column] = (chars[column - x], fg, bg or row[column][2], bold)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Copies a drawing that was made before."""
        start, end = max(0, x), min(self.width, x + other.width)
        for line in range(max(0, y), min(self.height, y + other.height) if start < end else 0):
            row = self.rows[line]
            _blank_cut_halves(row, start, end)
            row[start:end] = other.rows[line - y][start - x : end - x]

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        for span in spans:
            x = self.text(x, y, *span)
        return x

    def centered(self, y: int, *spans: Span, within: Region | None = None) -> Region:
        area, width = within or self.region, self.width_of(spans)
        x = area.x + max(0, (area.width - width) // 2)
        self.spans(x, y, spans)
        return Region(x, y, width, 1)

    def right(self, end: int, y: int, *spans: Span) -> int:
        """Draws spans that end at a column, and returns the one where they start."""
        start = end - self.width_of(spans)
        self.spans(start, y, spans)
        return start

    def fill(self, area: Region, bg: str, char: str = " ", fg: str = "text") -> None:
        if area == self.region:
            self.rows = [[(char, fg, bg, False)] * self.width for _ in range(self.height)]
            return
        for y in area.line_range:
            self.text(area.x, y, char * area.width, fg, bg)

    def box(self, area: Region, fg: str, bg: str | None = None, lines: str = ROUND) -> None:
        """Draws a frame. With `bg`, the inside is filled as well."""
        top_left, top_right, bottom_left, bottom_right, across, down = tuple(lines)
        inside = area.width - 2
        self.text(area.x, area.y, top_left + across * inside + top_right, fg, bg)
        for y in range(area.y + 1, area.bottom - 1):
            if bg:
                self.text(area.x, y, down + " " * inside + down, fg, bg)
            else:
                self.glyphs(area.x, y, down, fg)
                self.glyphs(area.right - 1, y, down, fg)
        self.text(area.x, area.bottom - 1, bottom_left + across * inside + bottom_right, fg, bg)

    def heading(self, x: int, y: int, width: int, title: str) -> None:
        end = self.text(x, y, fit(self.say(title), width), "accent", bold=True)
        self.text(end + 1, y, "─" * (x + width - end - 1), "line")

    def clickable(self, area: Region, act: Callable[[], object], repeats: bool = True, key: str = "") -> None:
        self.spots.append(Spot(area, act, repeats, key))

    def strip(self, y: int, columns: slice = slice(None)) -> Strip:
        styles, cells = styles_of(self.look), self.rows[y][columns]
        segments = [Segment("".join(map(_CHAR, run)), styles[roles]) for roles, run in groupby(cells, _ROLES)]
        return Strip(segments, len(cells))

    def changed_columns(self, y: int, old: "Canvas") -> slice:
        """Of a row that differs from the old one's, the columns from the first change to the last."""
        row = self.rows[y]
        changed = list(compress(range(self.width), map(ne, row, old.rows[y])))
        end = changed[-1] + 1
        ends_inside_a_wide_character = end < self.width and not row[end][0]
        return slice(changed[0], end + ends_inside_a_wide_character)


def _blank_cut_halves(row: list[Cell], start: int, end: int) -> None:
    """Blanks any half of a wide character beside the cells that are drawn over: it would shift the row."""
    if not row[start][0]:
        row[start - 1] = (" ", *row[start - 1][1:])
    if end < len(row) and not row[end][0]:
        row[end] = (" ", *row[end][1:])


@lru_cache(512)
def _cells(text: str) -> list[str]:
    if cell_len(text) == len(text) and max(text, default="") < "\u0300":
        return list(text)
    cells: list[str] = []
    for char in steady(text):
        width = cell_len(char)
        if width:
            cells += [char, ""][:width]
        elif cells:
            cells[-1 if cells[-1] else -2] += char
    return cells
