"""Deals the hidden cards evenly among all the ways that keep certain cards from certain hands."""

from collections.abc import Sequence

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Masks
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, each_card

_SIDE = HAND_SIZE + 2
"""Counts from -1, so that taking a card from an empty hand finds no way."""


class HandSampler:
    """Deals hidden cards to three heaps. The last takes the rest: a third rival's hand, or the cards never dealt."""

    def __init__(self, hidden: int, counts: Sequence[int], barred: Sequence[int] = ()) -> None:
        self._hidden, self._hands = hidden, len(counts)
        first, second = [*counts, 0][:2]
        self._start = _SIDE * (first + 1) + second + 1
        self._cards = each_card(hidden)
        self._allowed = [[not mask >> card & 1 for mask in [*barred, 0, 0, 0][:3]] for card in self._cards]
        # The ways to deal the lowest so many cards, by how many of them the first two heaps get.
        ways = np.zeros((len(self._cards) + 1, _SIDE, _SIDE))
        ways[0, 1, 1] = 1
        for dealt, (to_first, to_second, to_last) in enumerate(self._allowed):
            fewer = ways[dealt]
            ways[dealt + 1, 1:, 1:] = to_first * fewer[:-1, 1:] + to_second * fewer[1:, :-1] + to_last * fewer[1:, 1:]
        self._ways = ways.reshape(len(ways), -1)
        self.ways = float(self._ways[-1, self._start])

    def deal(self, size: int, rng: np.random.Generator) -> Masks:
        """Deals the cards: a row for each hand, and a column for each deal. There must be a way."""
        wanted = np.full(size, self._start)
        first, second = np.zeros((2, size), dtype=np.int64)
        for index in reversed(range(len(self._cards))):
            may_first, may_second, _ = self._allowed[index]
            ways, card = self._ways[index], 1 << self._cards[index]
            draw = rng.random(size) * self._ways[index + 1][wanted] - may_first * ways[wanted - _SIDE]
            to_first = draw < 0
            to_second = ~to_first & (draw < may_second * ways[wanted - 1])
            first |= card * to_first
            second |= card * to_second
            wanted -= _SIDE * to_first + to_second
        return np.stack([first, second, self._hidden ^ first ^ second][: self._hands])
