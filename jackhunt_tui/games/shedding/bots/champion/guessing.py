"""Guesses the hidden hands: deals them many ways, and keeps those that fit what the rivals played and passed."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.features import hand_inputs, history_inputs
from jackhunt_tui.games.shedding.bots.champion.masks import Masks, Numbers, alike, fingerprints
from jackhunt_tui.games.shedding.bots.champion.network import Inputs
from jackhunt_tui.games.shedding.bots.champion.resampling import tempered, thinned
from jackhunt_tui.games.shedding.bots.champion.rounds import EASY, GREEDY, STYLES
from jackhunt_tui.games.shedding.bots.champion.styles import Rivals

_DEALS_A_WORLD, _FEWEST_DEALS = 8, 200
_SPREAD = 30
"""One deal in so many, at the least, shares in the weight."""


class Worlds(NamedTuple):
    """Guesses at the rivals, with a row for each rival and a column for each guess."""

    hands: Masks
    styles: Masks
    weights: Numbers
    """They add up to 1, until some are picked out."""

    def only(self, kept: Masks) -> "Worlds":
        return Worlds(self.hands[:, kept], self.styles[:, kept], self.weights[kept])


def likely_worlds(rivals: Rivals, styles: Mapping[tuple[int, ...], float], size: int) -> Worlds:
    """Draws at most `size` worlds. `styles` gives the chance of each way to give the rivals styles."""
    by_greedy_seats = defaultdict(list)
    for table in styles:
        by_greedy_seats[tuple(seat for seat in rivals.seats if table[seat - 1] == GREEDY)].append(table)
    found = []
    for greedy_seats, tables in by_greedy_seats.items():
        count = _FEWEST_DEALS + int(_DEALS_A_WORLD * size * sum(map(styles.__getitem__, tables)))
        dealer = rivals.dealer(greedy_seats)
        # A seat that is said to be `greedy` may have been someone else's earlier in the round.
        deals = (dealer if dealer.ways else rivals.dealer(())).deal(count, rivals.rng)
        fits = [_fits(rivals, seat, deals, seat in greedy_seats) for seat in rivals.seats]
        for table in tables:
            weights = np.prod([fit[style] for fit, style in zip(fits, table, strict=True)], axis=0)
            weights = tempered(weights, count // _SPREAD)
            found.append(
                (deals, np.repeat(np.array([table]).T, count, axis=1), weights * styles[table] / weights.sum())
            )
    hands, tables_drawn, weights = map(np.hstack, zip(*found, strict=True))
    drawn, weights = thinned(weights, size, rivals.rng)
    return _merged(Worlds(hands[:, drawn], tables_drawn[:, drawn], weights))


def _merged(worlds: Worlds) -> Worlds:
    """Makes equal worlds one, unless `easy`, which moves by chance, may take them different ways."""
    by_chance = np.arange(len(worlds.weights)) * (worlds.styles == EASY).any(axis=0)
    kept, twin = alike(fingerprints(*worlds.hands, *worlds.styles, by_chance))
    return worlds.only(kept)._replace(weights=np.bincount(twin, worlds.weights).astype(np.float64))


def _fits(rivals: Rivals, seat: int, deals: Masks, is_greedy: bool) -> dict[int, Numbers]:
    """A weight for the seat's hand in each deal, by style."""
    if not rivals.has_moved(seat):
        return dict.fromkeys(range(len(STYLES)), np.ones(deals.shape[1]))
    if is_greedy:
        return {GREEDY: rivals.greedy_fit(seat, deals[seat - 1])}
    hands, twins = np.unique(deals[seat - 1], return_inverse=True)  # Short hands come many times.
    present = rivals.past.lanes(np.array([-1]))
    present.hands[seat] = hands[0]
    context = history_inputs(present, seat, np.array([0]))
    options = hand_inputs(hands, rivals.hidden ^ hands, present.rules)
    scores = rivals.model.guesser.scores(Inputs(context, options, np.zeros_like(hands))).astype(np.float64)
    return dict(enumerate(np.exp(scores - scores.max(axis=0)).T.take(twins, axis=1)))
