"""Fits `normal`'s weights to the playouts: `python -m jackhunt_tui.games.tien_len.training [DECISIONS]`.

`normal` plays on with the weights that it has, and the playouts rate the moves at each of its decisions. The new
weights are those whose choices would have made the most points. It prints them, for `weights.py`.
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

import numpy as np

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.shedding.bots.champion.search import Search
from jackhunt_tui.games.shedding.bots.endgame import settled_move
from jackhunt_tui.games.shedding.rules.cards import SPADES, top_card
from jackhunt_tui.games.shedding.rules.plays import legal_plays
from jackhunt_tui.games.tien_len.bots.judgment import costs_with_points, facts_of
from jackhunt_tui.games.tien_len.bots.rounds import PointsRounds
from jackhunt_tui.games.tien_len.bots.weights import Facts
from jackhunt_tui.games.tien_len.rules.view import TienLenView

RatedDecision = tuple[TienLenView, dict[int, float]]
"""A position, and the points to expect from each of some plays."""

_DECISIONS, _SAMPLES, _STEPS = 5000, 150, 600
_TABLE_SIZES = (2, 3, 4, 4, 4, 4, 4, 4, 4, 4)
_RIVALS = ("greedy", "greedy", "normal")
_SCORINGS = ("cards", "places", "places", "places", "places", "places")
_POINT = {"places": 1, "cards": 5}
"""Brings the two ways of scoring to one scale."""
_RATE, _MOMENTUM, _MEMORY = 0.08, 0.9, 0.99
_PULL_TO_ZERO = 1e-5
_MOST_PROMISING = 8


def rated_decisions(rng: Random) -> Iterator[RatedDecision]:
    game = game_named("tien-len")
    while True:
        state, rivals = game.start(rng.choice(_TABLE_SIZES), {"scoring": rng.choice(_SCORINGS)}), rng.choice(_RIVALS)
        state = game.deal(state, game.shuffle(state, rng))
        while (seat := state.to_move) is not None:
            view = game.view(state, seat)
            if not (seat or settled_move(view, legal_plays(view))):
                moves = [(cards, False) for cards in _promising(view)]
                prospects = Search(PointsRounds, view, rng).prospects(moves, _SAMPLES)
                yield view, {cards: each.points for (cards, _), each in prospects.items()}
            state = game.play(state, game.choose(rivals if seat else "normal", view, rng))


def _promising(view: TienLenView) -> list[int]:
    """The few moves that are worth a search: any pass, and the plays that cost the least."""
    costs = costs_with_points(view, (play for play in legal_plays(view) if _is_thrifty(view.hand, play)))
    return sorted(costs, key=lambda cards: (cards != 0, costs[cards]))[:_MOST_PROMISING]


def _is_thrifty(hand: int, cards: int) -> bool:
    """Whether a play spends the lowest suits that it can, below its top card."""
    body = cards ^ 1 << top_card(cards)
    lower_suits = body >> 1 & 7 * SPADES | body >> 2 & 3 * SPADES | body >> 3 & SPADES
    return not lower_suits & (hand ^ cards)


def fit(decisions: Iterable[RatedDecision]) -> Facts:
    """The weights. Adam climbs the points of a player who draws by the softmax of the costs."""
    rated = list(decisions)
    shape = len(rated), max(len(plays) for _, plays in rated)
    facts, points, offered = np.zeros((*shape, len(Facts._fields))), np.zeros(shape), np.full(shape, False)
    for row, (view, plays) in enumerate(rated):
        known = facts_of(view, filter(None, plays))
        for slot, (play, expected) in enumerate(plays.items()):
            facts[row, slot], offered[row, slot] = known[play], True
            points[row, slot] = expected / _POINT[view.rules.scoring]
    weights, mean, square = np.zeros((3, len(Facts._fields)))
    weights[0] = 1
    for step in range(1, _STEPS + 1):
        costs = np.where(offered, facts @ weights, np.inf)
        chances = np.exp(costs.min(axis=1, keepdims=True) - costs)
        chances /= chances.sum(axis=1, keepdims=True)
        regrets = (chances * points).sum(axis=1, keepdims=True) - points
        slope = np.einsum("ds,dsf->f", chances * regrets, facts) / len(rated) - _PULL_TO_ZERO * weights
        mean += (1 - _MOMENTUM) * (slope - mean)
        square += (1 - _MEMORY) * (slope * slope - square)
        weights += _RATE * mean / (1 - _MOMENTUM**step) / (np.sqrt(square / (1 - _MEMORY**step)) + 1e-9)
    return Facts(*weights.round(2).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the weights of Tiến Lên's normal bot, and prints them.")
    parser.add_argument("decisions", nargs="?", type=int, default=_DECISIONS)
    print(fit(islice(rated_decisions(Random(0)), parser.parse_args().decisions)))


if __name__ == "__main__":
    main()
