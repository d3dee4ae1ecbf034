"""Measures the Thirteen bots and coach: `python -m tests.bench.thirteen_bots [PART...] [--games N] [--seed S]`."""

import statistics

from jackhunt_tui.game_interface.registry import game_named
from tests.bench import shedding_rounds
from tests.bench.shedding_rounds import COACH, Contest, play

GAME = game_named("thirteen")


def ladder(games, seed):
    for bot in ("random", "easy", "normal"):
        play(Contest(GAME.id, bot, "greedy", seed), games)
    for bot, rivals in (("easy", "random"), ("normal", "easy")):
        play(Contest(GAME.id, bot, rivals, seed), games)


def hard(games, seed):
    for rivals in ("greedy", "normal"):
        play(Contest(GAME.id, "hard", rivals, seed), games)


def houses(games, seed):
    for rules in ({"bombs": "chops", "suited_runs": True}, GAME.presets["southern"]):
        play(Contest(GAME.id, "hard", "normal", seed, tuple(rules.items())), games)
    for seats in (3, 2):
        play(Contest(GAME.id, "hard", "normal", seed, seats=seats), games)


def hints(games, seed):
    """A seat always takes the first hint: does it win as often as it is told?"""
    for rivals in ("normal", "easy"):
        rounds = play(Contest(GAME.id, COACH, rivals, seed), games)
        told = [(chance, each.result) for each in rounds for chance in each.hints]
        for fifth in range(5):
            if band := [(chance, won) for chance, won in told if min(int(5 * chance), 4) == fifth]:
                said, happened = (statistics.mean(column) for column in zip(*band, strict=True))
                print(f"told {said:.1%}, won {happened:.1%}, over {len(band)} hints", flush=True)


def noise(games, seed):
    shedding_rounds.noise(GAME, (), games // 10, seed)


if __name__ == "__main__":
    shedding_rounds.run(__doc__, ladder, hard, houses, hints, noise)
