"""Which puzzle comes next: the one of the day, or one at the player's level."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from jackhunt_tui.game_interface.puzzles import HARDEST, MakePuzzle, Puzzle
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named, load_part, manifest_of
from jackhunt_tui.store.puzzles import Progress

SOLVED_A_LEVEL = 3
_DAILY_GAMES = 3
"""The first so many take turns at the daily puzzle. A change gives two versions different puzzles on one day."""
_DAILY_LEVEL = 3


class Recipe(NamedTuple):
    """All that decides a puzzle. It gives the same one on every system and in every version of Python."""

    game: str
    level: int
    seed: str


def puzzle_games() -> list[str]:
    return [game_id for game_id in GAME_IDS if manifest_of(game_id).puzzles]


def daily_recipe(day: date) -> Recipe:
    return Recipe(puzzle_games()[day.toordinal() % _DAILY_GAMES], _DAILY_LEVEL, day.isoformat())


def next_recipe(game_id: str, progress: Progress) -> Recipe:
    """The recipe of a game's next puzzle. It stays the same until it is answered."""
    count = progress.of(game_id)
    return Recipe(game_id, min(HARDEST, 1 + count.solved // SOLVED_A_LEVEL), f"{game_id} {count.tried}")


def make_puzzle(recipe: Recipe, names: Sequence[str]) -> Puzzle:
    """Searches until one is proved. `names` are for four seats, of which a game may use fewer."""
    make: MakePuzzle = load_part(recipe.game, manifest_of(recipe.game).puzzles)
    return make(game_named(recipe.game), recipe.level, Random(recipe.seed), names)
