"""The command line's grammar."""

import glob
import os
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, _ActionsContainer
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from jackhunt_tui import __version__
from jackhunt_tui.cli.wording import HelpFormatter, say
from jackhunt_tui.game_interface.bots import RIVALS, SEATABLE
from jackhunt_tui.game_interface.registry import GAME_IDS, title_of, typed_game_id
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.messages import MAX_TABLES, MAX_TIMER_SECONDS
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.languages import code_for, codes
from jackhunt_tui.text.phrases import all_of, phrase, plural

LATEST = True
"""What `--resume` gives when it names no file."""


def parser(words: Sequence[str] | None = None) -> ArgumentParser:
    """The parser. Given a line's `words`, it leaves out what they cannot need, which shortens the start."""
    top = ArgumentParser(
        prog="jackhunt",
        formatter_class=HelpFormatter,
        description=phrase(
            "A card table for the terminal: {games}. With no command, it opens the menu.",
            games=all_of(map(title_of, GAME_IDS)),
        ),
    )
    top.add_argument("--version", action="version", version=f"jackhunt {__version__}")
    _display_flags(top)
    top.set_defaults(plain=False, ascii=False, lang=None, name=None, pace=None)
    commands = top.add_subparsers(dest="command", metavar="COMMAND")
    every_command = (
        (_solo, phrase("play against bots, at once"), phrase("Play against bots, at once.")),
        (
            _host,
            phrase("open a table for friends on this network"),
            phrase("Open a table for friends on this network."),
        ),
        (_join, phrase("join a table on this network"), phrase("Join a table on this network.")),
        (_tables, phrase("list the tables on this network"), phrase("List the tables on this network.")),
        (
            _standings,
            phrase("print a group's standings of all time"),
            phrase("Print the standings of all who have played under one table name."),
        ),
        (
            _replay,
            phrase("step through a recorded game, with the coach's review"),
            phrase("Step through a recorded game, with the coach's review."),
        ),
        (
            _hint,
            phrase("rate the moves in the last position of a record"),
            phrase("Rate the moves in the last position of a record."),
        ),
        (
            _daily,
            phrase("play the deal of the day"),
            phrase("Play the deal of the day: the same cards for everyone, with a par to beat."),
        ),
        (
            _rivals,
            phrase("climb a ladder of eight rivals"),
            phrase("Climb a ladder of eight rivals, each of whom plays the same cards as you."),
        ),
        (_simulate, phrase("play bots against bots"), phrase("Play bots against bots.")),
        (_completion, phrase("print a shell's completion script"), phrase("Print a shell's completion script.")),
    )
    named = {each[0].__name__.lstrip("_"): each for each in every_command}
    for name in words[:1] if words and words[0] in named else named:
        add, summary, description = named[name]
        command = commands.add_parser(name, help=summary, description=description, formatter_class=HelpFormatter)
        if words is not None and name not in words:
            continue
        add(command)
        # Suppressed defaults let the flags come before or after the command.
        _display_flags(command, default=SUPPRESS)
    return top


def _solo(command: ArgumentParser) -> None:
    command.add_argument(
        "--bots", type=_between(0, 99), metavar="N", help=phrase("how many bots (default: fill four seats)")
    )
    command.add_argument(
        "--with",
        dest="friends",
        action="append",
        default=[],
        metavar="NAME",
        help=phrase("a friend at this keyboard (repeatable)"),
    )
    _table_flags(command)


