"""Reads and changes a TOML file of sections that people may edit, so that one mistake costs one value."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store import files, unsaved
from jackhunt_tui.table.records.lines import at_line
from jackhunt_tui.text.cleaning import clean, quoted, same_name
from jackhunt_tui.text.phrases import phrase

MAX_FILE_BYTES = 64 * 1024
MAX_PROBLEMS_NAMED = 10
Changes = dict[tuple[str, ...], Any]
"""New values by their path of keys. None removes one."""


def read_text(path: Path) -> str:
    """The text of a file that people may edit, which is empty if there is none."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise JackhuntError(files.cannot_read(path, error)) from None
    if len(raw) > MAX_FILE_BYTES:
        raise JackhuntError(
            phrase("{path} is past the limit of {limit} KiB.", path=str(path), limit=MAX_FILE_BYTES // 1024)
        )
    return files.decode(raw).text.replace("\r\n", "\n").replace("\r", "\n")


def text_of(path: Path) -> str:
    """A file's text, with the changes that the disk has yet to take."""
    return unsaved.with_edits(path.resolve(), read_text(path))


def parse(text: str, source: str, problems: list[str]) -> dict[str, Any]:
    """Parses TOML. It leaves out each line that cannot be read, and adds a sentence about it to `problems`."""
    if not text:
        return {}
    import tomllib  # most launches have no such file

    with suppress(ValueError, RecursionError):
        text.encode()
        return tomllib.loads(text)
    values: dict[str, Any] = {}
    header: str | None = ""
    for number, line in enumerate(text.split("\n"), 1):
        opens_section = line.lstrip().startswith("[")
        if opens_section:
            header = ""
        if header is None:  # these would land in the section above
            continue
        try:
            line.encode()
            _merge(values, tomllib.loads(f"{header}\n{line}"))
        except UnicodeError:
            mistake: str = phrase("this is not UTF-8 text. Save the file as UTF-8.")
        except (ValueError, RecursionError):
            mistake = phrase('{line} is not TOML. Write it like name = "value".', line=quoted(line))
        except JackhuntError as error:
            mistake = error.sentence
        else:
            header = line if opens_section else header
            continue
        header = None if opens_section else header
        problems.append(at_line(source, number, mistake))
    if not problems:
        problems.append(in_file(source, phrase("a section is there twice.")))
    return values


def in_file(source: str, problem: str) -> str:
    return phrase("{source}: {problem}", source=source, problem=problem)


def change(path: Path, changes: Changes, is_sound: Callable[[str], bool]) -> None:
    """Keeps the rest of the file, its comments and its order. A file with a mistake in it is left alone."""
    import tomlkit  # slow to import, and reading does without it

    def edit(text: str) -> str:
        if not is_sound(text):
            raise JackhuntError(
                phrase(
                    "{path} has a mistake in it, so it was left alone. This change lasts until you quit.",
                    path=str(path),
                )
            )
        document = tomlkit.parse(text)
        for keys, value in changes.items():
            _put(document, keys, value)
        changed = tomlkit.dumps(document)
        if len(changed.encode()) > MAX_FILE_BYTES or not is_sound(changed):
            raise JackhuntError(phrase("{path} cannot take this change, which lasts until you quit.", path=str(path)))
        return changed

    if edit(text := text_of(path)) == text:
        return
    try:
        unsaved.edit_file(path.resolve(), partial(read_text, path), edit)
    except OSError as error:
        raise JackhuntError(files.cannot_save(path, error)) from None


def _merge(values: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if key not in values:
            values[key] = value
        elif isinstance(value, dict) and isinstance(values[key], dict):
            _merge(values[key], value)
        else:
            raise JackhuntError(phrase("{key} is set twice.", key=quoted(key)))


def _put(table: Any, keys: tuple[str, ...], value: Any) -> None:
    key = _as_typed(table, keys[0])
    if key not in table:
        for inner in reversed(keys[1:]):
            value = None if value is None else {inner: value}
        if value is not None:
            table[key] = value
    elif keys[1:]:
        _put(table[key], keys[1:], value)
    elif value is None:
        del table[key]
    elif isinstance(value, dict):  # key by key, since comments stand among them
        for gone in set(table[key]) - {_as_typed(table[key], inner) for inner in value}:
            del table[key][gone]
        for inner, each in value.items():
            _put(table[key], (inner,), each)
    elif table[key] != value:
        table[key] = value


def _as_typed(table: Any, key: str) -> str:
    return next((typed for typed in table if same_name(clean(typed), key)), key)
