"""Jack Hunt's log as a score sheet: a row a hand, a column a player."""

from jackhunt_tui.games.jack_hunt.controls import JackHuntControls
from jackhunt_tui.games.jack_hunt.controls.tableau import reason, tone, what_was_special
from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, scored
from jackhunt_tui.games.jack_hunt.rules.view import Hand, hands_finished
from jackhunt_tui.present.play.blocks import Block, Grid, Heading, Paragraph, Run, grid
from jackhunt_tui.present.play.panels import Panels
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Joined, phrase, phrase_in

_CARDS_WIDTH, _PLAYERS_WIDTH, _WIDEST_PLAYER = 13, 60, 15
_LEGEND = phrase("Center card and corners, then: corner (h marks a hunt), points, total")
_HEADS = (phrase("Player"), phrase("Corner"), phrase("Card and pawn"), phrase_in("column", "Points"), phrase("Total"))


class JackHuntPanels(Panels[JackHuntControls]):
    """Jack Hunt's panels. A phone has no room for a column a player, so it has a table for each hand."""

    def log(self) -> list[Block]:
        history, names = self.view.history, self.names
        if not history:
            return [Paragraph(phrase("No hand is finished yet."), "muted" if self.controls.by_touch else "text")]
        hands = list(enumerate(history, hands_finished(self.view) - len(history) + 1))
        if self.controls.by_touch:
            return [block for number, hand in hands for block in self._account(number, hand)]
        rows = [
            [*self._cards(number, hand), *(self._score(hand, seat) for seat in range(len(names)))]
            for number, hand in hands
        ]
        widths = [_CARDS_WIDTH, *[min(_WIDEST_PLAYER, _PLAYERS_WIDTH // len(names)) - 1] * len(names)]
        sheet = Grid(rows, [Joined([" ", phrase("Hand Cards")], ""), *names], widths)
        notes = [Paragraph(phrase("x marks an extra hand."), "muted")] if any(hand.extra for hand in history) else []
        return [Paragraph(_LEGEND, "muted"), sheet, *notes]

    def _account(self, number: int, hand: Hand) -> list[Block]:
        rows = [
            (
                self.names[pawn.seat],
                str(pawn.corner),
                reason(hand, pawn),
                Line(signed(scored(hand, pawn)), tone(scored(hand, pawn))),
                str(hand.totals[pawn.seat]),
            )
            for pawn in hand.pawns
        ]
        heading = phrase("Hand {number}: {card} in the center", number=number, card=CARD_NAMES[hand.center])
        return [Heading(heading), *(Paragraph(note, "muted") for note in what_was_special(hand)), grid(rows, _HEADS)]

    def _cards(self, number: int, hand: Hand) -> list[list[Run]]:
        corners = "".join(hand.corners)
        center = Run(hand.center, "bad" if hand.center == "J" else "text", True)
        return [[Run(f"{number:>4}{'x' if hand.extra else ' '} ", "muted"), center, Run(f" {corners} ")]]

    def _score(self, hand: Hand, seat: int) -> list[Run]:
        pawn = next((pawn for pawn in hand.pawns if pawn.seat == seat), None)
        if pawn is None:
            return [Run(phrase("out"), "muted")]
        gain, total = scored(hand, pawn), hand.totals[seat]
        place = Joined([str(pawn.corner), phrase("h") if pawn.reversed else " "], "")
        return [Run(place, "muted"), Run(f"{signed(gain):>3}", tone(gain)), Run(f"{total:>4}", is_bold=True)]
