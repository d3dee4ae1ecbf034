"""The languages that a player can read: English, and one for each `locales/CODE.po`.

A catalog is compiled in memory when its language is first wanted, so there is no compiled file to fall out of date.
"""

import locale
import os
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from jackhunt_tui.text.phrases import ENGLISH, Language

LOCALES = Path(__file__).with_name("locales")
AUTO = "auto"
"""The `language` setting that follows the system."""


@cache
def codes() -> tuple[str, ...]:
    """The languages' codes, English first. No catalog is read."""
    return (ENGLISH.code, *sorted(path.stem for path in LOCALES.glob("*.po")))


@cache
def available() -> Mapping[str, str]:
    """Each language's name for itself, by code."""
    from jackhunt_tui.text.catalog_file import own_name

    return {code: "English" if code == ENGLISH.code else own_name(LOCALES / f"{code}.po") for code in codes()}


@cache
def load(code: str) -> Language:
    """The language with one of the `codes`. A message that is untranslated or fuzzy shows in English.

    Raises `JackhuntError` if its catalog has a mistake in it.
    """
    if code == ENGLISH.code:
        return ENGLISH
    from jackhunt_tui.text.catalog_file import translations  # English does without polib

    return Language(translations(LOCALES / f"{code}.po"), code)


def best_code(wanted: Iterable[str]) -> str:
    """The code for the first tag that there is a language for, such as `vi_VN.UTF-8` or `vi-VN`. Else English's."""
    return next(filter(None, map(code_for, wanted)), ENGLISH.code)


def code_for(tag: str) -> str | None:
    known = {code.lower(): code for code in codes()}
    parts = tag.strip().lower().replace("-", "_").partition(".")[0].partition("@")[0].split("_", 3)
    shortened = ("_".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next((known[each] for each in shortened if each in known), None)


def chosen(setting: str) -> Language:
    """The language for a code, or the system's for `AUTO`."""
    return load(best_code(system_tags()) if setting == AUTO else setting)


def system_tags() -> list[str]:
    """The languages that the user has asked the system for, best first. The environment wins on every system."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if named in ("C", "POSIX"):
        return []
    if tags := [tag for tag in (*os.environ.get("LANGUAGE", "").split(":"), named) if tag]:
        return tags
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _mac_tags() if sys.platform == "darwin" else []


def _mac_tags() -> list[str]:
    """The languages of macOS. Terminal sets no LANG where it has no locale for the user's language and region."""
    import plistlib

    try:
        preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
    except (OSError, ValueError):
        return []
    return list(preferences.get("AppleLanguages", []))
