"""Teaches the guesser to tell a rival's true hand from others of its size, given what that rival has done."""

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.features import hand_inputs, history_inputs
from jackhunt_tui.games.shedding.bots.champion.masks import Masks, count
from jackhunt_tui.games.shedding.bots.champion.movers import Movers, Picks
from jackhunt_tui.games.shedding.bots.champion.network import Inputs, Model, favorites
from jackhunt_tui.games.shedding.bots.champion.rounds import GREEDY, Rounds
from jackhunt_tui.games.shedding.training.learning import Examples, Learner, learn_picks
from jackhunt_tui.games.shedding.training.self_play import at_table
from jackhunt_tui.games.shedding.training.tables import USUAL, any_table

_HANDS = 8
"""In each choice. The first is the true one."""
_STYLE_SHARES = (0.25, 0.45, 0.28, 0.02)
_LANES = (700, 500, 250, 200)
_WATCHED = 0.3
"""The share of seat 0's turns that give examples. Those of one round are much alike."""
_BATCH, _RATE = 512, 0.003


class Observer(Movers):
    """Every seat draws its moves by its chances, and on seat 0's turns the rivals' hands become examples."""

    def examples(self, rounds: Rounds) -> list[Examples]:
        self._found: list[Examples] = []
        self.play_on(rounds)
        return self._found

    def pick(self, rounds: Rounds, seat: int, choices: Picks) -> Masks:
        if not seat:
            for rival in range(1, rounds.players):
                lanes = choices.lanes[self.rng.random(len(choices.lanes)) < _WATCHED]
                lanes = lanes[(rounds.hands[rival][lanes] != 0) & (rounds.styles[rival][lanes] != GREEDY)]
                if len(lanes):
                    self._found.append(self._among_others(rounds, rival, lanes))
        scores = self.scores(choices.inputs, rounds.styles[seat][choices.lanes])
        return favorites(scores + self.rng.gumbel(size=len(scores)).astype(np.float32), choices.offers.lane)

    def _among_others(self, rounds: Rounds, rival: int, lanes: Masks) -> Examples:
        true, unseen = rounds.hands[rival][lanes], (rounds.unplayed[lanes] ^ rounds.hands[0][lanes]).repeat(_HANDS)
        hands = some_of(unseen, count(true).repeat(_HANDS), self.rng)
        hands[::_HANDS] = true
        options = hand_inputs(hands, unseen ^ hands, rounds.rules)
        inputs = Inputs(history_inputs(rounds, rival, lanes), options, np.arange(len(lanes)).repeat(_HANDS))
        is_true = np.arange(len(hands)) % _HANDS == 0
        return Examples(inputs, rounds.styles[rival][lanes].astype(np.float32), is_true.astype(np.float32))


def some_of(cards: Masks, sizes: Masks, rng: np.random.Generator) -> Masks:
    """Draws so many cards of each mask, evenly."""
    bits = 1 << np.arange(52)
    order = rng.random((len(cards), 52)) + (cards[:, None] & bits == 0)
    drawn: Masks = (order <= np.sort(order)[np.arange(len(cards)), sizes - 1, None]) @ bits
    return drawn


def improved(model: Model, guesser: Learner, left: float, seed: int) -> tuple[Learner, float]:
    """Trains the guesser one step. Also gives its mean chance for the true hand, before it learned that batch."""
    rng = np.random.default_rng(seed)
    watching, parts = Observer(model, rng), []
    for table, lanes in zip((*USUAL, any_table(False, rng), any_table(True, rng)), _LANES, strict=True):
        parts += watching.examples(at_table(table, lanes, rng, _STYLE_SHARES))
    chances = [learn_picks(guesser, batch, _RATE * left) for batch in Examples.joined(parts).batches(_BATCH, rng)]
    return guesser, float(np.mean(chances))
