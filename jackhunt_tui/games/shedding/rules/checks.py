"""The checks that a view from a host must pass in both games."""

from operator import attrgetter

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE
from jackhunt_tui.games.shedding.rules.combos import combination
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS, MIN_PLAYERS, SheddingView
from jackhunt_tui.text.phrases import phrase

_MOST_TURNS = MAX_PLAYERS * MAX_PLAYERS * HAND_SIZE
_CARDS = attrgetter("cards")
_SEATS = {players: frozenset((None, *range(players))) for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
_FAULTS = {
    "seats": phrase("The host sent a position with impossible seats."),
    "rounds": phrase("The host sent a position with impossible rounds."),
    "scores": phrase("The host sent a position with impossible scores."),
    "turns": phrase("The host sent a position with impossible turns."),
    "plays": phrase("The host sent a position with impossible plays."),
    "hands": phrase("The host sent a position with impossible hands."),
    "openings": phrase("The host sent a position with impossible openings."),
    "piles": phrase("The host sent a position with impossible piles."),
    "passes": phrase("The host sent a position with impossible passes."),
}


def require(holds: object, subject: str) -> None:
    """Checks a condition, and raises `ProtocolError` about the subject unless it holds."""
    if not holds:
        raise ProtocolError(_FAULTS[subject])


def check_seats(view: SheddingView) -> None:
    players = len(view.scores)
    are_counted = players in _SEATS and len(view.counts) == len(view.passed) == players
    require(are_counted and _SEATS[players].issuperset((view.seat, view.to_move, view.winner, view.pile_seat)), "seats")


def goes_on_from(view: SheddingView, before: SheddingView) -> bool:
    """Whether a view is of the round in play that `before` shows, with more turns after the same ones."""
    known = len(before.turns)
    is_same_round = before.deals == view.deals and before.rules == view.rules and before.to_move is not None
    return is_same_round and 0 < known < len(view.turns) and view.turns[:known] == before.turns


def check_cards(view: SheddingView, before: SheddingView | None) -> None:
    """Checks that the turns, the counts and the viewer's hand agree. `before` is a view that this one goes on from."""
    players = len(view.counts)
    require(len(view.turns) <= (_MOST_TURNS if view.deals else 0), "turns")
    known = before.turns if before else ()
    left = list(before.counts) if before else [HAND_SIZE if view.deals else 0] * players
    played = sum(map(_CARDS, known))
    for turn in view.turns[len(known) :]:
        require(0 <= turn.seat < players, "turns")
        if turn.cards:
            require(combination(turn.cards, view.rules) and not turn.cards & played, "plays")
            played |= turn.cards
            left[turn.seat] -= turn.cards.bit_count()
        else:
            require(played and not turn.effect, "turns")
    held = 0 if view.seat is None else left[view.seat]
    require(tuple(left) == view.counts and not view.hand & played and view.hand.bit_count() == held, "hands")
    if view.must_play:
        require(view.must_play == view.hand & -view.hand and not view.turns, "openings")
