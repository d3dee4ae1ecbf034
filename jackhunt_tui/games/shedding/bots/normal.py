"""A steady player: it makes the move that leaves its hand the least burden, and passes rather than spoil it."""

from collections.abc import Iterable
from random import Random

from jackhunt_tui.games.shedding.bots.endgame import settled_move
from jackhunt_tui.games.shedding.bots.splitting import burden, power
from jackhunt_tui.games.shedding.rules.cards import top_card
from jackhunt_tui.games.shedding.rules.combos import combination, may_call, shape_of
from jackhunt_tui.games.shedding.rules.plays import Option, legal_plays
from jackhunt_tui.games.shedding.rules.tracker import rivals
from jackhunt_tui.games.shedding.rules.view import SheddingView

_LEAD_WON = 0.5
_CARD_SHED = 0.2
_COST_OF_PASSING = 0.1
_URGENCY = 1.7
_HEIGHT = 0.3
_ENDGAME = 2.0
_FEEDING_THE_LAST_CARD = 3.0
_WHIM = 0.02
"""Moves this close in cost are equal, and chance picks among them."""


def normal_move(view: SheddingView, rng: Random) -> Option:
    plays = legal_plays(view)
    if move := settled_move(view, plays):
        return move
    costs = move_costs(view, plays)
    best = min(costs, key=lambda play: costs[play] + _WHIM * rng.random())
    return best, may_call(best, view.pile, view.rules)


def move_costs(view: SheddingView, plays: Iterable[int]) -> dict[int, float]:
    """The cost of each of these plays and, where it is allowed, of a pass."""
    fewest = min(view.counts[seat] for seat in rivals(view))
    costs = {play: _cost(view, play, fewest) for play in plays}
    if view.pile:
        costs[0] = burden(view.hand, view.rules) + _COST_OF_PASSING + _URGENCY / fewest
    return costs


def _cost(view: SheddingView, play: int, fewest: int) -> float:
    shape, rest = shape_of(play), view.hand ^ play
    assert shape is not None
    holds = power(shape, top_card(play) // 4, view.rules)
    cost = burden(rest, view.rules) + _HEIGHT * top_card(play) / 52
    cost -= _LEAD_WON * holds if view.pile else _CARD_SHED * play.bit_count()
    if combination(rest, view.rules):
        cost -= _ENDGAME * holds
    if play.bit_count() == fewest == 1:
        cost += _FEEDING_THE_LAST_CARD * (1 - top_card(play) / 52)
    return cost
