"""What lies on the table in one frame, and the pawn that the player is about to place."""

from dataclasses import dataclass

from jackhunt_tui.games.jack_hunt.rules import CARD_NAMES, CORNERS, is_forced, scored
from jackhunt_tui.games.jack_hunt.view import Card, Hand, JackHuntView, Pawn
from jackhunt_tui.ui.room.board import Scene


def tone(points: int) -> str:
    return "good" if points > 0 else "bad" if points < 0 else "muted"


def face_name(pawn: Pawn) -> str:
    return "forced hunt" if pawn.forced else "hunt" if pawn.reversed else "straight"


@dataclass
class Tableau:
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
    def held_pawn(self) -> Pawn | None:
        """The viewer's own, while it is theirs to place or they are getting it ready."""
        seat = self.view.seat
        if seat is None:
            return None
        is_due = seat in self.view.contenders and not (self.revealing or self.pawn_of(seat))
        if not (self.scene.may_move or (self.planning and is_due)):
            return None
        forced = is_forced(self.view.straights[seat])
        return Pawn(seat, self.corner, forced or self.flipped, forced)

    def card_on(self, corner: int) -> Card | None:
        turned = len(CORNERS) if self.scene.frame is None else self.scene.frame
        return self.revealing.corners[corner - 1] if self.revealing and corner <= turned else None

    def pawn_of(self, seat: int) -> Pawn | None:
        return next((pawn for pawn in self.pawns if pawn.seat == seat), None)

    def gain(self, seat: int) -> int | None:
        """In the hand being revealed once the seat's corner has turned, or else in the last hand."""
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

    def why(self, seat: int) -> str:
        """The card and the face behind `gain`."""
        assert self.last_hand
        pawn = next(pawn for pawn in self.last_hand.pawns if pawn.seat == seat)
        return f"{CARD_NAMES[self.last_hand.corners[pawn.corner - 1]]}, {face_name(pawn)}"
