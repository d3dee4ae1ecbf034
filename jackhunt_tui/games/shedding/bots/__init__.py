"""The bots and the coach that both games share. Each bot gets a seat's view and a source of chance."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, cast

from jackhunt_tui.game_interface import Advice, Decision, GameBots
from jackhunt_tui.game_interface.bots import Appraisal
from jackhunt_tui.games.shedding.bots.baselines import greedy_move, random_move
from jackhunt_tui.games.shedding.bots.easy import easy_move
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import Option
from jackhunt_tui.games.shedding.rules.view import V

if TYPE_CHECKING:
    from jackhunt_tui.game_interface.reasons import Contrast
    from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
    from jackhunt_tui.games.shedding.bots.coach import SheddingCoach
    from jackhunt_tui.games.shedding.bots.reasons import SheddingExplainer


class SheddingBots(GameBots[V]):
    """The five bots of a shedding game. Whatever needs numpy is imported late, so that a launch does without it."""

    bots = ("easy", "normal", "hard", "random", "greedy")
    slow_bots = ("hard",)
    advice_covers = "deal"

    @abstractmethod
    def normal_move(self, view: V, rng: Random) -> Option: ...

    @abstractmethod
    def rounds_type(self) -> "type[Rounds]":
        """The class in which the champion plays this game's rounds out."""

    @abstractmethod
    def coach_type(self) -> "type[SheddingCoach[V]]": ...

    @abstractmethod
    def explainer(self, view: V, names: Sequence[str]) -> "SheddingExplainer[V]": ...

    def advise(
        self, view: V, names: Sequence[str], rng: Random, include: str | None = None, bots: Sequence[str | None] = ()
    ) -> Advice:
        return self.coach_type()(view, self.explainer(view, names), rng, include, bots).advice()

    def appraise(self, decisions: Sequence[Decision], names: Sequence[str], clear_gap: float) -> list[Appraisal]:
        coach_type = self.coach_type()
        coaches = [
            coach_type(cast("V", view), self.explainer(cast("V", view), names), Random(turn), move, bots)
            for turn, view, move, bots in decisions
        ]
        return coach_type.appraisals(coaches, clear_gap)

    def contrast(self, view: V, names: Sequence[str], better: str, worse: str) -> "Contrast":
        return self.explainer(view, names).contrast(better, worse)

    def hard_move(self, view: V, rng: Random) -> Option:
        from jackhunt_tui.games.shedding.bots.champion.search import champions_move

        return champions_move(self.rounds_type(), view, rng)

    def choose(self, bot: str, view: V, rng: Random) -> str:
        cards, call = self._movers[bot](view, rng)
        return move_text(cards, call) if call else move_text(cards)  # a cache finds a lone number fastest

    @cached_property
    def _movers(self) -> dict[str, Callable[[V, Random], Option]]:
        return dict(
            zip(self.bots, (easy_move, self.normal_move, self.hard_move, random_move, greedy_move), strict=True)
        )

    def tip(self, view: V, played: str, best: str) -> str:
        from jackhunt_tui.games.shedding.bots.tips import tip  # not needed to play

        return tip(view, played, best)
