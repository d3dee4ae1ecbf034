"""Thirteen's bots and its coach."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from jackhunt_tui.games.shedding.bots import SheddingBots
from jackhunt_tui.games.shedding.bots.endgame import sure_wins
from jackhunt_tui.games.shedding.bots.normal import normal_move
from jackhunt_tui.games.shedding.rules.plays import legal_plays, options
from jackhunt_tui.games.thirteen.rules.view import ThirteenView

if TYPE_CHECKING:
    from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
    from jackhunt_tui.games.shedding.bots.coach import SheddingCoach
    from jackhunt_tui.games.shedding.bots.reasons import SheddingExplainer


class ThirteenBots(SheddingBots[ThirteenView]):
    """Thirteen's bots and its coach."""

    normal_move = staticmethod(normal_move)

    def coach_type(self) -> "type[SheddingCoach[ThirteenView]]":
        from jackhunt_tui.games.thirteen.bots.coach import ThirteenCoach

        return ThirteenCoach

    def explainer(self, view: ThirteenView, names: Sequence[str]) -> "SheddingExplainer[ThirteenView]":
        from jackhunt_tui.games.shedding.bots.proof import proved_wins
        from jackhunt_tui.games.shedding.bots.reasons import SheddingExplainer

        # Those that nobody can answer come first.
        sure = [*sure_wins(view, legal_plays(view)), *proved_wins(view)] if options(view) else []
        return SheddingExplainer(view, names, sure)

    def rounds_type(self) -> "type[Rounds]":
        from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds

        return Rounds
