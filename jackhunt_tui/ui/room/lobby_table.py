"""Draws the lobby's table from above, with a chair for each seat, and the queue that stands beside it."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from rich.cells import cell_len
from textual.geometry import Region, Size

from jackhunt_tui.present.room.lobby import Chair
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase, plural
from jackhunt_tui.ui.kit.canvas import DASHED, ROUND, Canvas, Span, width_of
from jackhunt_tui.ui.kit.look import Look
from jackhunt_tui.ui.kit.pieces import PIECE_SIZES, draw_piece, piece_figure

_TINY_PIECE = PIECE_SIZES[-1]
# The heights of an area from which each thing fits.
_PIECES_FROM = {34: PIECE_SIZES[0], 23: PIECE_SIZES[1]}
_NOTES_BELOW_FROM, _CHAIR_BACKS_FROM = 14, 16
_LEAST_TABLE = Size(43, 6)
_ENDS_FROM, _END_WIDTH, _WIDEST_LABEL, _LEAST_QUEUED = 100, 19, 36, 12
_WIDEST_ROUNDING, _THICK_RIM_FROM = 16, 16
_MOST_CHAIRS_WITH_ONE_LINE = 4


def least_height(chairs: int) -> int:
    """The table's least height. Up to four chairs leave room for a name and its notes on one line."""
    return _NOTES_BELOW_FROM - 2 if chairs <= _MOST_CHAIRS_WITH_ONE_LINE else _NOTES_BELOW_FROM


