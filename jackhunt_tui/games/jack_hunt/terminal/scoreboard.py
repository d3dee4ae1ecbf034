"""The race to 13: a lane for each seat, as wide as there is room for."""

from msgspec import Struct
from textual.geometry import NULL_OFFSET, Offset, Region, Size

from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau, tone
from jackhunt_tui.games.jack_hunt.rules.moves import TARGET
from jackhunt_tui.games.jack_hunt.rules.view import Pawn
from jackhunt_tui.games.jack_hunt.terminal.motion import Motion
from jackhunt_tui.games.jack_hunt.terminal.pawn import draw_pawn
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.tokens import initial, piece_color, token, token_color
from jackhunt_tui.ui.room.board import span_of

_WIDE, _ROOMY = 60, 110
"""From these widths a seat's name, track and note share a row, and the note is spelled out."""


class _Lanes(Struct, frozen=True):
    """How the lanes lie. A narrow board gives a seat up to three rows: its name, its track and its note."""

    rows: int
    is_wide: bool
    start: int
    finish: int

    def y(self, seat: int) -> int:
        return (seat + 1) * self.rows if self.is_wide else 1 + seat * self.rows

    def x(self, points: float) -> int:
        return self.start + round(max(0, min(TARGET, points)) * (self.finish - self.start) / TARGET)


def _lanes(size: Size, players: int) -> _Lanes:
    rows = max(1, min(3, (size.height - 1) // players))
    if size.width < _WIDE:
        return _Lanes(rows, False, 1, size.width - 2 + (size.width < 30))
    start, notes = (30, 26) if size.width >= _ROOMY else (24, 16)
    return _Lanes(rows, True, start, start + (size.width - start - notes) // TARGET * TARGET)


class Scoreboard(Painted):
    """Each seat's total, on a track, with how near it is to a forced hunt."""

    def __init__(self, tableau: Tableau, motion: Motion) -> None:
        super().__init__()
        self._tableau = tableau
        self._motion = motion
        self.origin = NULL_OFFSET
        """Where it lies on the board."""

    def place_of(self, seat: int, points: int) -> Offset:
        """Where on the board a seat's runner stands with so many points."""
        lanes = _lanes(self.size, len(self._tableau.scene.seats))
        return self.origin + Offset(lanes.x(points), lanes.y(seat) + (not lanes.is_wide))

    def paint(self, canvas: Canvas) -> None:
        players = len(self._tableau.scene.seats)
        lanes = _lanes(canvas.region.size, players)
        heading = phrase("RACE TO {target}", target=TARGET)
        canvas.heading(1, 0, lanes.start - 3 if lanes.is_wide else canvas.width - 2, heading)
        for points in range(TARGET + 1) if lanes.is_wide else ():
            canvas.text(lanes.x(points), 0, str(points), "accent" if points == TARGET else "muted")
        for seat in range(players):
            (self._paint_wide if lanes.is_wide else self._paint_narrow)(canvas, lanes, seat)
        self._motion.draw(canvas, self.origin)

    def _paint_wide(self, canvas: Canvas, lanes: _Lanes, seat: int) -> None:
        y = lanes.y(seat)
        tableau, end = self._tableau, canvas.right(lanes.start - 3, y, *self._figures(seat))
        is_absent = bool(tableau.scene.absence(seat))
        self._paint_name(canvas, seat, y, end, is_tagged=not is_absent)
        self._paint_track(canvas, lanes, seat, y)
        note = tableau.tag(seat) if is_absent else tableau.standing(seat, brief=canvas.width < _ROOMY)
        canvas.spans(lanes.finish + 4, y, [span_of(note)])

    def _paint_narrow(self, canvas: Canvas, lanes: _Lanes, seat: int) -> None:
        tableau, y, figures = self._tableau, lanes.y(seat), self._figures(seat)
        note = tableau.standing(seat, brief=lanes.rows < 3)
        if lanes.rows == 3 and note.text:
            canvas.spans(2, y + 2, [Span("╰─ ", "line"), span_of(note)])
        elif note.text and not (tableau.revealing or tableau.scene.timer(seat) or tableau.scene.absence(seat)):
            figures = [Span(note.text, "bad" if note.tone == "alarm" else note.tone), figures[-1]]
        self._paint_name(canvas, seat, y, canvas.right(canvas.width - 1, y, *figures))
        if lanes.rows > 1:
            self._paint_track(canvas, lanes, seat, y + 1)

    def _figures(self, seat: int) -> list[Span]:
        """The total, after the turn timer or the last points."""
        tableau = self._tableau
        total, gain = tableau.total(seat), tableau.gain(seat)
        figures = [Span(f"{total:>4}", "bad" if total < 0 else "text", bold=True)]
        if timer := tableau.scene.timer(seat):
            figures.insert(0, span_of(timer))
        elif gain is not None and not tableau.scene.absence(seat):
            figures.insert(0, Span(signed(gain), tone(gain) if tableau.revealing else "muted"))
        return figures

    def _paint_name(self, canvas: Canvas, seat: int, y: int, end: int, is_tagged: bool = True) -> None:
        tableau, to_move = self._tableau, self._tableau.view.to_move == seat
        note, note_tone = tableau.tag(seat)
        tags = [Span(f" {canvas.say(note)}", note_tone)] if note and is_tagged else []
        if note_tone == "muted" and end - canvas.width_of(tags) < 11:
            tags = []
        room = end - 6 - canvas.width_of(tags)
        name = Span(f" {fit(tableau.scene.names[seat], room)}", "accent" if to_move else "text", bold=to_move)
        if reaction := tableau.scene.reactions.get(seat):
            name, tags = Span(f" {fit(canvas.say(reaction), end - 7)} ", "ink", "mark", True), []
        canvas.spans(0, y, [Span("▸" if to_move else " ", "accent"), token(seat, tableau.scene.names), name, *tags])

    def _paint_track(self, canvas: Canvas, lanes: _Lanes, seat: int, y: int) -> None:
        points, names = self._motion.runner(seat), self._tableau.scene.names
        x, is_tall = lanes.x(points), lanes.is_wide and lanes.rows > 1
        for step in range(TARGET):
            canvas.text(lanes.x(step), y, "·", "muted")
        for row in range(y - is_tall, y + 1):
            canvas.text(lanes.finish, row, "▚▚" if lanes.is_wide else "▚", "text")
        canvas.text(lanes.start, y, ("▂" if is_tall else "━") * (x - lanes.start), piece_color(seat))
        if points < 0:  # the runner waits at the start until these are made up
            canvas.text(x + 1 + lanes.is_wide, y, "◂" * min(TARGET, round(-points)), "bad")
        if is_tall:
            draw_pawn(canvas, Region(x - 1, y - 1, 3, 2), Pawn(seat, 1, False, False), self._tableau)
        elif lanes.is_wide:
            canvas.spans(x - 1, y, [token(seat, names)])
        else:
            canvas.text(x, y, initial(seat, names), "ink", token_color(seat), True)
