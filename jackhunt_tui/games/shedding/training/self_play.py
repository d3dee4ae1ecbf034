"""Improves the player by proximal policy optimization, against itself and against the other bots.

A critic that sees every hand judges each move by how the player's prospects change, which takes out the luck of the
deal. The critic is for training only: the player is told nothing that its seat cannot see, and only the player ships.
"""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.features import hand_inputs
from jackhunt_tui.games.shedding.bots.champion.masks import Masks
from jackhunt_tui.games.shedding.bots.champion.movers import Movers, Picks
from jackhunt_tui.games.shedding.bots.champion.network import Floats, Inputs, Model, Network, favorites, softmax
from jackhunt_tui.games.shedding.bots.champion.rounds import HARD, SEATS, Rounds
from jackhunt_tui.games.shedding.training.learning import Examples, Learner
from jackhunt_tui.games.shedding.training.tables import USUAL, TrainingTable, any_table, seated

STYLE_SHARES, MIXED = (0.05, 0.44, 0.11, 0.4), 0.08
"""Of tables. Every seat learns at a table of `hard`, so those give a third of the examples."""
_USUAL_LANES, _OTHER_LANES = (2600, 2000), (600, 500)
"""Rounds a step, of Thirteen and of Tiến Lên."""
_BATCH = 1024
_TRACE = 0.7
"""How much of a later surprise is laid at an earlier move's door."""
_CLIP = 0.25
_RATE, _CRITIC_RATE = 0.0012, 0.001
_VARIETY, _LAST_VARIETY = 0.008, 0.002
"""The reward for keeping choices open, at the start and at the end."""


class _Move(NamedTuple):
    """One seat's turn in many rounds, as it is kept for learning."""

    seat: int
    lanes: Masks
    inputs: Inputs
    odds: Floats
    """By option: one over its chance for those that were taken, and else 0."""
    open_cards: Floats
    value: Floats
    points: Floats


class Practice(Movers):
    """Seats of the style `hard` draw their moves by the player's chances, and remember them."""

    def __init__(self, model: Model, critic: Network, rng: np.random.Generator) -> None:
        super().__init__(model, rng)
        self._critic = critic
        self._moves: list[_Move] = []

    def after_turn(self, rounds: Rounds, seat: int) -> None:
        rounds.live &= ((rounds.hands != 0) & (rounds.styles == HARD)).any(axis=0)

    def plays(self, rounds: Rounds, seat: int, lanes: Masks) -> Masks:
        plays, learning = np.zeros_like(lanes), rounds.styles[seat][lanes] == HARD
        for some in (learning, ~learning):
            if some.any():
                plays[some] = super().plays(rounds, seat, lanes[some])
        return plays

    def pick(self, rounds: Rounds, seat: int, choices: Picks) -> Masks:
        lanes, _, inputs = choices
        if rounds.styles[seat, lanes[0]] != HARD:
            return super().pick(rounds, seat, choices)
        scores = self.model.player.scores(inputs)[:, 0]
        picked = favorites(scores + self.rng.gumbel(size=len(scores)).astype(np.float32), inputs.choice)
        odds = np.zeros_like(scores)
        odds[picked] = 1 / softmax(scores, inputs.choice)[picked]
        hands = np.roll(rounds.hands[:, lanes], -seat, axis=0).T
        others = hands.sum(axis=1, keepdims=True) ^ hands
        open_cards = hand_inputs(hands.ravel(), others.ravel(), rounds.rules).reshape(len(lanes), -1)
        value = self._critic.scores(Inputs(inputs.contexts, open_cards, np.arange(len(lanes))))[:, 0]
        points = (rounds.points[seat][lanes] / rounds.unit).astype(np.float32)
        self._moves.append(_Move(seat, lanes, inputs, odds, open_cards, value, points))
        return picked

    def examples(self, rounds: Rounds) -> list[Examples]:
        """Plays the rounds. With each choice go its advantage, the critic's target, and the critic's own inputs."""
        self._moves = []
        self.play_on(rounds)
        outlook = (rounds.points / rounds.unit).astype(np.float32)
        found = []
        for move in reversed(self._moves):
            expected = move.points + move.value
            advantage = outlook[move.seat, move.lanes] - expected
            outlook[move.seat, move.lanes] = expected + _TRACE * advantage
            facts = np.column_stack([advantage, move.value + advantage, move.open_cards])
            found.append(Examples(move.inputs, facts, move.odds))
        return found


def at_table(
    table: TrainingTable, lanes: int, rng: np.random.Generator, shares: tuple[float, ...] = STYLE_SHARES
) -> Rounds:
    styles = seated(shares, MIXED, lanes, rng)
    styles[0] = HARD
    return table.dealt(styles, rng)


def improved(model: Model, player: Learner, critic: Learner, left: float, seed: int) -> tuple[Learner, Learner]:
    """One step: plays some thousands of rounds, and learns from them. `left` is the share of the training to come."""
    rng = np.random.default_rng(seed)
    practice = Practice(model._replace(player=player.network), critic.network, rng)
    tables = [*USUAL, any_table(False, rng), any_table(True, rng)]
    parts = []
    for table, lanes in zip(tables, (*_USUAL_LANES, *_OTHER_LANES), strict=True):
        parts += practice.examples(at_table(table, lanes, rng))
    for batch in Examples.joined(parts).batches(_BATCH, rng):
        _teach_player(player, batch, _RATE * left, _LAST_VARIETY + (_VARIETY - _LAST_VARIETY) * left)
        _teach_critic(critic, batch, _CRITIC_RATE * max(left, 0.2))
    return player, critic


def _teach_player(player: Learner, batch: Examples, rate: float, variety: float) -> None:
    choice, odds, advantage = batch.inputs.choice, batch.of_options, batch.of_choices[:, 0]
    layers = player.network.layers(batch.inputs)
    chances = softmax(layers[-1][:, 0], choice)
    drift = np.bincount(choice, chances * odds)
    pull = advantage * drift * np.where(advantage > 0, drift < 1 + _CLIP, (drift > 1 - _CLIP) & (drift < 3))
    surprise = -np.log(chances)
    toward_variety = chances * (surprise - np.bincount(choice, chances * surprise)[choice])
    slope = pull[choice] * ((odds > 0) - chances) + variety * toward_variety
    slope[np.abs(slope) < 1e-8] = 0  # Their products would be denormals, which are very slow.
    player.climb(batch.inputs, layers, slope.astype(np.float32)[:, None], rate)


def _teach_critic(critic: Learner, batch: Examples, rate: float) -> None:
    inputs = Inputs(batch.inputs.contexts, batch.of_choices[:, 2:], np.arange(len(batch.of_choices)))
    layers = critic.network.layers(inputs)
    critic.climb(inputs, layers, batch.of_choices[:, 1:2] - layers[-1], rate)


def strength(model: Model, table: TrainingTable, style: int, lanes: int, rng: np.random.Generator) -> float:
    """The player's mean points, with no search, against the model's idea of a style."""
    styles = np.full((len(SEATS), lanes), style)
    styles[0] = HARD
    rounds = table.rounds(table.dealt(styles, rng).hands, styles)
    Movers(model, rng).play_on(rounds)
    return float(rounds.points[0].mean())
