"""Tiến Lên's bots and its coach."""

from random import Random
from typing import TYPE_CHECKING

from jackhunt_tui.games.shedding.bots import Coach, SheddingBots
from jackhunt_tui.games.shedding.bots.splitting import burden
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.tien_len.bots.judgment import normal_move
from jackhunt_tui.games.tien_len.rules.chops import chops_out_of_turn
from jackhunt_tui.games.tien_len.rules.view import TienLenView

if TYPE_CHECKING:
    from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds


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

    def coach(self) -> Coach[TienLenView]:
        from jackhunt_tui.games.tien_len.bots.coach import advise

        return advise

    def rounds_type(self) -> "type[Rounds]":
        from jackhunt_tui.games.tien_len.bots.rounds import PointsRounds

        return PointsRounds

    def choose_out_of_turn(self, bot: str, view: TienLenView, rng: Random) -> str | None:
        cards = chop_out_of_turn(bot, view, rng)
        return move_text(cards) if cards else None
