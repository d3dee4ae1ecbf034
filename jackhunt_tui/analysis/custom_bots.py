"""Bots that people bring as `module:function`.

Only `bring` lets such a name be imported, and only the command line calls it. Anywhere else (a record, a stored table,
a message) the name is a label.
"""

import faulthandler
import math
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from random import Random

from msgspec import Struct

from jackhunt_tui.errors import JackhuntError, UsageError
from jackhunt_tui.game_interface import LEVELS, MAX_BOT_NAME, AnyBots, AnyRules, View, is_custom_bot
from jackhunt_tui.text.cleaning import quoted, shown
from jackhunt_tui.text.phrases import phrase

_BotFunction = Callable[[View, list[str], Random], object]
_SECONDS_A_MOVE, _MOST_SECONDS = 30, 1_000_000


class CustomBot(Struct, frozen=True):
    """A function named on the command line. It pickles, and each process imports the function for itself."""

    name: str
    folder: str
    """Where the command was run."""
    seconds: float = _SECONDS_A_MOVE
    """The limit on one move."""

    @property
    def overtime(self) -> str:
        """The cause of a failure, where the bot ran past its limit."""
        return phrase("it took over {seconds:g} s for one move; JACKHUNT_BOT_SECONDS sets that", seconds=self.seconds)

    def choose(self, game: AnyRules, view: View, rng: Random) -> str:
        """The function's move. Raises `JackhuntError` with the cause, unless it is a legal one.

        Call it only in a worker: past the limit, the whole process ends.
        """
        with _ending_the_process_after(self.seconds):
            function, legal = _function_of(self), game.legal(view)
            try:
                with redirect_stdout(sys.stderr):  # standard output may be JSON
                    move = function(view, legal.copy(), rng)
            except (Exception, SystemExit) as error:  # noqa: BLE001  (it is not our code)
                raise JackhuntError(_cause(error, self.folder)) from None
        if not (isinstance(move, str) and move in legal):
            raise JackhuntError(
                phrase("it returned {move}, which is not one of the legal moves", move=shown(repr(move)))
            )
        return legal[legal.index(move)]


_brought: dict[str, CustomBot] = {}


def bring(name: str) -> CustomBot:
    """Imports a bot that the command line names, and lets it play in this run. Raises `UsageError`."""
    if not is_custom_bot(name):
        raise UsageError(
            phrase(
                "{name} is not module:function in at most {limit} characters. For play in mine.py, write mine:play.",
                name=quoted(name),
                limit=MAX_BOT_NAME,
            )
        )
    bot = CustomBot(name, str(Path.cwd()), _seconds_a_move())
    _function_of(bot)
    _brought[name] = bot
    return bot


def brought(name: str) -> CustomBot | None:
    """The bot of that name, if the command line named it."""
    return _brought.get(name)


def check_player(game: AnyBots, bot: str) -> None:
    """Checks that the bot is the game's own, or was brought. Raises `UsageError`."""
    if not brought(bot):
        game.check_bot(bot)


def playable(bot: str | None) -> str | None:
    """Who plays a stored seat: `normal` in place of a custom bot that the command line has not named again."""
    return LEVELS[1] if bot and is_custom_bot(bot) and not brought(bot) else bot


def _seconds_a_move() -> float:
    given = os.environ.get("JACKHUNT_BOT_SECONDS", "").strip()
    try:
        seconds = float(given or _SECONDS_A_MOVE)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise UsageError(phrase("JACKHUNT_BOT_SECONDS must be a number above 0, not {value}.", value=quoted(given)))
    return min(seconds, _MOST_SECONDS)


@contextmanager
def _ending_the_process_after(seconds: float) -> Iterator[None]:
    """Neither timer needs Python to run, so each also ends a bot that is stuck in C, or has no parent."""
    with ExitStack() as timed:
        if sys.platform == "win32":  # it starts a thread each time, which costs more than many bots' moves
            nowhere = timed.enter_context(Path(os.devnull).open("wb"))
            faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
            timed.callback(faulthandler.cancel_dump_traceback_later)
        else:
            signal.setitimer(signal.ITIMER_REAL, seconds)
            timed.callback(signal.setitimer, signal.ITIMER_REAL, 0)
        yield


@cache
def _function_of(bot: CustomBot) -> _BotFunction:
    module, _, name = bot.name.partition(":")
    sys.path.insert(0, bot.folder)
    try:
        with redirect_stdout(sys.stderr):
            function: _BotFunction = attrgetter(name)(import_module(module))
    except (Exception, SystemExit) as error:  # noqa: BLE001  (it is not our code)
        why = _cause(error, bot.folder)
        raise UsageError(phrase("The bot {bot} could not be loaded: {why}.", bot=bot.name, why=why)) from None
    finally:
        # Last from here on: the bot still finds its other files, and none of them stands in for a module of ours.
        sys.path.remove(bot.folder)
        sys.path.append(bot.folder)
    if not callable(function):
        raise UsageError(phrase("The bot {bot} is not a function.", bot=bot.name))
    return function


def _cause(error: BaseException, folder: str) -> str:
    """The error, with the last line of the bot's own files that it passed through."""
    what = shown(f"{type(error).__name__}: {error}".removesuffix(": "), 200)
    ours = (Path(__file__).parents[1], Path(sys.prefix), Path(sys.base_prefix))
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if path.is_relative_to(folder) and not any(map(path.is_relative_to, ours)):
            return phrase(
                "{error}, at line {line} of {file}", error=what, line=frame.lineno or 0, file=shown(path.name)
            )
    return what
