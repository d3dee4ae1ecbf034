"""The coach of a shedding game: it rates the best moves of a position by playing them out. It needs numpy."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Generic, Self

from jackhunt_tui.game_interface import Advice, RatedMove
from jackhunt_tui.game_interface.bots import Appraisal
from jackhunt_tui.games.shedding.bots.champion.hindsight import Hindsight, look_back
from jackhunt_tui.games.shedding.bots.champion.search import Prospect, Search
from jackhunt_tui.games.shedding.bots.reasons import SheddingExplainer
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import Option, options
from jackhunt_tui.games.shedding.rules.view import V

SAMPLES = 600
_MOST_PROBES = 3
"""Where no promising move is clearly worse than the best, a review tries so many of the others."""


class SheddingCoach(ABC, Generic[V]):
    """Rates one position's best moves, and `include`. Beside a sure win it rates only that."""

    def __init__(
        self, view: V, explainer: SheddingExplainer[V], rng: Random, include: str | None, bots: Sequence[str | None]
    ) -> None:
        self.view, self.rng, self.bots, self._explainer = view, rng, bots, explainer
        self._texts = self.moves_open()
        self._included = next((move for move, text in self._texts.items() if text == include), None)
        self._sure = [move for cards in dict.fromkeys(explainer.sure) for move in self._texts if move[0] == cards]

    @property
    @abstractmethod
    def margin(self) -> float:
        """The sampling error in the gap between two moves: the shift that the benchmark's `noise` measures, over √2."""

    @abstractmethod
    def new_search(self) -> Search: ...

    @abstractmethod
    def figures(self, prospect: Prospect) -> tuple[float, float | None]:
        """A `RatedMove`'s chance to win, and its points."""

    def moves_open(self) -> dict[Option, str]:
        return {move: move_text(*move) for move in options(self.view)}

    def advice(self) -> Advice:
        doubtful = self._doubtful()
        return self._advice(self._search.prospects(doubtful, SAMPLES) if doubtful else {})

    @classmethod
    def appraisals(cls, coaches: Sequence[Self], clear_gap: float) -> list[Appraisal]:
        """Looks back at decisions of one table. Each coach has the move that was made as its `include`."""
        hindsights = [coach._hindsight(clear_gap) for coach in coaches]
        look_back(hindsights)
        return [
            Appraisal(coach._advice(hindsight.prospects()), hindsight.has_worse_probe)
            for coach, hindsight in zip(coaches, hindsights, strict=True)
        ]

    @cached_property
    def _search(self) -> Search:
        return self.new_search()

    def _doubtful(self) -> list[Option]:
        """The moves to play out."""
        if self._sure or not self._texts:
            return [self._included] if self._included and self._included not in self._sure else []
        return self._search.hinted_moves(self._included)

    def _hindsight(self, clear_gap: float) -> Hindsight:
        moves = sorted(self._doubtful(), key=lambda move: move != self._included)
        probes = [move for move in self._texts if move not in (*moves, *self._sure)][-_MOST_PROBES:]
        return Hindsight(self._search, moves, probes, max(self.margin, clear_gap), SAMPLES, bool(self._sure))

    def _advice(self, prospects: Mapping[Option, Prospect]) -> Advice:
        best_first = sorted(prospects, key=lambda move: -prospects[move].points)
        figures: dict[str, tuple[float, float | None]] = {self._texts[move]: (1.0, None) for move in self._sure}
        figures |= {self._texts[move]: self.figures(prospects[move]) for move in best_first}
        margin = self.margin if prospects else 0.0
        values = {move: win if points is None else points for move, (win, points) in figures.items()}
        reasons = self._explainer.reasons(values, 0.0 if self._sure else margin)
        rated = (RatedMove(move, win, reasons[move], points) for move, (win, points) in figures.items())
        return Advice(tuple(rated), not prospects, margin)
