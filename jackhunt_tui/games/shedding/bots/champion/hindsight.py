"""Plays out past decisions of a match in stages, side by side, which costs far less than one at a time.

Each meets the worlds that its hint would have met, or the first of them. So a review does not fault a hint's move.
"""

from collections.abc import Sequence

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.evidence import STAGES, Evidence
from jackhunt_tui.games.shedding.bots.champion.guessing import Worlds
from jackhunt_tui.games.shedding.bots.champion.lookahead import ForkLimits, Lookahead
from jackhunt_tui.games.shedding.bots.champion.masks import Numbers
from jackhunt_tui.games.shedding.bots.champion.search import Prospect, Search
from jackhunt_tui.games.shedding.rules.plays import Option

_LIMITS = ForkLimits(moves=2)
"""Four, as a hint tries, take a third longer, and change about one verdict in a hundred."""


class Hindsight:
    """One past decision. The first of its `moves` is the one that was made; with none, that was a sure win.

    `probes` are tried only while no move looks worse than the best by more than `line`.
    """

    def __init__(
        self, search: Search, moves: list[Option], probes: list[Option], line: float, samples: int, has_sure_win: bool
    ) -> None:
        self.search, self._line, self._samples = search, line, samples
        self._moves, self._worlds = moves, search.worlds(samples)
        self._rated = range(len(moves) + has_sure_win)
        self._numbered = dict(enumerate(moves)) | dict(enumerate(probes, len(self._rated)))
        self._size, self._all = len(self._worlds.weights), range(len(self._rated) + len(probes))
        self._evidence = Evidence(self._worlds.weights, len(self._all), line, search.movers.rng)
        if has_sure_win:
            self._evidence.add(len(moves), np.ones((self._size, 2)))

    def prospects(self) -> dict[Option, Prospect]:
        estimates = (self._evidence.estimate(number).tolist() for number in range(len(self._moves)))
        return {
            move: Prospect(points, max(0.0, min(1.0, win)))
            for move, (points, win) in zip(self._moves, estimates, strict=True)
        }

    @property
    def has_worse_probe(self) -> bool:
        return self._has_worse([number for number in self._all[len(self._rated) :] if self._evidence.seen[number]])

    def next_stage(self) -> list[tuple[int, Option, Worlds]]:
        """The moves that are still in doubt, each by number, and the worlds that it is to meet next."""
        seen = self._evidence.seen
        doubtful = sorted(number for number in self._doubtful() if seen[number] < self._size)
        if not doubtful:
            return []
        stage = next(stage for stage in (*STAGES, self._size) if stage > min(seen[number] for number in doubtful))
        worlds = self._worlds._replace(weights=self._worlds.weights * self._samples)
        chosen = {number: self._evidence.order[seen[number] : stage] for number in doubtful if seen[number] < stage}
        return [(number, self._numbered[number], worlds.only(at)) for number, at in chosen.items()]

    def add(self, number: int, ends: Numbers) -> None:
        self._evidence.add(number, ends)

    def _doubtful(self) -> set[int]:
        evidence = self._evidence
        if unplayed := {number for number in self._rated if not evidence.seen[number]}:
            return unplayed
        tried = [number for number in self._all if evidence.seen[number]]
        untried = set() if self._has_worse(tried) else set(self._all) - set(tried)
        return evidence.maybe_better(self._rated) | evidence.maybe_worse(evidence.best(self._rated), tried) | untried

    def _has_worse(self, numbers: Sequence[int]) -> bool:
        best = self._evidence.best(self._rated)
        return any(self._evidence.gap(best, number)[0] > self._line for number in numbers)


def look_back(hindsights: Sequence[Hindsight]) -> None:
    """Plays stages until no decision is in doubt."""
    while lines := [(hindsight, *line) for hindsight in hindsights for line in hindsight.next_stage()]:
        first, *others = (hindsight.search.after([move], worlds) for hindsight, _, move, worlds in lines)
        draws = [worlds.weights for *_, worlds in lines]
        sizes = list(map(len, draws))
        of_a_decision = {hindsight: worlds.weights.sum() for hindsight, *_, worlds in lines}
        room = sum(of_a_decision.values())
        numbers, movers = np.arange(len(lines)).repeat(sizes), hindsights[0].search.movers
        ends = Lookahead(movers, first.joined(others), numbers, np.concatenate(draws), room, _LIMITS).results()
        for (hindsight, number, *_), own in zip(lines, np.split(ends, np.cumsum(sizes)[:-1]), strict=True):
            hindsight.add(number, own)
