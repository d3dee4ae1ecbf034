"""The bot of the deal of the day. It counts in whole numbers and has no whim, so it moves alike on every system.

Any change to it gives two versions different games on one date. That is why it shares no judgment with `normal`.
"""

from functools import lru_cache

from jackhunt_tui.games.shedding.rules.cards import lowest_card, top_card
from jackhunt_tui.games.shedding.rules.combos import LADDER, shape_of
from jackhunt_tui.games.shedding.rules.plays import leads, legal_plays
from jackhunt_tui.games.shedding.rules.tracker import rivals
from jackhunt_tui.games.shedding.rules.view import PlayRules, SheddingView

_TROUBLE = {
    1: (10, 10, 10, 10, 10, 10, 10, 9, 8, 7, 5, 1, -8),
    2: (10, 10, 10, 10, 10, 9, 8, 7, 6, 4, 1, -3, -8),
    3: (9, 9, 9, 8, 8, 7, 6, 4, 3, 1, -1, -4, -8),
}
"""How hard a play is to be rid of, by its cards (three for more) and its top rank. One that wins the lead helps."""
_BOMB_TROUBLE = -7
_PASSING, _URGENCY, _A_CARD_LED, _FEEDING = 1, 17, 2, 2


def steady_play(view: SheddingView) -> int:
    """The play that leaves the least trouble, or 0 to pass."""
    plays = legal_plays(view)
    if view.hand in plays:
        return view.hand
    fewest = min(view.counts[seat] for seat in rivals(view))
    costs = {play: _cost(view, play, fewest) for play in plays}
    if view.pile:
        costs[0] = _least_trouble(view.hand, view.rules) + _PASSING + _URGENCY // fewest
    return min(costs, key=lambda play: (costs[play], play))


def _cost(view: SheddingView, play: int, fewest: int) -> int:
    rest, rank, strength = view.hand ^ play, top_card(play) // 4, 10 - _trouble(play)
    cost = _least_trouble(rest, view.rules) + rank // 4
    cost -= strength // 4 if view.pile else _A_CARD_LED * play.bit_count()
    if rest in leads(rest, view.rules):
        cost -= strength
    return cost + _FEEDING * (12 - rank) * (play.bit_count() == fewest == 1)


def _trouble(play: int) -> int:
    return _BOMB_TROUBLE if shape_of(play) in LADDER else _TROUBLE[min(3, play.bit_count())][top_card(play) // 4]


@lru_cache(maxsize=8192)
def _least_trouble(hand: int, rules: PlayRules) -> int:
    if not hand:
        return 0
    firsts = {shape_of(play): play for play in sorted(leads(hand, rules, 1 << (lowest_card(hand) & ~3)), reverse=True)}
    return min(_trouble(play) + _least_trouble(hand ^ play, rules) for play in firsts.values())
