"""`easy`'s moves for thousands of hands at once."""

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Masks, count, lowest
from jackhunt_tui.games.shedding.bots.champion.network import favorites
from jackhunt_tui.games.shedding.bots.champion.offers import plays_for
from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
from jackhunt_tui.games.shedding.bots.champion.shapes import IS_LADDER, shapes_of
from jackhunt_tui.games.shedding.bots.easy import NEARLY_OUT, SHYNESS
from jackhunt_tui.games.shedding.rules.cards import DECK, TWOS


def easy(rounds: Rounds, seat: int, lanes: Masks, greedy_plays: Masks, rng: np.random.Generator) -> Masks:
    """`easy` follows as `greedy` does, unless it is shy. Among bombs it may take another, and so miss a way out."""
    hand, counts = rounds.hands[seat][lanes], count(rounds.hands[: rounds.players].take(lanes, axis=1))
    stays_in = greedy_plays != hand
    is_precious = (greedy_plays & TWOS != 0) | IS_LADDER[shapes_of(greedy_plays)]
    is_shy = stays_in & is_precious & (counts.min(axis=0) > NEARLY_OUT) & (rng.random(len(lanes)) < SHYNESS)
    plays: Masks = greedy_plays * ~is_shy
    if len(at := np.flatnonzero(stays_in & (rounds.pile[lanes] == 0))):
        lead, cards = plays_for(hand[at], np.zeros_like(at), np.zeros(len(at), dtype=np.bool_), rounds.rules)
        by_whim = rng.random(len(lead)) + (cards & lowest(hand[at])[lead] != 0)
        on_guard = np.where(count(cards) > 1, 2 * DECK - cards, cards)
        plays[at] = cards[favorites(np.where((counts[:, at] == 1).any(axis=0)[lead], on_guard, by_whim), lead)]
    return plays
