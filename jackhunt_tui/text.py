"""Untrusted text is cleaned here, once, as it comes in."""

import re
import unicodedata

MAX_NAME = 32
MAX_TABLE_NAME = 60
MAX_CHAT = 300

_ESCAPE_SEQUENCE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # CSI
    r"|(?:\x1b[]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)"  # OSC and its kin
)
# Terminals disagree on how wide these make an emoji, and the fillers pass for an invisible name.
_UNSTEADY = re.compile(
    "[\ufe00-\ufe0f\u20e3\U000e0100-\U000e01ef\U0001f3fb-\U0001f3ff\u115f\u1160\u3164\uffa0\u2800\u034f]"
)
_MAX_STACKED_MARKS = 3


def clean(text: str, limit: int | None = None) -> str:
    """One line of printable text: no escape sequences, controls or direction overrides."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", _UNSTEADY.sub("", _ESCAPE_SEQUENCE.sub("", text))):
        category = unicodedata.category(char)
        if char in "\t\n\r" or category[0] == "Z":
            kept.append(" ")
        elif category not in ("Cc", "Cf", "Cs", "Co"):
            marks = marks + 1 if category[0] == "M" else 0
            if not marks or (kept and marks <= _MAX_STACKED_MARKS):
                kept.append(char)
    return " ".join("".join(kept).split())[:limit].rstrip()


def same_name(one: str, other: str) -> bool:
    return unicodedata.normalize("NFKC", one).casefold() == unicodedata.normalize("NFKC", other).casefold()


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made safe and short enough to repeat in an error."""
    text = clean(str(value)[: limit * 4])
    return f'"{text}"' if len(text) <= limit else f'"{text[:limit]}..."'


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if abs(count) == 1 else f"{count} {noun}s"


def listed(words: list[str] | tuple[str, ...], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
