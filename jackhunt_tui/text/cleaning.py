"""Cleans untrusted text, once, as it comes in, and quotes it safely."""

import re
import unicodedata
from collections.abc import Iterable

from jackhunt_tui.text.phrases import Joined, Phrase

MAX_NAME = 32
MAX_TABLE_NAME = 60
MAX_CHAT = 300

# `re` compiles each of these when it is first needed, which for ASCII is never.
_ESCAPE_SEQUENCE = (
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # CSI
    r"|(?:\x1b[]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90-\x9f]*(?:\x07|\x1b\\|\x9c)"  # OSC and its kin
)
_PICTURE = (
    "[\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf"
    "\u2934\u2935\u2b05-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001f3fa\U0001f400-\U0001faff]"
)
_STYLED = f"{_PICTURE}(?:[\U0001f3fb-\U0001f3ff]|\ufe0f)?"
EMOJI = f"([0-9#*]\ufe0f?\u20e3|\U0001f3f4[\U000e0030-\U000e007a]{{3,6}}\U000e007f|{_STYLED}(?:\u200d{_STYLED}){{0,3}})"
"""One emoji, with its skin tones, selectors and joiners: a keycap, a region's flag, or up to four pictures."""
_EMOJI_PARTS = re.compile("[\u200d\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
# Outside an emoji these show nothing, and the fillers pass for an invisible name.
_UNSEEN = "[\ufe00-\ufe0f\u20e3\U000e0100-\U000e01ef\U0001f3fb-\U0001f3ff\u115f\u1160\u3164\uffa0\u2800\u034f]"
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
    parts = re.split(EMOJI, re.sub(_ESCAPE_SEQUENCE, "", text))
    parts[::2] = map(_visible, parts[::2])
    words = map(_without_loose_marks, unicodedata.normalize("NFC", "".join(parts)).split())
    cleaned = " ".join(filter(None, words))
    return cleaned if limit is None or len(cleaned) <= limit else _clean_text(cleaned[:limit], None)


def _visible(text: str) -> str:
    seen = re.sub(_UNSEEN, "", text)
    return "".join(char for char in seen if char in "\t\n\r" or unicodedata.category(char) not in _INVISIBLE)


def _without_loose_marks(word: str) -> str:
    """Drops marks with no letter under them, which are invisible, and towers, which spill over other lines."""
    kept: list[str] = []
    marks = _MAX_STACKED_MARKS
    for char in word:
        marks = marks + 1 if unicodedata.category(char)[0] == "M" else 0
        if marks <= _MAX_STACKED_MARKS:
            kept.append(char)
    return "".join(kept)


def without_emoji_parts(text: str) -> str:
    """The text without the skin tones, selectors and joiners, on whose width terminals disagree."""
    return _EMOJI_PARTS.sub("", text)


def name_key(name: str) -> str:
    """What two names share if they are the same name."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFKC", without_emoji_parts(name)).casefold()


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def folded(text: str) -> str:
    """The text in lower case and without accents, for matching what was typed: `Đánh` is `danh`."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("đ", "d")
    return "".join(char for char in letters if not unicodedata.combining(char))


def matching_names(typed: str, names: Iterable[str]) -> list[str]:
    """The names that are the typed one or, if there is none and it has no accents, that are it without theirs."""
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
