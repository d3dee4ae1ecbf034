"""Hints: the best moves, in turn or out of it, with the points to expect from the round. It needs numpy."""

from jackhunt_tui.game_interface import WAIT
from jackhunt_tui.games.shedding.bots.champion.search import Prospect, Search
from jackhunt_tui.games.shedding.bots.coach import SheddingCoach
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import Option
from jackhunt_tui.games.tien_len.bots.chop_search import NO_CHOP, ChopSearch
from jackhunt_tui.games.tien_len.bots.rounds import PointsRounds
from jackhunt_tui.games.tien_len.bots.scale import margin_of
from jackhunt_tui.games.tien_len.rules.chops import chops_out_of_turn
from jackhunt_tui.games.tien_len.rules.view import TienLenView


class TienLenCoach(SheddingCoach[TienLenView]):
    """Rates moves by their points."""

    @property
    def margin(self) -> float:
        return margin_of(self.view.stakes)

    def moves_open(self) -> dict[Option, str]:
        if chops := chops_out_of_turn(self.view):
            return {(cards, False): move_text(cards) for cards in chops} | {NO_CHOP: WAIT}
        return super().moves_open()

    def new_search(self) -> Search:
        search = Search if self.view.seat == self.view.to_move else ChopSearch
        return search(PointsRounds, self.view, self.rng, self.bots)

    def figures(self, prospect: Prospect) -> tuple[float, float]:
        return prospect.win, prospect.points
