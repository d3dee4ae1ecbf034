"""Tiến Lên's bots and its coach."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from jackhunt_tui.games.shedding.bots import SheddingBots
from jackhunt_tui.games.shedding.bots.splitting import burden
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.tien_len.bots.judgment import normal_move
from jackhunt_tui.games.tien_len.rules.chops import chops_out_of_turn
from jackhunt_tui.games.tien_len.rules.view import TienLenView

if TYPE_CHECKING:
    from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
    from jackhunt_tui.games.shedding.bots.coach import SheddingCoach
    from jackhunt_tui.games.shedding.bots.reasons import SheddingExplainer


_EASY_OVERLOOKS = 0.5
"""How often `easy` misses a chop out of turn."""


def chop_out_of_turn(bot: str, view: TienLenView, rng: Random) -> int:
    """The cards of the bot's chop, or 0 if it makes none."""
    if not (chops := chops_out_of_turn(view)):
        return 0
    if bot == "greedy":
        return min(chops)
    if bot == "random":
        return rng.choice([*chops, 0])
    if bot == "easy":
        return 0 if rng.random() < _EASY_OVERLOOKS else chops[0]
    return min(chops, key=lambda cards: (cards != view.hand, burden(view.hand ^ cards, view.rules)))


class TienLenBots(SheddingBots[TienLenView]):
    """Tiến Lên's bots and its coach."""

    played_for_points = True
    normal_move = staticmethod(normal_move)

    def coach_type(self) -> "type[SheddingCoach[TienLenView]]":
        from jackhunt_tui.games.tien_len.bots.coach import TienLenCoach

        return TienLenCoach

    def explainer(self, view: TienLenView, names: Sequence[str]) -> "SheddingExplainer[TienLenView]":
        from jackhunt_tui.games.tien_len.bots.reasons import TienLenExplainer

        return TienLenExplainer(view, names)

    def tip(self, view: TienLenView, played: str, best: str) -> str:
        from jackhunt_tui.games.tien_len.bots.tips import tip  # not needed to play

        return tip(view, played, best)

    def rounds_type(self) -> "type[Rounds]":
        from jackhunt_tui.games.tien_len.bots.rounds import PointsRounds

        return PointsRounds

    def choose_out_of_turn(self, bot: str, view: TienLenView, rng: Random) -> str | None:
        cards = chop_out_of_turn(bot, view, rng)
        return move_text(cards) if cards else None
