"""What the flags, the settings and the terminal add up to: the player's name and pace, and the front end."""

import gc
import locale
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from jackhunt_tui.analysis.custom_bots import CustomBot, bring
from jackhunt_tui.cli.arguments import LATEST
from jackhunt_tui.cli.wording import language_for
from jackhunt_tui.game_interface import AnyGame
from jackhunt_tui.game_interface.house_rules import RuleValue, spelled
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.plain.console import Console
from jackhunt_tui.store.settings import Settings, load_settings
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.text.phrases import phrase

if TYPE_CHECKING:  # commands that open no table do without it
    from jackhunt_tui.live.host.phones import PhoneAccess
    from jackhunt_tui.live.phone_server import PhoneServer
    from jackhunt_tui.live.session import Session
    from jackhunt_tui.ui.kit.page import Page


class Options:
    """The settings with the flags laid over them, and the console of one command."""

    def __init__(self, args: Namespace) -> None:
        self.settings = settings = load_settings()
        self.console = console_for(args, settings)
        settings.ascii = self.console.ascii_only
        settings.language = getattr(args, "lang", None) or settings.language
        settings.pace = args.pace or settings.pace
        if args.name is not None:
            settings.name = check_name(args.name)
        self.name = settings.player_name()
        self.pace = PACES[settings.pace]
        self.plain = args.plain or not _has_terminal()
        self.is_scripted = self.plain and not self.console.typed_by_hand
        for problem in settings.problems:
            self.console.warn(problem)

    def resume(self, path: Path) -> "Session":
        """Goes on with a stored game alone."""
        from jackhunt_tui.live.solo import resume_solo

        return resume_solo(path, self.pace, waits_for_disk=not self.is_scripted)


def console_for(args: Namespace, settings: Settings | None = None) -> Console:
    """The console for a command. By default it reads the settings afresh, since they may have been changed."""
    settings = settings or load_settings()
    language = language_for(getattr(args, "lang", None), settings)
    return Console(settings.ascii or args.ascii or not _locale_is_utf8(), language)


def chosen_game(args: Namespace) -> tuple[AnyGame, dict[str, RuleValue]]:
    """The game and rules that the flags choose. Of what the menu keeps, only a preset that they name is read."""
    game, preset = game_named(args.game or GAME_IDS[0]), getattr(args, "preset", None)
    if preset is None or spelled(preset) in game.first_presets():
        return game, game.choose_rules(preset, dict(args.rule))
    from jackhunt_tui.store.setups import load_setups

    setups = load_setups()
    for problem in setups.problems:
        console_for(args).warn(problem)
    return game, setups.choose_rules(game, preset, dict(args.rule))


def bring_bots(*players: str) -> dict[str, CustomBot]:
    """Imports those of the command line's players that are `module:function`."""
    return {player: bring(player) for player in players if ":" in player}


def serve_phones(access: "PhoneAccess") -> "PhoneServer":
    """Starts the phones' server, which is not imported until a host turns phones on."""
    from jackhunt_tui.web.server import WebServer

    return WebServer(access)


def resumed_file(args: Namespace, console: Console) -> Path | None:
    """The file that `--resume` names. None for the latest."""
    stored = ("game", "preset", "rule", "table", "tables", "seats", "bots", "timer", "hints")
    if unused := [f"--{flag}" for flag in stored if getattr(args, flag, None)]:
        console.warn(
            phrase("A resumed game goes on as it was stored, so this has no effect: {flags}", flags=" ".join(unused))
        )
    return None if args.resume is LATEST else Path(args.resume)


def _has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)) and os.environ.get("TERM") != "dumb"


def _locale_is_utf8() -> bool:
    if sys.platform == "win32":
        return True
    return not _locale_was_c() and locale.getencoding().lower().replace("-", "") == "utf8"


def _locale_was_c() -> bool:
    """Whether the program was started in the C locale, in which Python sets LC_CTYPE by itself."""
    if os.environ.get("LC_CTYPE") != "C.UTF-8" or "PYTHONUTF8" in os.environ:
        return False
    try:
        return b"LC_CTYPE=C.UTF-8" not in Path("/proc/self/environ").read_bytes().split(b"\0")
    except OSError:  # macOS, whose terminals all speak UTF-8
        return False


async def run_front_end(session: "Session", options: Options) -> None:
    """Plays an open session on the screen, or as plain lines."""
    if options.plain and session.challenge:
        from jackhunt_tui.plain.challenges import play_challenge

        await play_challenge(session, options.console, options.resume)
    elif options.plain:
        from jackhunt_tui.plain.table import PlainTable

        await PlainTable(session, options.console, options.settings.bell).play()
    else:
        gc.disable()  # until the first frame: starting makes many objects and almost no garbage
        from jackhunt_tui.ui.app import JackhuntApp
        from jackhunt_tui.ui.room.screen import RoomScreen

        first_screen: Callable[[Session], Page] = RoomScreen
        if session.challenge:
            from jackhunt_tui.ui.challenges.resuming import screen_around as first_screen
        await JackhuntApp(options.settings, lambda: first_screen(session)).play()
