"""What lies on the table in one frame, and the pawn that the player is about to place."""

from msgspec import Struct

from jackhunt_tui.games.jack_hunt.rules.moves import CARD_NAMES, CORNERS, MAX_STRAIGHTS, TARGET, is_forced, scored
from jackhunt_tui.games.jack_hunt.rules.view import Card, Hand, JackHuntView, Pawn, hands_finished
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import all_of, phrase, plural


def tone(points: int) -> str:
    return "good" if points > 0 else "bad" if points < 0 else "muted"


def face_name(pawn: Pawn) -> str:
    return phrase("forced hunt") if pawn.forced else phrase("hunt") if pawn.reversed else phrase("straight")


def reason(hand: Hand, pawn: Pawn) -> str:
    """Why a pawn scored what it did: `Ace, hunt, doubled`."""
    card = CARD_NAMES[hand.corners[pawn.corner - 1]]
    if pawn.reversed and hand.center == "J":
        return phrase("{card}, {face}, doubled", card=card, face=face_name(pawn))
    return phrase("{card}, {face}", card=card, face=face_name(pawn))


def what_was_special(hand: Hand) -> list[str]:
    """Explains a finished hand's doubling, and why it was played if it was an extra one."""
    doubled = phrase("A Jack lay in the center, so hunts counted double.")
    extra = phrase("Several had reached {target}, so they played an extra hand for the highest total.", target=TARGET)
    return [*([extra] if hand.extra else []), *([doubled] if hand.center == "J" else [])]


