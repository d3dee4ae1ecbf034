"""The games, by the name that flags and records use."""

from functools import cache
from importlib import import_module

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.text.cleaning import folded, quoted
from jackhunt_tui.text.phrases import one_of, phrase

FIRST_GAMES = ("jack-hunt", "thirteen")
"""Those that every client knows. A client lists each later one among its features."""
GAME_IDS = (*FIRST_GAMES, "tien-len")


def typed_game_id(typed: str) -> str:
    """The id for an id or a title, with or without its accents. Other text comes back in lower case."""
    game_id = "-".join(folded(typed).split())
    return game_id if game_id in GAME_IDS else typed.lower()


def package_of(game_id: str) -> str:
    """The name of a game's folder here, and under `present` and `ui`."""
    return game_id.replace("-", "_")


@cache
def game_named(game_id: str) -> AnyGame:
    """Imports a game on first use, so that start-up pays for one game only."""
    if game_id not in GAME_IDS:
        raise UsageError(
            phrase("There is no game called {name}. Choose {games}.", name=quoted(game_id), games=one_of(GAME_IDS))
        )
    game: AnyGame = import_module(f"jackhunt_tui.games.{package_of(game_id)}").GAME
    return game
