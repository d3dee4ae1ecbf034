"""Which puzzle comes next: the one of the day, or one at the player's level."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from jackhunt_tui.game_interface.puzzles import HARDEST, Puzzle
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.store.puzzles import Progress

SOLVED_A_LEVEL = 3
PUZZLE_GAMES = ("jack-hunt", "thirteen", "tien-len")
"""They take turns at the daily puzzle, so a change here gives two versions different puzzles on one day."""
_DAILY_LEVEL = 3


class Recipe(NamedTuple):
    """All that decides a puzzle. It gives the same one on every system and in every version of Python."""

    game: str
    level: int
    seed: str


def daily_recipe(day: date) -> Recipe:
    return Recipe(PUZZLE_GAMES[day.toordinal() % len(PUZZLE_GAMES)], _DAILY_LEVEL, day.isoformat())


def next_recipe(game_id: str, progress: Progress) -> Recipe:
    """It stays the same until it is answered."""
    count = progress.of(game_id)
    return Recipe(game_id, min(HARDEST, 1 + count.solved // SOLVED_A_LEVEL), f"{game_id} {count.tried}")


def make_puzzle(recipe: Recipe, names: Sequence[str]) -> Puzzle:
    """Searches until one is proved. `names` are for four seats, of which a game may use fewer."""
    return game_named(recipe.game).puzzle(recipe.level, Random(recipe.seed), names)