class Tableau(Struct):
    """The cards, pawns and totals of a scene, as far as its reveal has come."""

    scene: Scene[JackHuntView]
    corner: int = 1
    flipped: bool = False
    planning: bool = False
    """The player has begun to choose before their turn."""

    @property
    def view(self) -> JackHuntView:
        return self.scene.view

    @property
    def last_hand(self) -> Hand | None:
        return self.view.history[-1] if self.view.history else None

    @property
    def revealing(self) -> Hand | None:
        return self.last_hand if self.view.center is None else None

    @property
    def center(self) -> Card | None:
        return self.revealing.center if self.revealing else self.view.center

    @property
    def pawns(self) -> tuple[Pawn, ...]:
        return self.revealing.pawns if self.revealing else self.view.pawns

    @property
    def pawn_in_hand(self) -> Pawn | None:
        """The viewer's own pawn, from the deal until it is placed."""
        seat = self.view.seat
        if seat is None or seat not in self.view.contenders or self.view.center is None or self.pawn_of(seat):
            return None
        forced = is_forced(self.view.straights[seat])
        return Pawn(seat, self.corner, forced or self.flipped, forced)

    @property
    def held_pawn(self) -> Pawn | None:
        """The pawn in hand, while it is the viewer's turn or they are getting it ready."""
        return self.pawn_in_hand if self.scene.may_move or self.planning else None

    @property
    def finders(self) -> list[Pawn]:
        """The hunting pawns under which a Jack has turned up, by corner."""
        return [
            pawn for corner in CORNERS if self.card_on(corner) == "J" for pawn in self.pawns_on(corner) if pawn.reversed
        ]

    def pawns_on(self, corner: int) -> list[Pawn]:
        return [pawn for pawn in self.pawns if pawn.corner == corner]

    def card_on(self, corner: int) -> Card | None:
        turned = len(CORNERS) if self.scene.frame is None else self.scene.frame
        return self.revealing.corners[corner - 1] if self.revealing and corner <= turned else None

    def pawn_of(self, seat: int) -> Pawn | None:
        return next((pawn for pawn in self.pawns if pawn.seat == seat), None)

    def gain(self, seat: int) -> int | None:
        """A seat's points in the hand being revealed, once its corner has turned, or else in the last hand."""
        hand = self.last_hand
        pawn = next((pawn for pawn in hand.pawns if pawn.seat == seat), None) if hand else None
        if not (hand and pawn) or (self.revealing and not self.card_on(pawn.corner)):
            return None
        return scored(hand, pawn)

    def total(self, seat: int) -> int:
        pawn = self.pawn_of(seat)
        if self.revealing and pawn and not self.card_on(pawn.corner):
            return self.view.scores[seat] - scored(self.revealing, pawn)
        return self.view.scores[seat]

    def card_scored(self, seat: int) -> str:
        """The name of the card behind `gain`."""
        assert self.last_hand
        return CARD_NAMES[self.last_hand.corners[self._last_pawn(seat).corner - 1]]

    def why(self, seat: int) -> str:
        """The card and the face behind `gain`."""
        return phrase("{card}, {face}", card=self.card_scored(seat), face=face_name(self._last_pawn(seat)))

    def reason(self, seat: int) -> str:
        """The same, and the doubling if there was one."""
        assert self.last_hand
        return reason(self.last_hand, self._last_pawn(seat))

    def _last_pawn(self, seat: int) -> Pawn:
        assert self.last_hand
        return next(pawn for pawn in self.last_hand.pawns if pawn.seat == seat)

    def past_hands(self, most: int) -> list[tuple[int, dict[int, tuple[int, bool]]]]:
        """The hands that are fully revealed, newest first: each one's number and, by seat, its points and face."""
        hands = enumerate(reversed(self.view.history[-most - 1 :]))
        return [
            (hands_finished(self.view) - age, {pawn.seat: (scored(hand, pawn), pawn.reversed) for pawn in hand.pawns})
            for age, hand in hands
            if age or self.scene.frame is None
        ][:most]

    def banner(self) -> Line | None:
        """What is special about this moment, if anything is."""
        if finders := self.finders:
            names, points = [fit(self.scene.names[pawn.seat], 12) for pawn in finders], self.gain(finders[0].seat) or 0
            if [pawn.seat for pawn in finders] == [self.scene.you]:
                return Line(phrase("★ You find the Jack! {points} ★", points=signed(points)), "mark")
            if len(names) > 2:
                return Line(
                    plural("★ {count} hunter finds the Jack! ★", "★ {count} hunters find the Jack! ★", len(names)),
                    "mark",
                )
            return Line(
                plural("★ {names} finds the Jack! ★", "★ {names} find the Jack! ★", len(names), names=all_of(names)),
                "mark",
            )
        if self.is_doubled and self.is_extra_hand:
            return Line(phrase("EXTRA HAND, AND HUNTS COUNT DOUBLE"), "alarm")
        if self.is_doubled:
            return Line(phrase("JACK IN THE CENTER: HUNTS COUNT DOUBLE"), "alarm")
        return Line(phrase("EXTRA HAND: THE HIGHEST TOTAL WINS"), "mark") if self.is_extra_hand else None

    @property
    def is_extra_hand(self) -> bool:
        return self.revealing.extra if self.revealing else self.view.extra

    @property
    def is_doubled(self) -> bool:
        return self.center == "J"

    def plays_this_hand(self, seat: int) -> bool:
        return self.pawn_of(seat) is not None if self.revealing else seat in self.view.contenders

    def tag(self, seat: int) -> Line:
        """What stands after a seat's name."""
        if absence := self.scene.absence(seat):
            return Line(absence, "bad")
        return Line(phrase("you") if seat == self.scene.you else "", "muted")

    def standing(self, seat: int, brief: bool = False) -> Line:
        """What a seat's pawn found or, during a hand, how near the seat is to a forced hunt."""
        pawn, straights = self.pawn_of(seat), self.view.straights[seat]
        if not self.plays_this_hand(seat):
            return Line(phrase("sits out") if brief else phrase("sits this hand out"), "muted")
        if self.revealing and pawn:
            if self.card_on(pawn.corner) is None:
                return Line("")
            return Line(
                self.card_scored(seat) if brief else self.why(seat), "accent" if pawn in self.finders else "text"
            )
        if pawn and pawn.reversed:
            return Line(phrase("hunting"), "muted")
        if straights == MAX_STRAIGHTS:
            return Line(phrase("must hunt"), "alarm")
        if straights == MAX_STRAIGHTS - 1 and pawn:
            return Line(phrase("hunts next") if brief else phrase("must hunt next hand"), "accent")
        if straights == MAX_STRAIGHTS - 1:
            return Line(phrase("hunt soon") if brief else phrase("1 straight play left"), "muted")
        return Line("")
