"""`jackhunt completion`: prints a script that has a shell complete commands, flags and their values."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

import shtab

from jackhunt_tui.cli.arguments import parser
from jackhunt_tui.game_interface.bots import LEVEL_OF, SEATABLE
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named

_FILES = ("resume", "file")


def completion(args: Namespace) -> None:
    """The parser takes any text for some flags, such as a saved preset, so their usual values are added here."""
    games, top = [game_named(id) for id in GAME_IDS], parser()
    usual = {
        "preset": list(dict.fromkeys(name for game in games for name in game.presets)),
        "level": list(SEATABLE),
        "bot": list(dict.fromkeys((*(bot for game in games for bot in game.bots), *LEVEL_OF))),
    }
    for action in (action for command in _with_commands(top) for action in command._actions):
        action.choices = usual.get(action.dest, action.choices)
        if action.dest in _FILES or action.type is Path:
            vars(action)["complete"] = shtab.FILE
    print(shtab.complete(top, args.shell))


def _with_commands(top: ArgumentParser) -> Iterator[ArgumentParser]:
    yield top
    for action in top._actions:
        yield from action.choices.values() if isinstance(action.choices, dict) else ()
