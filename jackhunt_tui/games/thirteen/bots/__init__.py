"""Thirteen's bots and its coach."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from jackhunt_tui.game_interface import Advice
from jackhunt_tui.games.shedding.bots import SheddingBots
from jackhunt_tui.games.shedding.bots.normal import normal_move
from jackhunt_tui.games.thirteen.rules.view import ThirteenView

if TYPE_CHECKING:
    from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds


class ThirteenBots(SheddingBots[ThirteenView]):
    """Thirteen's bots and its coach."""

    normal_move = staticmethod(normal_move)

    def rounds_type(self) -> "type[Rounds]":
        from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds

        return Rounds

    def advise(
        self,
        view: ThirteenView,
        names: Sequence[str],
        rng: Random,
        include: str | None = None,
        bots: Sequence[str | None] = (),
    ) -> Advice:
        from jackhunt_tui.games.thirteen.bots.coach import advise  # It needs numpy, which start-up must not pay for.

        return advise(view, names, rng, include, bots)
