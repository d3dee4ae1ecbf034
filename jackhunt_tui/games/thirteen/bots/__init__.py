"""Thirteen's bots and its coach."""

from typing import TYPE_CHECKING

from jackhunt_tui.games.shedding.bots import Coach, SheddingBots
from jackhunt_tui.games.shedding.bots.normal import normal_move
from jackhunt_tui.games.thirteen.rules.view import ThirteenView

if TYPE_CHECKING:
    from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds


class ThirteenBots(SheddingBots[ThirteenView]):
    """Thirteen's bots and its coach."""

    normal_move = staticmethod(normal_move)

    def coach(self) -> Coach[ThirteenView]:
        from jackhunt_tui.games.thirteen.bots.coach import advise

        return advise

    def rounds_type(self) -> "type[Rounds]":
        from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds

        return Rounds
