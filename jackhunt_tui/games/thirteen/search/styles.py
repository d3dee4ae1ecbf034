"""How a seat plays in a playout: eagerly, which is exactly `greedy`, or carefully, keeping its combinations whole.

Both make the cheapest play that they can. A careful seat only looks at fewer of its cards.
"""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.thirteen.cards import DECK, RANKS
from jackhunt_tui.games.thirteen.search import cheapest
from jackhunt_tui.games.thirteen.search.masks import (
    Flags,
    Masks,
    above,
    count,
    either,
    highest,
    in_threes,
    lowest,
    ranks_of,
    run_ends,
    spares,
)
from jackhunt_tui.games.thirteen.view import HouseRules


def _below(*ranks: str) -> Masks:
    return np.array([(1 << 4 * RANKS.index(rank)) - 1 if rank else DECK for rank in ranks], dtype=np.int64)


# Tuned by play. Each has an entry for a light hand, for a heavy one, and for any hand against a last card.
_RUNS_LED_FIRST = _below("", "4", "")
_SETS_LED_FIRST = _below("A", "8", "")
_SINGLES_SPENT = _below("", "2", "")
_SETS_SPENT = _below("", "2", "")
_SETS_SPLIT = _below("9", "9", "") | ~_below("A", "2", "")
_RUN_ENDS_SPENT = _below("K", "Q", "")
_RUNS_BROKEN = ~_below("J", "K", "")
_RECKLESS_FROM = np.array([4, 2, 13])
_BOMBS_FROM = np.array([6, 1, 13])
"""The most other cards with which it spends a bomb or a chop."""
_MOST_IN_A_LIGHT_HAND = 2


class Seats(NamedTuple):
    """The seat to move, in many playouts."""

    hand: Masks
    runs: Masks
    """The cards that it set aside for runs; some may be gone."""
    bombs: Masks
    """Likewise for bombs and chops."""
    bosses: Masks
    """Its cards that are higher than all of its rivals'."""
    careful: Flags
    fewest: Masks
    """The fewest cards that one of its rivals holds."""


def choose(seats: Seats, pile: Masks, called: Flags, rules: HouseRules) -> Masks:
    """The cards that each seat plays. A pile of 0 is a lead."""
    cards, bombs = seats.hand, seats.bombs & seats.hand != 0
    if seats.careful.any():
        willing, would_bomb = _willing(seats, pile, rules)
        cards, bombs = np.where(seats.careful, willing, cards), bombs & (would_bomb | ~seats.careful)
    plays = cheapest.answer(cards, pile, rules)
    if called.any():
        plays[called] = cheapest.suited_answer(cards[called], pile[called], rules)
    if len(lanes := np.flatnonzero(pile == 0)):
        plays[lanes] = cheapest.lead(cards[lanes], rules)
    if len(lanes := np.flatnonzero(bombs & (plays == 0))):
        plays[lanes] = cheapest.ladder_answer(seats.hand[lanes], pile[lanes], rules)
    return plays


def _willing(seats: Seats, pile: Masks, rules: HouseRules) -> tuple[Masks, Flags]:
    """The cards from which a careful seat would make its play, and whether it would bomb if there is none."""
    hand, bombs, runs = seats.hand, seats.bombs & seats.hand, seats.runs & seats.hand
    runs &= in_threes(ranks_of(runs))
    loose = hand ^ runs ^ bombs
    sets = loose & 15 * ranks_of(spares(loose))
    lone, held, last_card = loose ^ sets, count(hand), seats.fewest == 1
    mood = np.where(last_card, 2, count(ranks_of(loose & ~seats.bosses)) + (runs != 0) > _MOST_IN_A_LIGHT_HAND)
    reckless = held <= _RECKLESS_FROM[mood]
    # With only one play beside its winners, it goes out by playing those first.
    winners = seats.bosses & loose | bombs
    finish = winners * (cheapest.lead(hand ^ winners, rules) == hand ^ winners)

    first = lowest(either(runs & _RUNS_LED_FIRST[mood] | sets & _SETS_LED_FIRST[mood], runs | loose))
    lead = np.where(first & runs, runs, loose & 15 * ranks_of(first))
    lead = either(finish, np.where(last_card & (lone == hand), highest(hand), lead))

    higher = above(pile)
    spent = higher & _SINGLES_SPENT[mood]
    spared = sets & _SETS_SPLIT[mood] | run_ends(runs) & _RUN_ENDS_SPENT[mood] | runs & _RUNS_BROKEN[mood]
    single = either(lone & spent, either(spared & spent, hand * reckless))
    single = either(finish & loose & higher, np.where(last_card, highest(hand), single))

    combination = np.where(reckless, hand, np.where(spares(pile), sets & _SETS_SPENT[mood], runs | lone))
    cards = np.where(pile == 0, lead, np.where(pile & pile - 1, combination, single))
    return cards, held - count(bombs) <= _BOMBS_FROM[mood]
