"""Teaches the model how `easy` and `normal` play, from rounds that those bots really played."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.features import same_ranks
from jackhunt_tui.games.shedding.bots.champion.masks import Masks
from jackhunt_tui.games.shedding.bots.champion.movers import choices_of
from jackhunt_tui.games.shedding.bots.champion.network import Network
from jackhunt_tui.games.shedding.bots.champion.rounds import GREEDY, SEATS, STYLES, Rounds
from jackhunt_tui.games.shedding.training.learning import Examples, Learner, learn_picks
from jackhunt_tui.games.shedding.training.tables import USUAL, TrainingTable, any_table, seated

_STYLE_SHARES, _MIXED = (0.2, 0.75, 0, 0.05), 0.4
_LONGEST_ROUND = 52 * len(SEATS)
_BATCH, _RATE = 512, 0.004


class Demonstration(NamedTuple):
    """Rounds that bots played by the real rules. Each array has a column for each round."""

    table: TrainingTable
    styles: Masks
    hands: Masks
    plays: Masks
    """A row for each turn."""


def played(table: TrainingTable, styles: Masks, seed: int) -> Demonstration:
    game, rng, lanes = table.game, Random(seed), styles.shape[1]
    hands, plays = np.zeros_like(styles), np.zeros((_LONGEST_ROUND, lanes), dtype=np.int64)
    for lane in range(lanes):
        state = game.start(table.players, table.rules)
        state = game.deal(state, game.shuffle(state, rng))
        hands[: table.players, lane] = state.hands
        while (seat := state.to_move) is not None:
            state = game.play(state, game.choose(STYLES[styles[seat, lane]], game.view(state, seat), rng))
        plays[: len(state.turns), lane] = [turn.cards for turn in state.turns]
    return Demonstration(table, styles, hands, plays)


def some_rounds(lanes: int, seed: int) -> Demonstration:
    """Seeds take the two games in turn, and two in three have the usual rules."""
    rng, for_points = np.random.default_rng(seed), bool(seed % 2)
    table = USUAL[for_points] if seed % 3 else any_table(for_points, rng)
    return played(table, seated(_STYLE_SHARES, _MIXED, lanes, rng), seed)


def replayed(record: Demonstration, rng: np.random.Generator) -> tuple[Rounds, Examples]:
    """The finished rounds, and the choices that `easy` and `normal` made in them, whatever suits they took."""
    rounds = record.table.rounds(record.hands.copy(), record.styles)
    turn, seat, parts = np.zeros_like(rounds.pile), 0, []
    while rounds.live.any():
        lanes, with_anyone = rounds.turn_of(seat), copy(rounds)
        with_anyone.styles = rng.integers(len(STYLES), size=rounds.styles.shape)  # These bots play everyone alike.
        _, _, choices = choices_of(with_anyone, seat, lanes[rounds.styles[seat][lanes] != GREEDY])
        if choices:
            at, offers = choices.lanes, choices.offers
            right = same_ranks(offers.cards, record.plays[turn[at], at][offers.lane])
            heads = rounds.styles[seat][at].astype(np.float32)
            parts.append(Examples(choices.inputs, heads, right.astype(np.float32)))
        rounds.lay(seat, lanes, record.plays[turn[lanes], lanes])
        turn[lanes] += 1
        seat = (seat + 1) % rounds.players
    return rounds, Examples.joined(parts)


def imitate(network: Network, records: Sequence[Demonstration], passes: int, rng: np.random.Generator) -> float:
    """Trains a network on the moves made, and returns its mean chance for them. One head learns both styles."""
    examples, learner = Examples.joined([replayed(record, rng)[1] for record in records]), Learner(network)
    examples.of_options[:] += 1e-6  # A play in unusual suits may match no offer.
    np.minimum(examples.of_choices, len(network.weights[-1]) - 1, out=examples.of_choices)
    chances = []
    for done in range(passes):
        rate = _RATE * (1 - done / passes)
        chances = [learn_picks(learner, batch, rate) for batch in examples.batches(_BATCH, rng)]
    return float(np.mean(chances))
