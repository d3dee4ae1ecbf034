"""The games, by the name that flags and records use."""

from importlib import import_module

from jackhunt_tui.errors import UsageError
from jackhunt_tui.games.interface import AnyGame
from jackhunt_tui.text import listed, quoted

GAME_IDS = ("jack-hunt", "thirteen")


def package_of(game_id: str) -> str:
    """The folder that holds a game's rules, and the one under `ui` that holds its widgets."""
    return game_id.replace("-", "_")


def game_named(game_id: str) -> AnyGame:
    """Imports a game on first use, so that start-up pays for one game only."""
    if game_id not in GAME_IDS:
        raise UsageError(f"There is no game called {quoted(game_id)}. Choose {listed(GAME_IDS, 'or')}.")
    game: AnyGame = import_module(f"{__name__}.{package_of(game_id)}").GAME
    return game
