"""Measures the Tiến Lên bots and coach: `python -m tests.bench.tien_len_bots [PART...] [--games N] [--seed S]`."""

from jackhunt_tui.game_interface.registry import game_named
from tests.bench import shedding_rounds
from tests.bench.shedding_rounds import Contest, play

GAME = game_named("tien-len")
CARDS = (("scoring", "cards"),)
STAKES = (
    (("scoring", "winner"),),
    (("chain", "double"), ("black_two", 3), ("red_two", 6)),
    (("last_two_pays", True),),
)


def ladder(games, seed):
    for bot, rivals in (("random", "greedy"), ("easy", "greedy"), ("normal", "greedy"), ("normal", "easy")):
        play(Contest(GAME.id, bot, rivals, seed), games)
    play(Contest(GAME.id, "normal", "greedy", seed, CARDS), games)


def hard(games, seed):
    for rivals in ("greedy", "normal"):
        play(Contest(GAME.id, "hard", rivals, seed), games)


def houses(games, seed):
    play(Contest(GAME.id, "hard", "normal", seed, CARDS), games)
    for seats in (3, 2):
        play(Contest(GAME.id, "hard", "normal", seed, seats=seats), games)


def stakes(games, seed):
    """`normal` is fast, and gets four times the rounds."""
    for rules in STAKES:
        play(Contest(GAME.id, "normal", "greedy", seed, rules), 4 * games)
        play(Contest(GAME.id, "hard", "normal", seed, rules), games)


def noise(games, seed):
    for rules in ((), CARDS, *STAKES):
        shedding_rounds.noise(GAME, rules, games // 10, seed)


if __name__ == "__main__":
    shedding_rounds.run(__doc__, ladder, hard, houses, stakes, noise)
