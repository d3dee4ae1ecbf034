"""Chooses the language of a command line, and has argparse write its help and errors in it."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import pairwise

from jackhunt_tui.store.settings import Settings, load_settings
from jackhunt_tui.text import languages
from jackhunt_tui.text.phrases import ENGLISH, Language, phrase

_ARGPARSE = {
    str(words): words
    for words in (
        phrase("usage: "),
        phrase("positional arguments"),
        phrase("options"),
        phrase("show this help message and exit"),
        phrase("show program's version number and exit"),
        phrase("{program}: error: {problem}\n", program="%(prog)s", problem="%(message)s"),
        phrase("argument {flag}: {problem}", flag="%(argument_name)s", problem="%(message)s"),
        phrase("unrecognized arguments: {words}", words="%s"),
        phrase("the following arguments are required: {flags}", flags="%s"),
        phrase("not allowed with argument {flag}", flag="%s"),
        phrase("ignored explicit argument {text}", text="%r"),
        phrase("expected one argument"),
        phrase("expected at least one argument"),
        phrase("ambiguous option: {flag} could match {flags}", flag="%(option)s", flags="%(matches)s"),
        phrase("invalid {kind} value: {text}", kind="%(type)s", text="%(value)r"),
        phrase("invalid choice: {text} (choose from {choices})", text="%(value)r", choices="%(choices)s"),
        phrase(
            "invalid choice: {text}, maybe you meant {closest}? (choose from {choices})",
            text="%(value)r",
            closest="%(closest)r",
            choices="%(choices)s",
        ),
    )
}
"""By the key that argparse gives to gettext."""
_reader: ContextVar[tuple[Language, bool]] = ContextVar("reader", default=(ENGLISH, False))
"""The language of the command line that is being parsed, and whether it asks for ASCII."""


def language_for(flag: str | None, settings: Settings) -> Language:
    """The language of `--lang`, else the setting's, else the system's, which has no say for a script's pipe."""
    wanted = flag or settings.language
    is_piped = not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return ENGLISH if wanted == languages.AUTO and is_piped else languages.chosen(wanted)


@contextmanager
def argparse_speaking(words: Sequence[str]) -> Iterator[None]:
    """Has argparse write in the line's language. `--lang` is found by hand, as the parser may stop before it."""
    parts = [part for word in words for part in word.split("=", 1)]
    asked = [languages.code_for(value) for flag, value in pairwise(parts) if flag == "--lang"]
    settings = load_settings()
    before = _reader.set((language_for(asked[-1] if asked else None, settings), settings.ascii or "--ascii" in words))
    # Its own words go through the process's gettext domain, and it has no other way to be given a catalog.
    hooks, gettext = vars(argparse), vars(argparse)["_"]
    hooks["_"] = lambda key: say(_ARGPARSE.get(key) or key)
    try:
        yield
    finally:
        hooks["_"] = gettext
        _reader.reset(before)


def say(text: str) -> str:
    """The text for whoever typed the command line that is being parsed."""
    language, ascii_only = _reader.get()
    if not (ascii_only and text):
        return language.say(text)
    from jackhunt_tui.text.glyphs import to_ascii  # it imports rich

    return to_ascii(language.say(text))


class HelpFormatter(argparse.HelpFormatter):
    """Writes descriptions and the help of each flag in the reader's language."""

    def add_text(self, text: str | None) -> None:
        super().add_text(text and say(text))

    def _get_help_string(self, action: argparse.Action) -> str:
        return say(_ARGPARSE.get(action.help or "", action.help or "")).replace("%", "%%")
