"""Thirteen's bots. Each gets a seat's view and a source of chance, and nothing more."""

from collections.abc import Callable, Sequence
from random import Random

from jackhunt_tui.game_interface import Advice, GameBots
from jackhunt_tui.games.shedding.bots.baselines import greedy_move, random_move
from jackhunt_tui.games.shedding.bots.easy import easy_move
from jackhunt_tui.games.shedding.bots.normal import normal_move
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import Option
from jackhunt_tui.games.thirteen.rules.view import ThirteenView

Bot = Callable[[ThirteenView, Random], Option]


def hard_move(view: ThirteenView, rng: Random) -> Option:
    """A strong player: it takes a sure win where there is one, and else the move that wins the most playouts."""
    from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds  # Start-up must not pay for numpy.
    from jackhunt_tui.games.shedding.bots.champion.search import champions_move

    return champions_move(Rounds, view, rng)


BOTS: dict[str, Bot] = {
    "easy": easy_move,
    "normal": normal_move,
    "hard": hard_move,
    "random": random_move,
    "greedy": greedy_move,
}


class ThirteenBots(GameBots[ThirteenView]):
    """Thirteen's bots and its coach."""

    bots = tuple(BOTS)
    slow_bots = ("hard",)
    advice_covers = "deal"

    def choose(self, bot: str, view: ThirteenView, rng: Random) -> str:
        cards, call = BOTS[bot](view, rng)
        return move_text(cards, call)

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
