"""A view, as the player to move thinks of it. Bots and hints start here."""

from typing import NamedTuple

from jackhunt_tui.errors import IllegalMove
from jackhunt_tui.games.jack_hunt.rules.moves import Placement, RacePlace, is_forced, open_moves
from jackhunt_tui.games.jack_hunt.rules.view import Card, JackHuntView
from jackhunt_tui.text.phrases import phrase


class Rival(NamedTuple):
    """Another player in this hand."""

    seat: int
    standing: RacePlace
    move: Placement | None
    """None if they place after me."""

    @property
    def reversed(self) -> bool:
        """The face they have played, or else the one they are likely to: straight unless forced."""
        return self.move.reversed if self.move else is_forced(self.standing.straights)


class Situation(NamedTuple):
    """The position, from the side of the player to move."""

    center: Card
    extra: bool
    me: RacePlace
    rivals: tuple[Rival, ...]
    """Only those who play this hand."""
    moves: list[Placement]

    @property
    def best_rival(self) -> Rival:
        """The rival with the highest total; among equals, one whose pawn can be seen."""
        return max(self.rivals, key=lambda rival: (rival.standing.total, rival.move is not None))

    def lead_over(self, rival: Rival) -> int:
        return self.me.total - rival.standing.total


def situation_of(view: JackHuntView) -> Situation:
    if view.seat is None or view.seat != view.to_move or view.center is None:
        raise IllegalMove(phrase("It is not your turn."))
    placed = {pawn.seat: Placement(pawn.corner, pawn.reversed) for pawn in view.pawns}
    standings = list(map(RacePlace, view.scores, view.straights))
    rivals = tuple(Rival(seat, standings[seat], placed.get(seat)) for seat in view.contenders if seat != view.seat)
    me = standings[view.seat]
    return Situation(view.center, view.extra, me, rivals, open_moves(me.straights))
