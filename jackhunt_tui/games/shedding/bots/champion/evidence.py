"""Decides how many worlds each move of a past decision must be played out in.

A review asks two things: was the move made clearly worse than the best, and was any? A few worlds settle most moves, so
only those near the line go on to the others.
"""

from collections.abc import Sequence

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Numbers
from jackhunt_tui.games.shedding.bots.champion.outcomes import MoveOutcomes

STAGES = (64, 128, 256)
"""How many worlds a move in doubt has met after each stage but the last, which has all."""
_FOR_A_MISTAKE = 128
"""The better move and its figure are shown, so they rest on at least so many."""
_SURE_OF_A_MISTAKE, _SURE_OF_A_WORSE_MOVE = 1.0, 0.5
"""How many standard errors from the line a gap must be to be settled."""


class Evidence(MoveOutcomes):
    """The outcomes of a past decision's moves, of which 0 is the one that was made."""

    def __init__(self, weights: Numbers, moves: int, line: float, rng: np.random.Generator) -> None:
        super().__init__(weights, moves, rng)
        self._line = line

    def maybe_better(self, moves: range) -> set[int]:
        """The moves that may yet decide whether the one made was a mistake, and that one."""
        best = self.best(moves)
        gap, error = self.gap(best, 0)
        if gap - _SURE_OF_A_MISTAKE * error > self._line:
            if min(self.seen[0], self.seen[best]) >= _FOR_A_MISTAKE:
                return set()
            return {0, best} | {move for move in moves if self._is_near(best, move, 0, _SURE_OF_A_MISTAKE)}
        if rivals := {move for move in moves if self._is_near(move, 0, self._line, _SURE_OF_A_MISTAKE)}:
            rivals.add(0)
        return rivals

    def maybe_worse(self, best: int, moves: Sequence[int]) -> set[int]:
        """Unless one of the moves is surely worse than the best, those that may be, and what they are measured from."""
        gaps = {move: self.gap(best, move) for move in moves}
        if any(gap - _SURE_OF_A_WORSE_MOVE * error > self._line for gap, error in gaps.values()):
            return set()
        near = {move for move in moves if self._is_near(best, move, self._line, _SURE_OF_A_WORSE_MOVE)}
        return near and {0, best, *near}

    def best(self, moves: range) -> int:
        return max(moves, key=lambda move: self.gap(move, 0)[0])

    def _is_near(self, better: int, worse: int, line: float, errors: float) -> bool:
        gap, error = self.gap(better, worse)
        return abs(gap - line) < errors * error
