"""The three stages of training. Each takes a model, and yields better ones with a line on how far they have come."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from time import monotonic
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.features import HAND_INPUTS, HISTORY_INPUTS, PLAY_INPUTS, TABLE_INPUTS
from jackhunt_tui.games.shedding.bots.champion.network import Model
from jackhunt_tui.games.shedding.bots.champion.rounds import GREEDY, NORMAL, SEATS
from jackhunt_tui.games.shedding.training import guesses, imitation, self_play
from jackhunt_tui.games.shedding.training.learning import Learner, new_network
from jackhunt_tui.games.shedding.training.tables import USUAL

Progress = Iterator[tuple[Model, str]]

_REPORTS = 20
_TRIAL_ROUNDS = 4000
_TABLES, _ROUNDS_A_TABLE, _PASSES = 120, 120, 14


class Effort(NamedTuple):
    """What a stage may spend."""

    minutes: float
    pool: Executor
    workers: int

    def steps(self, rng: np.random.Generator) -> Iterator[tuple[float, list[int]]]:
        """Each step until the time is up: the share of it that is left, and a seed for each worker."""
        start, left = monotonic(), 1.0
        while left > 0:
            yield left, rng.integers(1 << 62, size=self.workers).tolist()
            left = 1 - (monotonic() - start) / (60 * self.minutes)


def untrained(rng: np.random.Generator) -> Model:
    return Model(
        player=new_network(TABLE_INPUTS, PLAY_INPUTS, (192, 64, 1), rng),
        rivals=new_network(TABLE_INPUTS, PLAY_INPUTS, (64, 32, 2), rng),
        guesser=new_network(HISTORY_INPUTS, HAND_INPUTS, (128, 48, 3), rng),
    )


def train_rivals(model: Model, effort: Effort, rng: np.random.Generator, tables: int = _TABLES) -> Progress:
    """Trains the rivals' model, whatever the minutes. The player learns too, to start with some sense."""
    records = list(effort.pool.map(partial(imitation.some_rounds, _ROUNDS_A_TABLE), range(tables)))
    chance = imitation.imitate(model.rivals, records, _PASSES, rng)
    imitation.imitate(model.player, records[: tables // 3 + 1], 2, rng)
    yield model, f"It gives the moves that easy and normal made a mean chance of {chance:.0%}."


def train_player(model: Model, effort: Effort, rng: np.random.Generator) -> Progress:
    player = Learner(model.player)
    critic = Learner(new_network(TABLE_INPUTS, len(SEATS) * HAND_INPUTS, (128, 32, 1), rng))
    reported = 0
    for step, (left, seeds) in enumerate(effort.steps(rng), 1):
        improved = effort.pool.map(partial(self_play.improved, model, player, critic, left), seeds)
        players, critics = zip(*improved, strict=True)
        player.join(players)
        critic.join(critics)
        if (1 - left) * _REPORTS >= reported + 1:
            reported += 1
            yield model, f"{step} steps. {_strengths(model)}"
    yield model, f"{step} steps. {_strengths(model)}"


def train_guesser(model: Model, effort: Effort, rng: np.random.Generator) -> Progress:
    guesser = Learner(model.guesser)
    for left, seeds in effort.steps(rng):
        guessers, chances = zip(*effort.pool.map(partial(guesses.improved, model, guesser, left), seeds), strict=True)
        guesser.join(guessers)
    yield model, f"It gives the true hand, among eight, a mean chance of {np.mean(chances):.0%}."


def _strengths(model: Model) -> str:
    figures = (
        self_play.strength(model, table, style, _TRIAL_ROUNDS, np.random.default_rng(0))
        for table in USUAL
        for style in (GREEDY, NORMAL)
    )
    return "No search, against greedy and normal: Thirteen {:.1%}, {:.1%}; Tiến Lên {:+.2f}, {:+.2f}.".format(*figures)
