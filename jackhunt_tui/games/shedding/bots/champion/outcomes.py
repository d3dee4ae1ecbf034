"""What the worlds that some moves have met so far tell of all the worlds."""

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Numbers


class MoveOutcomes:
    """How each move has ended in the first so many worlds. Moves go by number.

    Worlds come in the order of a priority sample (Duffield, Lund and Thorup, 2007). So any number of the first give an
    unbiased estimate of what all would give, with a known error.
    """

    def __init__(self, weights: Numbers, moves: int, rng: np.random.Generator) -> None:
        priorities = weights / (1 - rng.random(len(weights)))
        self.order = np.argsort(-priorities)
        self._weights, self._floors = weights[self.order], np.append(priorities[self.order], 0)
        self._ends = np.zeros((moves, len(weights), 2))
        self.seen = [0] * moves

    def add(self, move: int, ends: Numbers) -> None:
        """Takes a move's points and wins in the next worlds."""
        first = self.seen[move]
        self._ends[move, first : first + len(ends)] = ends
        self.seen[move] += len(ends)

    def estimate(self, move: int) -> Numbers:
        """A move's points and its chance to win. It is measured from move 0, in the worlds that both met."""
        estimate: Numbers = self._mean(self._ends[0, : self.seen[0]]) + self._mean(self._differences(move, 0))
        return estimate

    def gap(self, better: int, worse: int) -> tuple[float, float]:
        """By how many points one move leads another, and the standard error against what all the worlds would give."""
        differences = self._differences(better, worse)[:, :1]
        gap, floor = self._mean(differences), self._floors[len(differences)]
        variance = floor * np.maximum(floor - self._weights[: len(differences)], 0) @ np.square(differences - gap)
        return float(gap[0]), float(variance[0]) ** 0.5

    def _differences(self, one: int, other: int) -> Numbers:
        shared = min(self.seen[one], self.seen[other])
        return self._ends[one, :shared] - self._ends[other, :shared]

    def _mean(self, ends: Numbers) -> Numbers:
        weights = np.maximum(self._weights[: len(ends)], self._floors[len(ends)])
        mean: Numbers = weights @ ends / weights.sum()
        return mean
