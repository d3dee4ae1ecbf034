"""Jack Hunt's board: the race, the five cards with their pawns, and what this hand pays."""

from collections.abc import Sequence

from jackhunt_tui.games.jack_hunt.rules.odds import chances
from jackhunt_tui.games.jack_hunt.rules.play import CARD_NAMES, CORNERS, RANKS, TARGET, points, scored
from jackhunt_tui.games.jack_hunt.rules.view import Card, Hand, Pawn, hands_finished
from jackhunt_tui.games.jack_hunt.controls import PawnControls
from jackhunt_tui.games.jack_hunt.controls.tableau import face_name, tone
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined, phrase
from jackhunt_tui.web.blocks import Block, paragraph, table
from jackhunt_tui.web.board import Board, Part, player
from jackhunt_tui.web.buttons import Button, Buttons

_FACES = {"straight": phrase("straight"), "hunt": phrase("hunt")}
_CORNER_NAMES = {corner: phrase("Corner {corner}", corner=corner) for corner in CORNERS}
_LAST_HAND = phrase("Last hand")
_WORDS = {
    "flip": phrase("Flip"),
    "pays": phrase("This hand pays"),
    "down": phrase("face down"),
    "last": _LAST_HAND,
    **_FACES,
}


class PawnBoard(Board[PawnControls]):
    """Its selection is a corner's number, then `straight` or `hunt`."""

    def picture(self, buttons: Buttons) -> Part:
        tableau, scene = self.controls.tableau, self.game.scene
        in_hand, center = tableau.pawn_in_hand, tableau.center
        return {
            "kind": "pawns",
            "deal": scene.view.deals,
            "target": TARGET,
            "players": [self._player(seat) for seat in range(len(scene.seats))],
            "center": center and _card(center) | {"label": phrase("Center: {card}", card=CARD_NAMES[center])},
            "corners": list(map(self._corner, CORNERS)),
            "pawn": in_hand and player(scene.names, in_hand.seat) | {"forced": in_hand.forced},
            "banner": tableau.banner(),
            "lastHand": None if tableau.revealing or scene.you is None else self._outcome(scene.you),
            "isDoubled": tableau.is_doubled,
            "pays": center and _pays(center),
            "words": _WORDS,
        }

    def buttons(self, buttons: Buttons) -> list[Button]:
        may_move = self.game.scene.may_move
        return [buttons.move("play", phrase("Place"), self.game.enter if may_move else None, "lit")]

    def selection(self) -> list[str]:
        held = self.controls.tableau.held_pawn
        return [str(held.corner), "hunt" if held.reversed else "straight"] if held else []

    def select(self, selection: Sequence[str]) -> None:
        corner = next((corner for corner in CORNERS if str(corner) in selection), None)
        if corner:
            self.game.gesture("pick", corner)
        held = self.controls.tableau.held_pawn
        if corner and held and held.reversed != ("hunt" in selection):
            self.game.gesture("flip")

    def last_deal(self) -> Part:
        names = self.game.scene.names
        outcomes = [(name, self._outcome(seat)) for seat, name in enumerate(names)]
        return {"heading": _LAST_HAND, "rows": [{"name": name, **outcome} for name, outcome in outcomes if outcome]}

    def log(self) -> list[Block]:
        scene = self.game.scene
        if not scene.view.history:
            return [paragraph(phrase("No hand is finished yet."), "muted")]
        first = hands_finished(scene.view) - len(scene.view.history) + 1
        rows = [_sheet_row(number, hand) for number, hand in enumerate(scene.view.history, first)]
        legend = phrase("Each hand's center and corners, then ↑ straight or ↓ hunt, points and total.")
        names = [fit(name, 7 if len(scene.names) <= 4 else 4) for name in scene.names]  # six columns in 360 pixels
        return [paragraph(legend, "muted"), table(rows, [phrase("Hand"), phrase("Cards"), *names])]

    def _outcome(self, seat: int) -> Part | None:
        """Of the last hand, if the seat played in it."""
        tableau = self.controls.tableau
        gain = tableau.gain(seat)
        return None if gain is None else {"gain": Line(signed(gain), tone(gain)), "why": tableau.why(seat)}

    def _player(self, seat: int) -> Part:
        tableau, scene = self.controls.tableau, self.game.scene
        gain = tableau.gain(seat)
        return player(scene.names, seat) | {
            "you": seat == scene.you,
            "toMove": seat == scene.view.to_move,
            "total": tableau.total(seat),
            "gain": None if gain is None else Line(signed(gain), tone(gain)),
            "notes": [tableau.tag(seat), tableau.standing(seat, brief=True)],
        }

    def _corner(self, corner: int) -> Part:
        card = self.controls.tableau.card_on(corner)
        pawns = [self._pawn(pawn) for pawn in self.controls.tableau.pawns_on(corner)]
        return {"number": str(corner), "label": _CORNER_NAMES[corner], "face": card and _card(card), "pawns": pawns}

    def _pawn(self, pawn: Pawn) -> Part:
        tableau, names = self.controls.tableau, self.game.scene.names
        gain = tableau.gain(pawn.seat) if tableau.revealing else None
        return player(names, pawn.seat) | {
            "hunts": pawn.reversed,
            "label": phrase("{name}: {face}", name=names[pawn.seat], face=face_name(pawn)),
            "gain": None if gain is None else Line(signed(gain), tone(gain)),
        }


def _card(card: Card) -> Part:
    return {"rank": card, "name": CARD_NAMES[card], "isPrize": card == "J"}


def _pays(center: Card) -> Part:
    rows = {
        face: [Line(signed(pay), tone(pay)) for pay in (points(card, face == "hunt", center) for card in RANKS)]
        for face in _FACES
    }
    return {"ranks": RANKS, "chances": [str(chances(center)[card]) for card in RANKS], **rows}


def _sheet_row(number: int, hand: Hand) -> list[str | Line]:
    cells: list[str | Line] = [Line(phrase("out"), "muted")] * len(hand.totals)
    for pawn in hand.pawns:
        gain = scored(hand, pawn)
        text = Joined([f"{'↓' if pawn.reversed else '↑'}{signed(gain)}", f"({hand.totals[pawn.seat]})"])
        cells[pawn.seat] = Line(text, tone(gain))
    return [Line(str(number), "muted"), f"{hand.center} {''.join(hand.corners)}", *cells]
