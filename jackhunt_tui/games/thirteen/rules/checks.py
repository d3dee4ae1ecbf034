"""A view from a host is checked here before any bot, widget or sentence relies on it."""

from operator import attrgetter

from jackhunt_tui.games.shedding.rules.checks import check_cards, check_seats, goes_on_from, require
from jackhunt_tui.games.shedding.rules.combos import combination, effect_of
from jackhunt_tui.games.thirteen.rules.view import ThirteenView

_CARDS = attrgetter("cards")
_SCORE = attrgetter("scores", "winner", "round_winners")


def check_view(view: ThirteenView, before: ThirteenView | None = None) -> None:
    check_seats(view)
    if not (before and goes_on_from(view, before)):
        before = None
    if not (before and view.to_move is not None and _SCORE(view) == _SCORE(before)):
        _check_score(view)
    check_cards(view, before)
    _check_shown(view)
    _check_pile(view)


def _check_score(view: ThirteenView) -> None:
    won = view.round_winners
    in_play = view.to_move is not None
    # A tie-break ends at the latest when every seat has drawn level and one more round is won.
    require(view.deals == len(won) + in_play, "rounds")
    require(not view.rules.rounds or view.deals <= 2 * view.rules.rounds + 1, "rounds")
    require(sum(view.scores) == len(won), "scores")
    require(view.scores == tuple(map(won.count, range(len(view.scores)))), "scores")
    require(view.winner is None or (won and not in_play), "scores")


def _check_shown(view: ThirteenView) -> None:
    left = view.counts
    if view.to_move is None and view.deals:
        require(tuple(map(int.bit_count, view.shown)) == left and not left[view.round_winners[-1]], "hands")
    else:
        require(not view.shown and (all(left) or not view.deals), "hands")


def _check_pile(view: ThirteenView) -> None:
    if not view.pile:
        require(view.pile_seat is None and not view.called and not any(view.passed), "piles")
        return
    last_play = next(filter(_CARDS, reversed(view.turns)), None)
    require(last_play and (last_play.cards, last_play.seat) == (view.pile, view.pile_seat), "piles")
    if view.to_move is not None and view.pile_seat is not None:
        shape = combination(view.pile, view.rules)
        require(shape and effect_of(shape, view.rules) != "bomb" and (shape.is_run or not view.called), "piles")
        require(view.to_move != view.pile_seat, "turns")
        require(not view.passed[view.to_move] and not view.passed[view.pile_seat], "passes")
