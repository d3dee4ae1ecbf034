"""Reads a `.po` file, and refuses one that would fail in the middle of a game.

Its errors are for whoever edits the file, and are in English: the catalog that would translate them is the faulty one.
"""

import re
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

import polib

from jackhunt_tui.errors import JackhuntError

_PADDING = re.compile(r"^(.?[<>^])?([-+ ]?)\d*")


def translations(path: Path) -> GNUTranslations:
    catalog = _parsed(path, _text(path))
    for entry in catalog.translated_entries():
        if fault := _field_fault(entry):
            raise JackhuntError(f"{path}, line {entry.linenum}: {fault}")
    try:
        return GNUTranslations(BytesIO(catalog.to_binary()))
    except (ValueError, LookupError):
        raise JackhuntError(f"{path}: its header needs charset=utf-8 and a sound Plural-Forms.") from None


def own_name(path: Path) -> str:
    """The language's name for itself, which is the header's `Language-Team`. The rest of the file is not parsed."""
    found = re.search(rb"Language-Team: *([^\\]+)\\n", path.read_bytes())
    return found[1].decode(errors="replace") if found else path.stem


def _text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeError:
        raise JackhuntError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None


def _parsed(path: Path, text: str) -> polib.POFile:
    try:
        return polib.pofile(text)
    except OSError as error:
        raise JackhuntError(f"{path}: {error}.") from None


def _field_fault(entry: polib.POEntry) -> str | None:
    """What is wrong with a translation's fields. It may pad them differently, and a plural may leave out `count`."""
    try:
        wanted = _fields(entry.msgid_plural or entry.msgid)
        forms = [_fields(form) for form in entry.msgstr_plural.values() or [entry.msgstr]]
    except ValueError:
        return "there is a { or a } that belongs to no field."
    optional = {name for name in wanted if entry.msgid_plural and re.match(r"\{count\b", name)}
    for given in forms:
        if unknown := given - wanted:
            return f"the translation has {min(unknown)}, and the English does not."
        if missing := wanted - given - optional:
            return f"the translation lacks {min(missing)}."
    return None


def _fields(template: str) -> set[str]:
    """A template's fields, each as it is written, less its padding."""
    if "{" not in template and "}" not in template:
        return set()
    return {
        "{" + name + f"!{conversion}" * bool(conversion) + (":" + _PADDING.sub(r"\2", spec or "")).rstrip(":") + "}"
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }
