"""Gradients and Adam for a `Network`. They are this short in numpy, which saves installing a training library."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Masks
from jackhunt_tui.games.shedding.bots.champion.network import Floats, Inputs, Network, softmax

_MOMENTUM, _MEMORY = 0.9, 0.995


def new_network(contexts: int, options: int, widths: Sequence[int], rng: np.random.Generator) -> Network:
    """An untrained network. The last width is the number of heads."""

    def matrix(rows: int, columns: int, fan_in: int) -> Floats:
        return rng.standard_normal((rows, columns), dtype=np.float32) * np.float32((2 / fan_in) ** 0.5)

    weights = [matrix(rows, widths[0], contexts + options) for rows in (contexts, options)]
    weights.append(np.zeros(widths[0], dtype=np.float32))
    for rows, columns in pairwise(widths):
        weights += [matrix(rows, columns, rows), np.zeros(columns, dtype=np.float32)]
    weights[-2] *= 0.1
    return Network(weights)


def gradient(network: Network, inputs: Inputs, layers: list[Floats], slope: Floats) -> list[Floats]:
    """The gradient by weight, given the `slope` by score. The options must be in the order of their choices."""
    found: list[Floats] = []
    for hidden, weights in zip(layers[-2::-1], network.weights[-2:2:-2], strict=True):
        found = [hidden.T @ slope, np.ones(len(slope), dtype=np.float32) @ slope, *found]
        slope = slope @ weights.T if weights.shape[1] > 1 else slope * weights.T
        slope *= hidden > 0
    by_choice = _sums(slope, inputs.choice)
    return [inputs.contexts.T @ by_choice, inputs.options.T @ slope, by_choice.sum(axis=0), *found]


def _sums(rows: Floats, choice: Masks) -> Floats:
    """Sums the rows of each choice. `np.add.reduceat` is several times slower on short stretches of wide rows."""
    sizes = np.bincount(choice)
    starts = sizes.cumsum() - sizes
    sums: Floats = rows[starts]
    for step in range(1, sizes.max()):
        longer = np.flatnonzero(sizes > step)
        sums[longer] += rows[starts[longer] + step]
    return sums


class Learner:
    """A network that climbs by Adam."""

    def __init__(self, network: Network) -> None:
        self.network, self.steps = network, 0
        self.means, self.squares = ([np.zeros_like(each) for each in network.weights] for _ in range(2))

    def climb(self, inputs: Inputs, layers: list[Floats], slope: Floats, rate: float) -> None:
        self.steps += 1
        rate *= (1 - _MEMORY**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        slopes = gradient(self.network, inputs, layers, slope / np.float32(len(inputs.contexts)))
        for weights, each, mean, square in zip(self.network.weights, slopes, self.means, self.squares, strict=True):
            each += 1e-12  # The running means of a dead unit would else shrink to denormals, which are very slow.
            mean += (1 - _MOMENTUM) * (each - mean)
            square += (1 - _MEMORY) * (each * each - square)
            weights += rate * mean / (np.sqrt(square) + 1e-7)

    def join(self, others: Sequence["Learner"]) -> None:
        """Becomes the mean of copies of itself that each learned from other rounds."""
        self.steps = others[0].steps
        for mine, *theirs in zip(self._arrays(), *(other._arrays() for other in others), strict=True):
            mine[:] = np.mean(theirs, axis=0)

    def _arrays(self) -> list[Floats]:
        return [*self.network.weights, *self.means, *self.squares]


class Examples(NamedTuple):
    """Choices to learn from, with rows of further facts on each choice and on each option."""

    inputs: Inputs
    of_choices: Floats
    of_options: Floats

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        starts = np.cumsum([0, *(len(part.of_choices) for part in parts)])
        inputs = Inputs(
            np.ascontiguousarray(np.concatenate([part.inputs.contexts for part in parts])),  # batches take rows
            np.ascontiguousarray(np.concatenate([part.inputs.options for part in parts])),
            np.concatenate([part.inputs.choice + start for part, start in zip(parts, starts, strict=False)]),
        )
        return cls(inputs, *(np.concatenate([part[field] for part in parts]) for field in (1, 2)))

    def batches(self, size: int, rng: np.random.Generator) -> Iterator["Examples"]:
        """Batches that hold each choice once, in a random order."""
        contexts, options, choice = self.inputs
        order = rng.permutation(len(contexts))
        place = order.argsort()[choice]
        rows = place.argsort()
        place = place[rows]
        edges = np.linspace(0, len(order), max(len(order) // size, 1) + 1).astype(int)
        for (first, last), (start, end) in zip(pairwise(edges), pairwise(place.searchsorted(edges)), strict=True):
            chosen, at = order[first:last], rows[start:end]
            inputs = Inputs(contexts.take(chosen, axis=0), options.take(at, axis=0), place[start:end] - first)
            yield Examples(inputs, self.of_choices.take(chosen, axis=0), self.of_options[at])


def learn_picks(learner: Learner, batch: Examples, rate: float) -> float:
    """Makes the right options likelier. `of_choices` holds the head to train, and `of_options` marks the right ones.

    Returns the mean chance that it gave them.
    """
    choice, right = batch.inputs.choice, batch.of_options
    layers = learner.network.layers(batch.inputs)
    at = np.arange(len(choice)), batch.of_choices[choice].astype(np.int64)
    chances = softmax(layers[-1][at], choice)
    of_right = np.bincount(choice, chances * right)
    slope = np.zeros_like(layers[-1])
    slope[at] = chances * (right / of_right[choice] - 1)
    learner.climb(batch.inputs, layers, slope, rate)
    return float(of_right.mean())
