"""Makes Jack Hunt's picture for a phone, and takes its selection."""

from collections.abc import Sequence

from jackhunt_tui.games.jack_hunt.controls import JackHuntControls
from jackhunt_tui.games.jack_hunt.controls.tableau import face_name, tone, what_was_special
from jackhunt_tui.games.jack_hunt.phone.picture import (
    CornerPicture,
    JackHuntPicture,
    NamedCardPicture,
    OwnPawnPicture,
    PawnPicture,
    PaysPicture,
    RacerPicture,
)
from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, CORNERS, RANKS, TARGET, points
from jackhunt_tui.games.jack_hunt.rules.odds import chances
from jackhunt_tui.games.jack_hunt.rules.view import Card, Pawn
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import phrase, phrase_in
from jackhunt_tui.web.board import PhoneBoard
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import Button, GainPicture, LastDealPicture

_CORNER_NAMES = {corner: phrase("Corner {corner}", corner=corner) for corner in CORNERS}
_HEADS = phrase("Player"), phrase("Card and pawn"), phrase_in("column", "Points")
_WORDS = {
    "pays": phrase("This hand pays"),
    "down": phrase("face down"),
    "last": phrase("Last hand"),
    "straight": phrase("straight"),
    "hunt": phrase("hunt"),
    "straightButton": phrase_in("button", "Straight"),
    "huntButton": phrase_in("button", "Hunt"),
}


class JackHuntPhoneBoard(PhoneBoard[JackHuntControls]):
    """Jack Hunt's board on a phone. Its selection is a corner's number, then `straight` or `hunt`."""

    def picture(self) -> JackHuntPicture:
        tableau, scene = self.controls.tableau, self.game.scene
        in_hand, center = tableau.pawn_in_hand, tableau.center
        return JackHuntPicture(
            deal=scene.view.deals,
            target=TARGET,
            players=[self._racer(seat) for seat in range(len(scene.seats))],
            center=center and _card(center),
            center_label=phrase("Center: {card}", card=CARD_NAMES[center]) if center else "",
            corners=list(map(self._corner, CORNERS)),
            pawn=OwnPawnPicture(*self.players.fields(in_hand.seat), in_hand.forced) if in_hand else None,
            banner=tableau.banner(),
            last_hand=None if scene.you is None else self._outcome(scene.you),
            is_doubled=tableau.is_doubled,
            pays=center and _pays(center),
            words=_WORDS,
        )

    def buttons(self, buttons: Buttons) -> list[Button]:
        may_move = self.game.scene.may_move
        return [buttons.move("play", phrase("Place"), self.game.play if may_move else None, "lit")]

    def selection(self) -> list[str]:
        held = self.controls.tableau.held_pawn
        return [str(held.corner), "hunt" if held.reversed else "straight"] if held else []

    def select(self, selection: Sequence[str]) -> None:
        corner = next((corner for corner in CORNERS if str(corner) in selection), None)
        if not (corner and self.controls.tableau.pawn_in_hand):
            return
        self.game.gesture("pick", corner)
        held = self.controls.tableau.held_pawn
        if held and held.reversed != ("hunt" in selection):
            self.game.gesture("flip")

    def last_deal(self) -> LastDealPicture:
        outcomes = map(self._outcome, range(len(self.game.scene.seats)))
        hand = self.controls.tableau.last_hand
        notes = what_was_special(hand) if hand else []
        return LastDealPicture(_WORDS["last"], _HEADS, list(filter(None, outcomes)), notes)

    def _gain(self, seat: int) -> Line | None:
        gain = self.controls.tableau.gain(seat)
        return None if gain is None else _points(gain)

    def _outcome(self, seat: int) -> GainPicture | None:
        """How the last hand went for a seat, if it played in it."""
        gain = self._gain(seat)
        return GainPicture(self.players.names[seat], gain, self.controls.tableau.reason(seat)) if gain else None

    def _racer(self, seat: int) -> RacerPicture:
        tableau, scene = self.controls.tableau, self.game.scene
        tag, standing, to_move = tableau.tag(seat), tableau.standing(seat, brief=True), seat == scene.view.to_move
        notes = [standing if standing.text and not scene.absence(seat) else tag]  # there is room for one
        return RacerPicture(
            *self.players.fields(seat), seat == scene.you, notes, to_move, tableau.total(seat), self._gain(seat)
        )

    def _corner(self, corner: int) -> CornerPicture:
        card = self.controls.tableau.card_on(corner)
        pawns = [self._pawn(pawn) for pawn in self.controls.tableau.pawns_on(corner)]
        return CornerPicture(str(corner), _CORNER_NAMES[corner], card and _card(card), pawns)

    def _pawn(self, pawn: Pawn) -> PawnPicture:
        names, gain = self.game.scene.names, self._gain(pawn.seat) if self.controls.tableau.revealing else None
        label = phrase("{name}: {face}", name=names[pawn.seat], face=face_name(pawn))
        return PawnPicture(*self.players.fields(pawn.seat), pawn.reversed, label, gain)


def _points(gain: int) -> Line:
    return Line(signed(gain), tone(gain))


def _card(card: Card) -> NamedCardPicture:
    return NamedCardPicture(card, CARD_NAMES[card], card == "J")


def _pays(center: Card) -> PaysPicture:
    straight, hunt = ([_points(points(card, face, center)) for card in RANKS] for face in (False, True))
    return PaysPicture(RANKS, [str(chances(center)[card]) for card in RANKS], straight, hunt)
