"""A made-up language: English, letter for letter, in Cyrillic. Any Latin word that is left passed no catalog."""

import re
from gettext import NullTranslations
from string import ascii_letters

from jackhunt_tui.table.people.names import BOT_NAMES
from jackhunt_tui.text.phrases import Language

_LOWER = "".join(chr(ord("а") + place) for place in range(26))
_OUT = str.maketrans(ascii_letters, _LOWER + _LOWER.upper())
_BACK = {made_up: latin for latin, made_up in _OUT.items()}
_KEYS = {"enter", "esc", "tab", "space", "ctrl", "shift", "backspace", "up", "down", "left", "right"}
_AS_TYPED = re.compile(r"jackhunt( join)?|JACKHUNT|\S+\.(jsonl|toml)|Tiếng Việt|English")
"""Commands, files, and each language's name for itself."""
_CARDS = re.compile("[JQKA]+[SCDH]?")


def _disguised(template):
    return re.sub(r"\{[^}]*\}|[A-Za-z]", lambda found: found[0].translate(_OUT if len(found[0]) == 1 else {}), template)


class _Catalog(NullTranslations):
    def gettext(self, message):
        return _disguised(message)

    def pgettext(self, context, message):
        return _disguised(message)

    def ngettext(self, one, many, count):
        return _disguised(one if count == 1 else many)


MADE_UP = Language(_Catalog(), "ru_XA")


def in_english(text):
    return text.translate(_BACK)


def untranslated(text, own_words=""):
    """The Latin words that are no key, card, bot or own word, nor the start of one that a box or `…` cuts short."""
    allowed = {*_KEYS, *BOT_NAMES, *re.findall("[A-Za-z]+", own_words)}
    return {
        word
        for word, cut in re.findall("([A-Za-z]{2,})([…│╭╰]?)", _AS_TYPED.sub("", text))
        if not (word in allowed or _CARDS.fullmatch(word) or (cut and any(each.startswith(word) for each in allowed)))
    }
