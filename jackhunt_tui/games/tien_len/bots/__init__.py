"""Tiến Lên's bots. Each gets a seat's view and a source of chance, and nothing more."""

from collections.abc import Callable, Sequence
from random import Random

from jackhunt_tui.game_interface import Advice, GameBots
from jackhunt_tui.games.shedding.bots.baselines import greedy_move, random_move
from jackhunt_tui.games.shedding.bots.easy import easy_move
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import Option
from jackhunt_tui.games.shedding.bots.splitting import burden
from jackhunt_tui.games.tien_len.rules.chops import chops_out_of_turn
from jackhunt_tui.games.tien_len.bots.judgment import normal_move
from jackhunt_tui.games.tien_len.rules.view import TienLenView

_EASY_OVERLOOKS = 0.5
"""How often `easy` misses a chop out of turn."""


def hard_move(view: TienLenView, rng: Random) -> Option:
    """A sure way out where there is one, and else the move that makes the most points in playouts."""
    from jackhunt_tui.games.shedding.bots.champion.search import champions_move  # Start-up must not pay for numpy.
    from jackhunt_tui.games.tien_len.bots.rounds import PointsRounds

    return champions_move(PointsRounds, view, rng)


BOTS: dict[str, Callable[[TienLenView, Random], Option]] = {
    "easy": easy_move,
    "normal": normal_move,
    "hard": hard_move,
    "random": random_move,
    "greedy": greedy_move,
}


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


class TienLenBots(GameBots[TienLenView]):
    """Tiến Lên's bots and its coach."""

    bots = tuple(BOTS)
    slow_bots = ("hard",)
    advice_covers = "deal"
    played_for_points = True

    def choose(self, bot: str, view: TienLenView, rng: Random) -> str:
        return move_text(BOTS[bot](view, rng)[0])

    def choose_out_of_turn(self, bot: str, view: TienLenView, rng: Random) -> str | None:
        cards = chop_out_of_turn(bot, view, rng)
        return move_text(cards) if cards else None

    def advise(
        self,
        view: TienLenView,
        names: Sequence[str],
        rng: Random,
        include: str | None = None,
        bots: Sequence[str | None] = (),
    ) -> Advice:
        from jackhunt_tui.games.tien_len.bots.coach import advise  # It needs numpy, which start-up must not pay for.

        return advise(view, names, rng, include, bots)
