"""Hints: the best moves, with the chance to win the round. It needs numpy."""

from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
from jackhunt_tui.games.shedding.bots.champion.search import Prospect, Search
from jackhunt_tui.games.shedding.bots.coach import SAMPLES, SheddingCoach
from jackhunt_tui.games.thirteen.rules.view import ThirteenView


class ThirteenCoach(SheddingCoach[ThirteenView]):
    """Rates moves by the chance to win the round."""

    @property
    def margin(self) -> float:
        return 0.065

    def new_search(self) -> Search:
        return Search(Rounds, self.view, self.rng, self.bots)

    def figures(self, prospect: Prospect) -> tuple[float, None]:
        return (prospect.win * SAMPLES + 1) / (SAMPLES + 2), None  # An estimate must not look like a certainty.
