"""A view from a host is checked here before any bot, widget or sentence relies on it."""

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.games.thirteen.cards import HAND_SIZE
from jackhunt_tui.games.thirteen.combos import combination, effect_of
from jackhunt_tui.games.thirteen.view import ThirteenView

MIN_PLAYERS, MAX_PLAYERS = 2, 4
_MOST_TURNS = MAX_PLAYERS * MAX_PLAYERS * HAND_SIZE


def check_view(view: ThirteenView) -> None:
    _check_seats(view)
    _check_score(view)
    _check_cards(view)
    _check_pile(view)


def _require(holds: object, subject: str) -> None:
    if not holds:
        raise ProtocolError(f"The host sent a position with impossible {subject}.")


def _check_seats(view: ThirteenView) -> None:
    players = len(view.scores)
    _require(MIN_PLAYERS <= players <= MAX_PLAYERS and len(view.counts) == len(view.passed) == players, "seats")
    named = (view.seat, view.to_move, view.winner, view.pile_seat)
    _require(all(seat is None or 0 <= seat < players for seat in named), "seats")


def _check_score(view: ThirteenView) -> None:
    won = view.round_winners
    in_play = view.to_move is not None
    # A tie-break ends at the latest when every seat has drawn level and one more round is won.
    _require(view.deals == len(won) + in_play <= 2 * view.rules.rounds + 1, "rounds")
    _require(sum(view.scores) == len(won), "scores")
    _require(all(score == won.count(seat) for seat, score in enumerate(view.scores)), "scores")
    _require(view.winner is None or (won and not in_play), "scores")


def _check_cards(view: ThirteenView) -> None:
    players = len(view.counts)
    _require(len(view.turns) <= (_MOST_TURNS if view.deals else 0), "turns")
    left = [HAND_SIZE if view.deals else 0] * players
    played = 0
    for turn in view.turns:
        _require(0 <= turn.seat < players, "turns")
        if turn.cards:
            _require(combination(turn.cards, view.rules) and not turn.cards & played, "plays")
            played |= turn.cards
            left[turn.seat] -= turn.cards.bit_count()
        else:
            _require(played and not turn.effect, "turns")
    _require(tuple(left) == view.counts and not view.hand & played, "hands")
    _require(view.hand.bit_count() == (0 if view.seat is None else left[view.seat]), "hands")
    if view.to_move is None and view.deals:
        _require([hand.bit_count() for hand in view.shown] == left and not left[view.round_winners[-1]], "hands")
    else:
        _require(not view.shown and (all(left) or not view.deals), "hands")
    if view.must_play:
        _require(view.must_play == view.hand & -view.hand and not view.turns, "openings")


def _check_pile(view: ThirteenView) -> None:
    if not view.pile:
        _require(view.pile_seat is None and not view.called and not any(view.passed), "piles")
        return
    last_play = next((turn for turn in reversed(view.turns) if turn.cards), None)
    _require(last_play and (last_play.cards, last_play.seat) == (view.pile, view.pile_seat), "piles")
    if view.to_move is not None and view.pile_seat is not None:
        shape = combination(view.pile, view.rules)
        _require(shape and effect_of(shape, view.rules) != "bomb" and (shape.is_run or not view.called), "piles")
        _require(view.to_move != view.pile_seat, "turns")
        _require(not view.passed[view.to_move] and not view.passed[view.pile_seat], "passes")
