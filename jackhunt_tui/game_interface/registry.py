"""The list of games, and the manifest through which each part of a game is found."""

from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, cast

from msgspec import Struct

from jackhunt_tui.errors import UsageError
from jackhunt_tui.game_interface import AnyBots, AnyGame, CardGame, View
from jackhunt_tui.game_interface.bots import LEVEL_OF, STEADY
from jackhunt_tui.text.cleaning import folded, quoted
from jackhunt_tui.text.phrases import one_of, phrase

if TYPE_CHECKING:  # a launch does without it
    from jackhunt_tui.game_interface.challenges import AnyChallenges

FOLDERS = {
    "jack-hunt": "jackhunt_tui.games.jack_hunt",
    "thirteen": "jackhunt_tui.games.thirteen",
    "tien-len": "jackhunt_tui.games.tien_len",
}
"""Each game's package, by the id that flags and records use. A new game goes at the end."""
GAME_IDS = tuple(FOLDERS)
FIRST_GAMES = GAME_IDS[:2]
"""Those that every client knows. A client lists each later one among its features."""


class Manifest(Struct, frozen=True):
    """A game's name, and where its parts are. Each part is `.module:name`, counted from the game's folder."""

    id: str
    title: str
    rules: str
    """Its subclass of `GameRules`."""
    bots: str
    """Its subclass of `GameBots`."""
    words: str
    """Its subclass of `GameWords`."""
    controls: str
    """Its subclass of `Controls`."""
    terminal: str
    """Its subclass of `TerminalBoard`."""
    phone: str
    """Its subclass of `PhoneBoard`. The page takes the scripts and styles that lie beside that module."""
    panels: str = ""
    """Its subclass of `Panels`, if sentences alone do not serve for its log, odds and results."""
    puzzles: str = ""
    """Its `MakePuzzle`, if it has puzzles."""
    highlights: str = ""
    """Its subclass of `GameHighlights`, if it has more to tell of a game than who won."""
    challenges: str = ""
    """Its subclass of `GameChallenges`, if it has rivals of its own and a deal of the day."""
    poster: str = ""
    """A function that draws it on the title screen, which has room for two."""


def typed_game_id(typed: str) -> str:
    """The id for an id or a title, with or without its accents. Other text comes back in lower case."""
    game_id = "-".join(folded(typed).split())
    return game_id if game_id in GAME_IDS else typed.lower()


def manifest_of(game_id: str) -> Manifest:
    """Finds a game's manifest, and imports none of its parts. Raises `UsageError` for an unknown game."""
    if game_id not in FOLDERS:
        raise UsageError(
            phrase("There is no game called {name}. Choose {games}.", name=quoted(game_id), games=one_of(GAME_IDS))
        )
    manifest: Manifest = import_module(FOLDERS[game_id]).MANIFEST
    return manifest


def title_of(game_id: str) -> str:
    """A game's title or, for one that this version does not know, its id."""
    return manifest_of(game_id).title if game_id in FOLDERS else game_id


def challenge_games() -> list[str]:
    return [game_id for game_id in GAME_IDS if manifest_of(game_id).challenges]


@cache
def load_part(game_id: str, part: str) -> Any:
    """Imports what a field of a game's manifest points at, so that a launch pays only for what it uses."""
    module, _, name = part.partition(":")
    return getattr(import_module(module, FOLDERS[game_id]), name)


class _WithRivals:
    """Stands before a game's own bots, and answers for those that it does not list."""

    id: str

    def choose(self, bot: str, view: View, rng: Random) -> str:
        if bot not in LEVEL_OF:  # simulations ask at every turn, and `cast` is a call
            return super().choose(bot, view, rng)  # type: ignore[misc, no-any-return]
        if not manifest_of(self.id).challenges:
            return self.choose(LEVEL_OF[bot], view, rng)
        own = challenges_of(self.id)
        return own.steady_move(view, rng) if bot == STEADY else own.rival_move(bot, view, rng)

    def choose_out_of_turn(self, bot: str, view: View, rng: Random) -> str | None:
        return cast(AnyBots, super()).choose_out_of_turn(LEVEL_OF.get(bot, bot), view, rng)

    def needs_own_process(self, bot: str) -> bool:
        return cast(AnyBots, super()).needs_own_process(LEVEL_OF.get(bot, bot))


@cache
def game_named(game_id: str) -> AnyGame:
    """Joins a game's rules, bots and words into one object. It is pickled as its id."""
    manifest = manifest_of(game_id)
    parts = (load_part(game_id, part) for part in (manifest.rules, manifest.bots, manifest.words))
    members = {"id": manifest.id, "title": manifest.title, "__reduce__": lambda game: (game_named, (game_id,))}
    game: AnyGame = type(game_id, (_WithRivals, *parts, CardGame), members)()
    return game


@cache
def challenges_of(game_id: str) -> "AnyChallenges":
    """A game's rivals and the terms of its challenges. Raises `UsageError` if it has none."""
    manifest = manifest_of(game_id)
    if not manifest.challenges:
        raise UsageError(phrase("{game} has no rivals of its own, and no deal of the day.", game=manifest.title))
    challenges: AnyChallenges = load_part(game_id, manifest.challenges)(game_named(game_id))
    return challenges
