"""Parses a command line, runs its command, and turns what goes wrong into a sentence and an exit status."""

import codecs
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from jackhunt_tui.cli.arguments import parser
from jackhunt_tui.cli.loading import collector_off
from jackhunt_tui.cli.wording import argparse_speaking
from jackhunt_tui.errors import JackhuntError, UsageError
from jackhunt_tui.store import unsaved
from jackhunt_tui.store.files import cause, is_closed_pipe
from jackhunt_tui.text.phrases import Joined, phrase

INTERRUPTED = 130
_STAND_INS = "jackhunt-stand-ins"
_MODULES = {"menu": "solo", "tables": "join", "hint": "replay", "daily": "challenges", "rivals": "challenges"}
"""Of the commands that have no module of their own name."""


def run(argv: Sequence[str] | None) -> int:
    """Runs a command line, and returns its exit status."""
    codecs.register_error(_STAND_INS, _stand_ins)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its old code page, which has no suits.
            stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors=_STAND_INS)
    words = sys.argv[1:] if argv is None else argv
    try:
        with argparse_speaking(words):
            args = parser(words).parse_args(words)
    except JackhuntError as error:  # the reader's catalog cannot be used
        print(f"jackhunt: {error}", file=sys.stderr)
        return 1
    command = args.command or "menu"
    try:
        with collector_off():
            module = import_module(f"{__package__}.{_MODULES.get(command, command)}")
        status: int | None = getattr(module, command)(args)
        if sys.stdout:
            sys.stdout.flush()  # here a failure can still be handled
    except JackhuntError as error:
        _complain(args, error.sentence)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails too
        else:  # a full disk under the output, or no more processes or file handles
            _complain(args, phrase("The system refused: {cause}.", cause=cause(error)))
        return 1
    finally:
        for path in unsaved.retry():
            with suppress(OSError):
                _complain(
                    args,
                    phrase(
                        "{path} could not be saved: the disk still refuses it, so its latest changes are lost.",
                        path=str(path),
                    ),
                )
    return status or 0


def _complain(args: Namespace, sentence: str) -> None:
    from jackhunt_tui.cli.options import console_for  # `--help` does without it, and every command has loaded it

    console_for(args).warn(Joined(["jackhunt:", sentence]))


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    """Replaces what the output's encoding cannot write: a letter loses its accents, and a suit becomes a letter."""
    from jackhunt_tui.text.glyphs import to_ascii

    assert isinstance(error, UnicodeEncodeError)
    return to_ascii(error.object[error.start : error.end]), error.end
