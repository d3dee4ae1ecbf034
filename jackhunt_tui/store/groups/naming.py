"""A group's name. It is its tables' name, except that the default one is kept in English, so that it is one group."""

from collections.abc import Iterable

from jackhunt_tui.text import languages
from jackhunt_tui.text.cleaning import name_key
from jackhunt_tui.text.phrases import ENGLISH, Language, phrase

_ANYONE = "\0"


def default_table_name(host_name: str) -> str:
    return phrase("{name}'s table", name=host_name)


def group_name(table: str, language: Language = ENGLISH, people: Iterable[str] = ()) -> str:
    """The group of a table. Other languages are slow to load, and are tried only if it is named after these people."""
    if (host := _host_in(table, ENGLISH) or _host_in(table, language)) is None and any(
        table.startswith(name) or table.endswith(name) for name in people
    ):
        host = next(filter(None, (_host_in(table, languages.load(code)) for code in languages.codes())), None)
    return str(default_table_name(host) if host else table)


def group_title(name: str) -> str:
    """A group's name as each reader sees it."""
    host = _host_in(name, ENGLISH)
    return default_table_name(host) if host else name


def _host_in(table: str, language: Language) -> str | None:
    """Whose default name that is in a language, if anyone's."""
    before, _, after = language.say(default_table_name(_ANYONE)).partition(_ANYONE)
    host = table[len(before) : len(table) - len(after)]
    return host if host and name_key(before + host + after) == name_key(table) else None
