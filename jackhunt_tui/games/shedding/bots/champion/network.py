"""The model: three small networks of one kind, and the file that holds their weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jackhunt_tui.games.shedding.bots.champion.masks import Masks

Floats = NDArray[np.float32]
PATH = Path(__file__).with_name("model.npz")
_BLOCK = 512
"""So many options are scored at once, for their hidden layers to stay in the processor's cache."""


class Inputs(NamedTuple):
    """Many choices, each among a few options."""

    contexts: Floats
    """A row for each choice."""
    options: Floats
    choice: Masks
    """For each option, the choice that it is part of."""


class Network:
    """Scores each option in its context. Both feed the first layer, where a context costs once for all its options."""

    def __init__(self, weights: list[Floats]) -> None:
        self.weights = weights
        """Those of the contexts, and then each layer's with its bias."""

    def layers(self, inputs: Inputs) -> list[Floats]:
        """The values of each hidden layer, and last the scores: a row for each option, and a column for each head."""
        return self._layers(self._of_contexts(inputs), inputs.options, inputs.choice)

    def scores(self, inputs: Inputs) -> Floats:
        of_contexts = self._of_contexts(inputs)
        blocks = (slice(first, first + _BLOCK) for first in range(0, max(len(inputs.choice), 1), _BLOCK))
        return np.concatenate([self._layers(of_contexts, inputs.options[at], inputs.choice[at])[-1] for at in blocks])

    def _of_contexts(self, inputs: Inputs) -> Floats:
        values = inputs.contexts @ self.weights[0]
        values += self.weights[2]
        return values

    def _layers(self, of_contexts: Floats, options: Floats, choice: Masks) -> list[Floats]:
        values = [options @ self.weights[1]]
        values[0] += of_contexts.take(choice, axis=0)
        for weights, bias in zip(self.weights[3::2], self.weights[4::2], strict=True):
            np.maximum(values[-1], np.zeros(len(weights), np.float32), out=values[-1])  # a lone 0 is far slower
            values.append(values[-1] @ weights)
            values[-1] += bias
        return values


class Model(NamedTuple):
    """One model serves both games, under every house rule and at every size of table."""

    player: Network
    """Chooses a play. It learned by playing."""
    rivals: Network
    """Foretells the play of `easy` and of `normal`, with a head for each."""
    guesser: Network
    """Scores a hand by how well it fits what a seat has done, with a head for `easy`, `normal` and `hard`."""

    def save(self, path: Path) -> None:
        named = {f"{name}{at}": each for name, net in self._asdict().items() for at, each in enumerate(net.weights)}
        np.savez(path, **named)


def load(path: Path) -> Model:
    with np.load(path) as stored:
        return Model(*(Network([stored[key] for key in stored if key.startswith(name)]) for name in Model._fields))


@cache
def shipped() -> Model:
    return load(PATH)


def highest_of(scores: Floats, choice: Masks) -> Floats:
    """The highest score in each option's choice."""
    best = np.full(choice.max(initial=0) + 1, -np.inf, dtype=scores.dtype)
    np.maximum.at(best, choice, scores)
    return best[choice]


def softmax(scores: Floats, choice: Masks) -> Floats:
    odds = np.exp(np.maximum(scores - highest_of(scores, choice), -30))
    chances: Floats = odds / np.bincount(choice, odds).astype(np.float32)[choice]
    return chances


def favorites(scores: Floats, choice: Masks) -> Masks:
    """The option with the highest score in each choice."""
    best = np.flatnonzero(scores == highest_of(scores, choice))
    picked = np.zeros(choice.max(initial=-1) + 1, dtype=np.int64)
    picked[choice[best]] = best
    return picked
