"""Who sits where: name, score, cards held, the timer, and whether they have passed or are out."""

from functools import partial
from typing import Any

from textual.geometry import Region

from jackhunt_tui.games.shedding.controls import SheddingControls
from jackhunt_tui.games.shedding.controls.labels import Labels
from jackhunt_tui.games.shedding.terminal.felt_widget import FeltWidget, spread
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.ui.kit.canvas import Canvas, Span, width_of
from jackhunt_tui.ui.kit.cards import draw_back
from jackhunt_tui.ui.kit.tokens import token
from jackhunt_tui.ui.room.board import TerminalBoard, span_of

_WIDTH_FOR_ONE_LINE = 60


def name_spans(labels: Labels[Any], seat: int, width: int) -> list[Span]:
    """The seat's token, name and score."""
    scene, score = labels.scene, labels.score(seat)
    to_move, pawn = scene.view.to_move == seat, token(seat, scene.names)
    after = [Span(" "), span_of(score, bold=True)] if score.text else []
    name = fit(scene.names[seat], width - 3 - width_of([pawn, *after]))
    plate = Span(f" {name} ", "ink", "mark", True) if to_move else Span(f" {name} ", "text", "panel")
    return [Span("▸" if to_move else " ", "accent"), pawn, plate, *after]


def note_spans(labels: Labels[Any], seat: int) -> list[Span]:
    """The seat's timer, if it runs, and its player's reaction or else how the seat stands."""
    reaction = labels.scene.reactions.get(seat)
    notes = [Line(reaction, "mark")] if reaction else labels.seat_notes(seat)
    notes = [*filter(None, [labels.scene.timer(seat)]), *notes]
    spans = [span_of(note, bold=note.tone == "accent") for note in notes]
    return [each for span in spans for each in (Span(" ", span.fg, bold=span.bold), span)][1:]


class Opponent(FeltWidget):
    """Another seat: its name, the backs of its cards, and how it stands."""

    def __init__(self, board: TerminalBoard[SheddingControls[Any]], seats_from_near: int) -> None:
        super().__init__(board)
        self._seats_from_near = seats_from_near

    def paint(self, canvas: Canvas) -> None:
        labels, where = self.board.controls.labels, self.geometry
        seat = (self.board.controls.near_seat + self._seats_from_near) % len(labels.scene.seats)
        count, name = labels.view.counts[seat], name_spans(labels, seat, min(canvas.width, 36))
        notes, is_far = note_spans(labels, seat), canvas.width >= _WIDTH_FOR_ONE_LINE
        strip = Span("|" * count) if canvas.look.is_sketched else Span("▕" * count, "face", "back")
        if canvas.height == 1:
            canvas.centered(0, *name, Span("  "), strip, Span("  "), *notes)
            return
        plate = canvas.centered(0, *name)
        if where.is_roomy:
            for area, _ in spread(count, where.back, canvas.width, 1, where.back.width // 2):
                draw_back(canvas, area)
        else:
            canvas.centered(1, strip)
        if is_far:
            canvas.spans(plate.right + 2, 0, notes)
        else:
            y = 1 + (where.back.height if where.is_roomy and count else 1)
            if width_of(notes) > canvas.width:  # the last note goes on a line of its own
                canvas.centered(y + 1, notes[-1])
                notes = notes[:-2]
            canvas.centered(y, *notes)


class NearPlate(FeltWidget):
    """The line above the fan: whose it is, and the buttons."""

    def choices(self) -> object:
        return self.board.controls.buttons(), self.board.controls.order_note

    def paint(self, canvas: Canvas) -> None:
        board, controls = self.board, self.board.controls
        labels, seat = controls.labels, controls.near_seat
        x = canvas.spans(0, 0, [*name_spans(labels, seat, 26), Span("  "), *note_spans(labels, seat)])
        end = canvas.width - 1
        for label, action in reversed(controls.buttons() if board.can_focus else []):
            padded = label._replace(text=f" {canvas.say(label.text)} ")
            span = Span(f" {padded.text} ", "text", "panel") if label.tone == "text" else span_of(padded)
            start = canvas.right(end, 0, span)
            key = board.keys[action].press
            canvas.clickable(Region(start, 0, end - start, 1), partial(self.app.simulate_key, key), False, key)
            end = start - 2
        if controls.order_note and end - x > 4:
            canvas.text(x + 2, 0, fit(canvas.say(controls.order_note), end - x - 2), "accent")
