"""The languages that a player can read: English, and one for each `locales/CODE.po`.

A catalog is compiled in memory when its language is first wanted, so there is no compiled file to fall out of date.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from jackhunt_tui.phrases import ENGLISH, Language

LOCALES = Path(__file__).with_name("locales")


@cache
def codes() -> tuple[str, ...]:
    """English first. No catalog is read."""
    return (ENGLISH.code, *sorted(path.stem for path in LOCALES.glob("*.po")))


@cache
def available() -> Mapping[str, str]:
    """Each language's name for itself, by code. It is the `Language-Team` in its catalog's header."""
    return {code: "English" if code == ENGLISH.code else _own_name(code) for code in codes()}


@cache
def load(code: str) -> Language:
    """The language with one of the `codes`. A message that is untranslated or fuzzy shows in English."""
    if code == ENGLISH.code:
        return ENGLISH
    import polib  # English does without it

    return Language(GNUTranslations(BytesIO(polib.pofile(_source(code)).to_binary())), code)


def best_code(wanted: Iterable[str]) -> str:
    """The code for the first tag that there is a language for, such as `vi_VN.UTF-8` or `vi-VN`. Else English's."""
    known = {code.lower(): code for code in codes()}
    for tag in wanted:
        parts = tag.strip().lower().replace("-", "_").partition(".")[0].partition("@")[0].split("_", 3)
        for length in range(len(parts), 0, -1):
            if code := known.get("_".join(parts[:length])):
                return code
    return ENGLISH.code


def _own_name(code: str) -> str:
    import polib

    header = _source(code).partition("\n\n")[0]
    return polib.pofile(header).metadata.get("Language-Team", code)


def _source(code: str) -> str:
    return (LOCALES / f"{code}.po").read_text("utf-8")