class TablePlan:
    """Where the table and its chairs stand in an area. Seats go round in playing order from the top."""

    def __init__(self, area: Region, chairs: int, is_clockwise: bool) -> None:
        height = area.height
        self._piece = next((piece for least, piece in _PIECES_FROM.items() if height >= least), _TINY_PIECE)
        self._is_tight = height < _CHAIR_BACKS_FROM
        self._chair = Size(self._piece.width + 4, self._piece.height + (0 if self._is_tight else 1))
        self._label_rows = 1 if height < _NOTES_BELOW_FROM else 2
        depth = self._chair.height + self._label_rows
        has_ends = chairs >= 4 and area.width >= _ENDS_FROM and not self._is_tight
        end = _END_WIDTH if has_ends else max(0, area.width - _LEAST_TABLE.width) // (3 if self._is_tight else 8)
        self.table = area.shrink((depth, end, depth, end))
        along = chairs - 2 if has_ends else chairs
        rounding = min(self.table.height // 2, self.table.width // 12) if not self._is_tight else 0
        side = Region(self.table.x + rounding, area.y, self.table.width - 2 * rounding, depth)
        top = [(place, "top") for place in _split(side, (along + 1) // 2)]
        bottom = [(place, "bottom") for place in _split(side.translate((0, height - depth)), along // 2)][::-1]
        middle = area.y + (height - self._chair.height) // 2
        right, left = Region(self.table.right, middle, end, depth + 1), Region(area.x, middle, end, depth + 1)
        first, *rest = [*top, (right, "right"), *bottom, (left, "left")] if has_ends else [*top, *bottom]
        self._places = [first, *(rest if is_clockwise else reversed(rest))]

    @property
    def felt(self) -> Region:
        """The part of the table that can be written on."""
        rim = 2 if self.table.height >= _THICK_RIM_FROM else 1
        return self.table.shrink((rim, 3, rim, 3))

    def paint(self, canvas: Canvas, chairs: Sequence[Chair]) -> None:
        canvas.paste(self.table.x, self.table.y, _table(canvas.look, self.table.size))
        names = [chair.name for chair in chairs if chair.name]
        for seat, (chair, (place, side)) in enumerate(zip(chairs, self._places, strict=True)):
            is_top = side == "top"
            at = Region(place.x + (place.width - self._chair.width) // 2, place.y, *self._chair)
            at = at.translate((0, self._label_rows if is_top else 0))
            self._paint_chair(canvas, at, chair, side)
            if chair.name:
                y = at.bottom - self._piece.height if is_top else at.y
                draw_piece(canvas, Region(at.x + 2, y, *self._piece), seat, names)
            self._paint_label(canvas, place, place.y if is_top else at.bottom, seat, chair)

    def _paint_chair(self, canvas: Canvas, at: Region, chair: Chair, side: str) -> None:
        """Paints a chair's back and arms, open towards the table. A dashed one has nobody in it."""
        lines = ROUND if chair.name and not chair.is_away else DASHED
        color = "bad" if chair.is_away else "good" if chair.is_ready else "border" if chair.name else "line"
        if side in ("left", "right"):
            at = at.grow((1, 0, 0, 0))
        canvas.box(at, color, lines=lines)
        if side in ("left", "right"):
            near = at.right - 1 if side == "left" else at.x
            for y in at.line_range:
                canvas.text(near, y, " ")
        else:
            canvas.text(
                at.x, at.bottom - 1 if side == "top" else at.y, lines[-1] + " " * (at.width - 2) + lines[-1], color
            )

    def _paint_label(self, canvas: Canvas, place: Region, y: int, seat: int, chair: Chair) -> None:
        width, number = (
            min(place.width - (1 if place.width < _END_WIDTH else 2), _WIDEST_LABEL),
            Span(f"{seat + 1} ", "muted"),
        )
        if not chair.name:
            canvas.centered(y, number, Span(phrase("free"), "muted"), within=place)
            return
        is_one_line = self._label_rows == 1
        notes = _notes(canvas, chair.notes, width - 2 - min(cell_len(chair.name), 6) - 1 if is_one_line else width)
        room = width - 2 - (width_of(notes) + 1 if is_one_line and notes else 0)
        name = [number, Span(fit(chair.name, room), bold=True)]
        if is_one_line:
            canvas.centered(y, *name, *([Span(" "), *notes] if notes else []), within=place)
        else:
            canvas.centered(y, *name, within=place)
            canvas.centered(y + 1, *notes, within=place)


def paint_queue(canvas: Canvas, area: Region, queue: Sequence[Line], onlookers: str) -> None:
    """Paints the queue on one line or, in a taller area, as people in a row. Those with no room are counted."""
    is_tall, x, y = area.height > _TINY_PIECE.height, area.x, area.bottom - 1
    watching = fit(canvas.say(onlookers), area.width // 3 if queue else area.width)
    end = area.right - (cell_len(watching) + 2 if watching else 0)
    if queue:
        x = canvas.text(x, y, phrase("Queue"), "accent", bold=True) + 2
    shown = list(queue)
    while len(shown) > 1 and sum(min(cell_len(text) + 4, _LEAST_QUEUED) for text, _ in shown) > end - x - 8:
        shown.pop()
    more = canvas.say(plural("{count} more", "{count} more", len(queue) - len(shown))) if queue[len(shown) :] else ""
    for place, (text, tone) in enumerate(shown):
        share = (end - x - cell_len(more)) // (len(shown) - place)
        label = [Span(f"{place + 1} ", "muted"), Span(fit(canvas.say(text), min(share - 4, _WIDEST_LABEL)), tone)]
        if is_tall:
            figure = piece_figure(canvas.look, _TINY_PIECE, False, Span(" ", "ink", "muted"))
            figure.draw(canvas, x + (width_of(label) - figure.width) // 2, y - figure.height)
        x = canvas.spans(x, y, label) + 2
    x = canvas.text(x, y, more, "muted") + (2 if more else 0)
    canvas.text(x, y, fit(canvas.say(onlookers), area.right - x), "muted")


def _split(row: Region, count: int) -> list[Region]:
    width = row.width // max(1, count)
    start = row.x + (row.width - width * count) // 2
    return [Region(start + width * place, row.y, width, row.height) for place in range(count)]


def _notes(canvas: Canvas, notes: Sequence[Line], width: int) -> list[Span]:
    """As many of a chair's notes as fit, which the first always does."""
    between = Span(
        " · " if canvas.width_of(Span(text) for text, _ in notes) + 3 * len(notes) - 3 <= width else " ", "muted"
    )
    spans: list[Span] = []
    for text, tone in notes:
        more = [between, Span(canvas.say(text), tone)] if spans else [Span(fit(canvas.say(text), width), tone)]
        if width_of([*spans, *more]) <= width:
            spans += more
    return spans


@lru_cache(4)
def _table(look: Look, size: Size) -> Canvas:
    """Felt in a wooden rim with round ends, at two pixels a cell."""
    canvas = Canvas(*size, look, "bg")
    if look.is_sketched:
        canvas.box(canvas.region, "border", "felt")
        return canvas
    radius, rim = min(size.height, size.width // 7, _WIDEST_ROUNDING), 2 if size.height >= _THICK_RIM_FROM else 1

    def pixel(x: int, y: int) -> str:
        across = max(0, abs(x + 0.5 - size.width / 2) - (size.width / 2 - radius))
        down = max(0, abs(y + 0.5 - size.height) - (size.height - radius))
        inside = radius - hypot(across, down)
        return "bg" if inside < 0 else "border" if inside < rim + 0.3 else "felt"

    for y in range(size.height):
        for x in range(size.width):
            upper, lower = pixel(x, 2 * y), pixel(x, 2 * y + 1)
            if upper == "border":
                canvas.text(x, y, *(("█", "border", "bg") if lower == "border" else ("▀", "border", lower)))
            else:
                canvas.text(x, y, "▄" if lower == "border" else " ", "border", upper)
    return canvas
