"""Cleans untrusted text, once, as it comes in, and quotes it safely."""

import re
import unicodedata
from collections.abc import Iterable

from jackhunt_tui.phrases import Joined, Phrase

MAX_NAME = 32
MAX_TABLE_NAME = 60
MAX_CHAT = 300

_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # CSI
    r"|(?:\x1b[]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90-\x9f]*(?:\x07|\x1b\\|\x9c)"  # OSC and its kin
)
# Terminals disagree on how wide these make an emoji, and the fillers pass for an invisible name.
_UNSTEADY = re.compile(
    "[\ufe00-\ufe0f\u20e3\U000e0100-\U000e01ef\U0001f3fb-\U0001f3ff\u115f\u1160\u3164\uffa0\u2800\u034f]"
)
_INVISIBLE = ("Cc", "Cf", "Cs", "Co")
_MAX_STACKED_MARKS = 3


def clean(text: str, limit: int | None = None) -> str:
    """One line of printable text: no escape sequences, controls or direction overrides.

    A phrase keeps its template, with its fields cleaned too, unless it had to be cut.
    """
    cleaned = _clean_text(text, limit)
    if not isinstance(text, Phrase | Joined) or (limit is not None and cleaned != _clean_text(text, None)):
        return cleaned
    if isinstance(text, Joined):
        joined = Joined(map(clean, text.parts), text.separator if text.separator.isprintable() else " ")
        return joined if joined == cleaned else cleaned
    fields = {name: clean(value, limit) if isinstance(value, str) else value for name, value in text.fields.items()}
    return type(text)(cleaned, text.key, fields, text.plural_key, text.context)


def _clean_text(text: str, limit: int | None) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())[:limit].rstrip()
    text = _UNSTEADY.sub("", _ESCAPE_SEQUENCE.sub("", text))
    visible = "".join(char for char in text if char in "\t\n\r" or unicodedata.category(char) not in _INVISIBLE)
    words = map(_without_loose_marks, unicodedata.normalize("NFC", visible).split())
    return " ".join(filter(None, words))[:limit].rstrip()


def _without_loose_marks(word: str) -> str:
    """A mark with no letter under it is invisible, and a tower of them spills over other lines."""
    kept: list[str] = []
    marks = _MAX_STACKED_MARKS
    for char in word:
        marks = marks + 1 if unicodedata.category(char)[0] == "M" else 0
        if marks <= _MAX_STACKED_MARKS:
            kept.append(char)
    return "".join(kept)


def same_name(one: str, other: str) -> bool:
    return unicodedata.normalize("NFKC", one).casefold() == unicodedata.normalize("NFKC", other).casefold()


def folded(text: str) -> str:
    """For matching what was typed: in lower case and without accents, so that `Đánh` is `danh`."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("đ", "d")
    return "".join(char for char in letters if not unicodedata.combining(char))


def matching_names(typed: str, names: Iterable[str]) -> list[str]:
    """Those that are the typed name or, if there is none and it has no accents, those that are it without theirs."""
    names = list(names)
    same = [name for name in names if same_name(name, typed)]
    return same or [name for name in names if folded(name) == typed.casefold()]


def shown(value: object, limit: int = 40) -> str:
    """Someone's input, safe and short enough to repeat in an error. What is invisible in it may be the mistake."""
    text = clean("".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(value)[: limit * 4]))
    return text if len(text) <= limit else f"{text[:limit]}..."


def quoted(value: object, limit: int = 40) -> str:
    return f'"{shown(value, limit)}"'


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def counted(count: int, noun: str) -> str:
    """English only, and kept for programs written for 0.1.0. The project uses `phrases.plural`."""
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


def listed(words: list[str] | tuple[str, ...], joiner: str = "and") -> str:
    """English only, and kept for programs written for 0.1.0. The project uses `phrases.all_of` and `one_of`."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
