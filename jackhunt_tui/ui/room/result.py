"""Draws the end of a game: the winner, the scores, and a menu of what next."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from textual.geometry import Region, Size

from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.room.result import Placing, headline, placings, ranks, tonight, verdict, who_is_next
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import DOUBLE, Canvas, Span
from jackhunt_tui.ui.kit.letters import draw_large
from jackhunt_tui.ui.kit.menu import Menu, Panel
from jackhunt_tui.ui.kit.pieces import draw_piece
from jackhunt_tui.ui.kit.tokens import token
from jackhunt_tui.ui.room.board import span_of
from jackhunt_tui.ui.room.confetti import paint_confetti
from jackhunt_tui.ui.room.podium import LEAST_PODIUM, TALLEST_PODIUM, paint_podium

_WIDTH, _WIDEST, _MENU_WIDTH = 76, 120, 22
_PIECE = Size(5, 4)
_COLUMN = 9
_CONFETTI_FRAMES, _CONFETTI_SECONDS = 16, 0.09


class _ResultAreas(NamedTuple):
    """Where each part of the result stands. The podium is empty in a low window."""

    heading: Region
    podium: Region
    card: Region


class Result(Panel):
    """The result of a game, with confetti for whoever won it here."""

    ground = "felt"

    def __init__(self, scene: Scene[Any], score_label: str, client: Client) -> None:
        super().__init__(Menu())
        self._scene, self._score_label, self._client = scene, score_label, client
        self._is_ours = False
        self._frame = 0

    def show(self, scene: Scene[Any], is_ours: bool, rows: Sequence[Row]) -> None:
        """Shows a result. `is_ours`: whether the winner sits at this keyboard."""
        self._scene, self._is_ours = scene, is_ours
        at_the_top = not self.menu.highlighted
        self.menu.show(rows)
        if at_the_top:  # the record comes late and adds a row, which must not leave the highlight on Leave
            self.menu.highlighted = 0
        self.redraw()

    def on_show(self) -> None:
        self.menu.highlighted = 0
        if self._is_ours and self.app.animates:
            self.set_interval(_CONFETTI_SECONDS, self._fall, repeat=_CONFETTI_FRAMES)

    def menu_area(self, size: Size) -> Region:
        card = self._areas(size).card
        return Region(card.right - _MENU_WIDTH - 2, card.y + 2, _MENU_WIDTH, card.height - 3)

    def paint(self, canvas: Canvas) -> None:
        scene, (heading, podium, card) = self._scene, self._areas(canvas.region.size)
        rows = placings(scene, self._client)
        if self._is_ours:
            paint_confetti(canvas, [area.grow((0, 1, 0, 1)) for area in (heading, card)], self._frame)
        canvas.box(canvas.region, "border")
        words, double = headline(scene, self._is_ours), _has_room_for_double(canvas.region.size)
        draw_large(canvas, canvas.width // 2, heading.y, words, "accent" if self._is_ours else "text", double)
        canvas.centered(heading.bottom - 1, span_of(Line(verdict(scene), "mark")))
        if podium:
            paint_podium(
                canvas, podium, scene.names, [(row.seat, at) for row, at in zip(rows, ranks(rows), strict=True)]
            )
        else:
            for x in (heading.x, heading.right - _PIECE.width):
                draw_piece(canvas, Region(x, heading.y, *_PIECE), scene.view.winner, scene.names)
        canvas.box(card, "border", "bg", DOUBLE)
        scores = Region(card.x + 2, card.y + 1, card.width - _MENU_WIDTH - 6, card.height - 2)
        self._paint_standings(canvas, scores, rows)
        if next_up := who_is_next(self._client):
            canvas.centered(card.bottom, Span(f" {fit(canvas.say(next_up), card.width - 2)} ", "accent"))

    def _paint_standings(self, canvas: Canvas, area: Region, rows: Sequence[Placing]) -> None:
        scene, has_points = self._scene, any(row.points for row in rows)

        def columns(y: int, score: Span, won: Span, points: Span) -> int:
            cells = [score, won, points] if has_points else [score, won]
            starts = [canvas.right(area.right - _COLUMN * place, y, cell) for place, cell in enumerate(reversed(cells))]
            return starts[-1]

        columns(area.y, *(Span(label, "muted") for label in (self._score_label, phrase("wins"), phrase("tonight"))))
        for y, (row, rank) in enumerate(zip(rows, ranks(rows), strict=True), area.y + 1):
            score = Span(str(row.score), "bad" if row.score < 0 else "text", bold=True)
            end = columns(y, score, Span(tonight(row), "accent" if row.wins else "muted"), Span(row.points))
            again = Span(f" · {canvas.say(phrase('again'))}" if row.is_ready else "", "good")
            name = fit(scene.names[row.seat], end - area.x - 8 - canvas.width_of([again]))
            named = Span(f" {name}", "accent" if row.won else "text", bold=row.won)
            x = canvas.spans(area.x, y, [Span(f"{rank} ", "muted"), token(row.seat, scene.names), named, again])
            if end - x > _COLUMN:  # leads the eye across to the score
                canvas.text(x + 1, y, "·" * (end - x - 2), "line")

    def _fall(self) -> None:
        self._frame += 1
        self.redraw()

    def _areas(self, size: Size) -> _ResultAreas:
        """Lays the result out. Spare height goes to a podium, which stands on the card."""
        height, double = max(len(self.menu.rows), len(self._scene.seats), 3) + 3, _has_room_for_double(size)
        above = 7 if double else 5
        spare = size.height - above - height - 6
        podium = min(spare, TALLEST_PODIUM) if spare >= LEAST_PODIUM else 0
        width, letters = min(max(_WIDTH, size.width - 24), _WIDEST), 98 if double else 68
        heading = Region((size.width - letters) // 2, (size.height - above - podium - height - 1) // 2, letters, above)
        stage = Region((size.width - width) // 2, heading.bottom + 1, width, podium)
        return _ResultAreas(heading, stage, Region(stage.x, stage.bottom, width, height))


def _has_room_for_double(size: Size) -> bool:
    return size.width >= 100 and size.height >= 24