def _host(command: ArgumentParser) -> None:
    command.add_argument(
        "--seats", type=_between(0, 99), metavar="N", help=phrase("everyone counted (default: the most)")
    )
    command.add_argument("--bots", type=_between(0, 99), metavar="N", help=phrase("how many bots (default: none)"))
    command.add_argument(
        "--tables", type=_between(1, MAX_TABLES), metavar="N", help=phrase("how many tables (default: one)")
    )
    command.add_argument("--table", metavar="NAME", help=phrase("the table's name"))
    command.add_argument("--port", type=_between(0, 65535), metavar="P", help=phrase("default: 13013, or any free one"))
    command.add_argument("--private", action="store_true", help=phrase("let in only those who know a short code"))
    command.add_argument(
        "--outside", metavar="HOST[:PORT]", help=phrase("where a friend elsewhere reaches you, for the invitation")
    )
    command.add_argument("--phones", action="store_true", help=phrase("let phones join, by a QR code"))
    command.add_argument(
        "--phone-port", type=_between(0, 65535), metavar="P", help=phrase("for phones (default: 13014, or any)")
    )
    command.add_argument(
        "--headless", action="store_true", help=phrase("take no seat, start when full, exit after the game")
    )
    command.add_argument(
        "--take-back", action="store_true", help=phrase("resume a table whose handover was never confirmed")
    )
    command.add_argument("--hints", action="store_true", help=phrase("allow the coach's hints"))
    command.add_argument(
        "--timer",
        type=_between(0, MAX_TIMER_SECONDS),
        metavar="SECONDS",
        help=phrase("a bot moves for whoever takes longer"),
    )
    _table_flags(command)


def _join(command: ArgumentParser) -> None:
    command.add_argument(
        "target", nargs="?", metavar="TABLE|HOST[:PORT]|INVITATION", help=phrase("default: a live list of tables")
    )
    command.add_argument("--code", help=phrase("a private table's code"))
    role = command.add_mutually_exclusive_group()
    role.add_argument("--watch", action="store_true", help=phrase("look on, and take no seat"))
    role.add_argument("--bot", type=player, metavar="PLAYER", help=phrase("let a bot play the seat, with no screen"))
    _player_flags(command)


def _tables(command: ArgumentParser) -> None:
    _json_flag(command)


def _standings(command: ArgumentParser) -> None:
    command.add_argument("table", nargs="?", metavar="TABLE", help=phrase("default: the last one hosted"))
    command.add_argument(
        "--season", type=_between(0, 9999), metavar="N", help=phrase("an earlier season, or 0 for all together")
    )
    task = command.add_mutually_exclusive_group()
    _json_flag(task)
    task.add_argument("--csv", action="store_true", help=phrase("print CSV, for a spreadsheet"))
    task.add_argument("--save", type=_new_file, metavar="FILE", help=phrase("save the group to one file"))
    task.add_argument("--merge", type=_one_file, metavar="FILE", help=phrase("merge a saved group in"))


def _replay(command: ArgumentParser) -> None:
    command.add_argument("files", nargs="+", type=Path, metavar="FILE")
    _json_flag(command)


def _hint(command: ArgumentParser) -> None:
    command.add_argument("file", type=_one_file, metavar="FILE")
    _seed_flag(command)
    _json_flag(command)


def _simulate(command: ArgumentParser) -> None:
    command.add_argument(
        "--players", required=True, metavar="A,B,...", help=phrase("bots by seat, like hard,mine:play")
    )
    command.add_argument("--games", required=True, type=_between(1, 10**9), metavar="N")
    command.add_argument("--records", type=Path, metavar="DIR", help=phrase("save each game there"))
    _game_flags(command)
    _json_flag(command)


def _completion(command: ArgumentParser) -> None:
    command.add_argument("shell", choices=("bash", "zsh"))


def _daily(command: ArgumentParser) -> None:
    _game_flag(command)
    command.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help=phrase("default: today"))
    command.add_argument("--bot", type=player, metavar="PLAYER", help=phrase("let a bot play it, unscored"))
    _json_flag(command)
    _player_flags(command)


def _rivals(command: ArgumentParser) -> None:
    _game_flag(command)
    what = command.add_mutually_exclusive_group()
    what.add_argument(
        "--play",
        nargs="?",
        type=player,
        choices=tuple(RIVALS),
        const=True,
        metavar="RIVAL",
        help=phrase("begin or go on with a match (default: the next rival)"),
    )
    _json_flag(what)
    _player_flags(command)


