"""What each card pays in this hand, the odds, and below them the hands played so far."""

from textual.geometry import Region, Size

from jackhunt_tui.games.jack_hunt.controls.tableau import Tableau, tone
from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, RANKS, points
from jackhunt_tui.games.jack_hunt.rules.odds import chances, expected_points
from jackhunt_tui.games.jack_hunt.rules.view import Card
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Figure, phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.cards import draw_named
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.kit.tokens import token

PAYOFFS_HEIGHT = 6
_LABEL_WIDTH = 9
_CARD = Size(9, 6)


def roomy_height(width: int) -> int:
    """The height that holds both averages and a gap, and the four cards where they fit."""
    has_cards = width > _LABEL_WIDTH + len(RANKS) * (_CARD.width + 1)
    return PAYOFFS_HEIGHT + 2 + (_CARD.height if has_cards else 0)


class Payoffs(Painted):
    """A table of points by card and face, with the chosen face lit."""

    def __init__(self, tableau: Tableau) -> None:
        super().__init__()
        self._tableau = tableau
        self._lit: bool | None = None

    def follow_pawn(self) -> None:
        """Redraws only if the other face is chosen now."""
        if self._lit != self._chosen_face():
            self.redraw()

    def _chosen_face(self) -> bool | None:
        return held.reversed if (held := self._tableau.held_pawn) else None

    def paint(self, canvas: Canvas) -> None:
        self._lit = self._chosen_face()
        canvas.heading(1, 0, canvas.width - 2, phrase("THIS HAND PAYS"))
        if center := self._tableau.center:
            self._paint_table(canvas, center)

    def _paint_table(self, canvas: Canvas, center: Card) -> None:
        column = (canvas.width - 1 - _LABEL_WIDTH) // len(RANKS)

        has_cards = column > _CARD.width and canvas.height > PAYOFFS_HEIGHT + _CARD.height
        top, inset = (_CARD.height, _CARD.width // 2 - 1) if has_cards else (0, 0)

        def row(y: int, label: Span, cells: list[Span]) -> None:
            canvas.spans(1, top + y, [label])
            for index, cell in enumerate(reversed(cells)):
                canvas.right(canvas.width - 1 - inset - index * column, top + y, cell)

        if has_cards:
            for index, card in enumerate(reversed(RANKS)):
                area = Region(canvas.width - 1 - _CARD.width - index * column, 1, *_CARD)
                draw_named(canvas, area, card, CARD_NAMES[card], "red" if card == "J" else "ink")
        else:
            row(1, Span(""), [Span(CARD_NAMES[card] if column > 5 else card, bold=True) for card in RANKS])
        hunt_label = phrase("hunt ×2") if self._tableau.is_doubled else phrase("hunt")
        for y, (label, face) in enumerate(((phrase("straight"), False), (hunt_label, True)), 2):
            chosen = self._lit == face
            pays = [points(card, face, center) for card in RANKS]
            canvas.text(0, top + y, "▸" if chosen else " ", "accent")
            row(y, Span(label, "accent" if chosen else "text"), [Span(signed(n), tone(n)) for n in pays])
        row(4, Span(phrase("chance"), "muted"), [Span(str(chances(center)[card]), "muted") for card in RANKS])
        straight, hunt = (float(expected_points(center, face)) for face in (False, True))
        if canvas.height > PAYOFFS_HEIGHT or not self._lit:
            row(5, Span(phrase("straight averages"), "muted"), [Span(Figure(f"{straight:+.2f}"), "muted")])
        if canvas.height > PAYOFFS_HEIGHT or self._lit:
            y = min(canvas.height - 1, PAYOFFS_HEIGHT)
            row(y, Span(phrase("a hunt averages"), "muted"), [Span(Figure(f"{hunt:+.2f}"), "muted")])


class PastHands(Painted):
    """The latest hands, newest first, with each seat's points."""

    def __init__(self, tableau: Tableau) -> None:
        super().__init__()
        self._tableau = tableau

    def paint(self, canvas: Canvas) -> None:
        names, hands = self._tableau.scene.names, self._tableau.past_hands(canvas.height - 3)
        canvas.heading(1, 0, canvas.width - 2, phrase("HANDS SO FAR"))
        if not hands:
            canvas.text(1, 1, phrase("No hand is finished yet."), "muted")
            return
        column = min(9, (canvas.width - 5) // len(names))
        ends = [canvas.width - 1 - column * (len(names) - 1 - seat) for seat in range(len(names))]
        for seat, end in enumerate(ends):
            canvas.right(end, 1, token(seat, names))
        for y, (number, gains) in enumerate(hands, 2):
            canvas.text(1, y, f"{number:>2}", "muted")
            for seat, (gain, hunted) in gains.items():
                canvas.right(ends[seat] - 1, y, Span(signed(gain), tone(gain), bold=hunted))
                canvas.text(ends[seat] - 1, y, phrase("h") if hunted else "", "accent")
        canvas.right(canvas.width - 1, len(hands) + 2, Span(phrase("h marks a hunt"), "muted"))
