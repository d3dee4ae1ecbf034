"""A steady player: it makes the move that leaves its hand the least burden, and passes rather than spoil it."""

from random import Random

from jackhunt_tui.games.thirteen.bots.splitting import burden, power
from jackhunt_tui.games.thirteen.cards import top_card
from jackhunt_tui.games.thirteen.combos import combination, may_call, shape_of
from jackhunt_tui.games.thirteen.plays import Option, legal_plays
from jackhunt_tui.games.thirteen.tracker import rivals
from jackhunt_tui.games.thirteen.view import ThirteenView

_LEAD_WON = 1.0
_COST_OF_PASSING = 0.2
_URGENCY = 2.0
_FEEDING_THE_LAST_CARD = 3.0
_WHIM = 0.02
"""Moves this close in cost are equal, and chance picks among them."""


def normal_move(view: ThirteenView, rng: Random) -> Option:
    plays = legal_plays(view)
    if not plays:
        return 0, False
    if view.hand in plays:
        return view.hand, False
    fewest = min(view.counts[seat] for seat in rivals(view))
    costs = {play: _cost(view, play, fewest) for play in plays}
    if view.pile:
        costs[0] = burden(view.hand, view.rules) + _COST_OF_PASSING + _URGENCY / fewest
    best = min(costs, key=lambda play: costs[play] + _WHIM * rng.random())
    return best, may_call(best, view.pile, view.rules)


def _cost(view: ThirteenView, play: int, fewest: int) -> float:
    shape, rest = shape_of(play), view.hand ^ play
    assert shape is not None
    holds = power(shape, top_card(play) // 4, view.rules)
    cost = burden(rest, view.rules)
    if view.pile:
        cost -= _LEAD_WON * holds
    if combination(rest, view.rules):
        cost -= 4 * holds
    if play.bit_count() == fewest == 1:
        cost += _FEEDING_THE_LAST_CARD * (1 - top_card(play) / 52)
    return cost