def _table_flags(command: ArgumentParser) -> None:
    command.add_argument(
        "--level",
        type=_level,
        default="normal",
        help=phrase("the bots: easy, normal, hard, a rival or module:function"),
    )
    command.add_argument(
        "--resume",
        nargs="?",
        type=_one_file,
        const=LATEST,
        metavar="FILE",
        help=phrase("go on with a game (default: the latest)"),
    )
    _game_flags(command)
    _player_flags(command)


def _game_flag(command: ArgumentParser) -> None:
    command.add_argument(
        "--game", type=typed_game_id, choices=GAME_IDS, help=phrase("default: {game}", game=GAME_IDS[0])
    )


def _game_flags(command: ArgumentParser) -> None:
    _game_flag(command)
    command.add_argument(
        "--preset", metavar="NAME", help=phrase("built-in or saved house rules, which --rule overrides")
    )
    command.add_argument(
        "--rule", type=_rule, action="append", default=[], metavar="KEY=VALUE", help=phrase("a house rule (repeatable)")
    )
    _seed_flag(command)


def _player_flags(command: ArgumentParser) -> None:
    command.add_argument("--name", help=phrase("default: the saved name, else the login name"))
    command.add_argument(
        "--pace", type=str.lower, choices=tuple(PACES), help=phrase("default: the saved pace, else normal")
    )


def _seed_flag(command: ArgumentParser) -> None:
    command.add_argument("--seed", type=int, metavar="N", help=phrase("repeat the same chance"))


def _json_flag(command: _ActionsContainer) -> None:
    command.add_argument("--json", action="store_true", help=phrase("print JSON, and nothing else"))


def _display_flags(command: ArgumentParser, default: object = False) -> None:
    command.add_argument("--plain", action="store_true", default=default, help=phrase("lines of text and typed moves"))
    command.add_argument(
        "--ascii", action="store_true", default=default, help=phrase("draw with ASCII characters only")
    )

    command.add_argument(
        "--lang",
        type=lambda text: code_for(text) or text,
        choices=codes(),
        default=default,
        help=phrase("default: the saved language, else the system's"),
    )


class _BadValue(ArgumentTypeError):
    """A flag's value is refused, in the reader's language."""

    def __init__(self, reason: str) -> None:
        super().__init__(say(reason))


def player(text: str) -> str:
    """A bot's name as typed. Letter case counts only in `module:function`."""
    return text.strip() if ":" in text else text.strip().lower()


def _level(text: str) -> str:
    if ":" not in text and player(text) not in SEATABLE:
        raise _BadValue(
            phrase(
                "invalid choice: {text} (choose from {levels}, module:function)",
                text=quoted(text),
                levels=", ".join(SEATABLE),
            )
        )
    return player(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise _BadValue(phrase("{text} is not a date like 2026-03-01", text=quoted(text))) from None


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise _BadValue(
                phrase("{text} is not a whole number from {low} to {high:,}", text=quoted(text), low=low, high=high)
            )
        return int(text)

    return number


def expand(path: Path) -> list[Path]:
    """The files that `*`, `?` and `~` stand for, which a Windows shell leaves to the program. Else the path itself."""
    if os.path.lexists(path):
        return [path]
    typed = os.path.expanduser(path)  # noqa: PTH111 (pathlib's raises for an unknown user)
    found = glob.glob(typed.replace("[", "[[]"))  # noqa: PTH207 (pathlib's takes no absolute pattern)
    return sorted(map(Path, found)) or [path]


def _one_file(text: str) -> Path:
    first, *others = expand(Path(text))
    if others:
        raise _BadValue(
            plural(
                "{text} matches {count:,} file, and only one can be used",
                "{text} matches {count:,} files, and only one can be used",
                len(others) + 1,
                text=quoted(text),
            )
        )
    return first


def _new_file(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (as in `expand`)


def _rule(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise _BadValue(phrase("{text} is not KEY=VALUE, like rounds=3", text=quoted(text)))
    return key, value
