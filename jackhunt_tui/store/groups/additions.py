"""What a group has besides the evenings hosted here: its edits, and the evenings and records that were merged in."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store import files
from jackhunt_tui.store.groups.contents import FORMAT, GroupContents
from jackhunt_tui.store.records import stored_records
from jackhunt_tui.table.people.person import digest
from jackhunt_tui.text.cleaning import name_key
from jackhunt_tui.text.phrases import phrase

_ID_LENGTH = 12
_ID_IN_A_NAME = re.compile(f"-([0-9a-f]{{{_ID_LENGTH}}})\\b")


def additions_path(group: str) -> Path:
    return files.groups_folder() / f"{digest(name_key(group))[:16]}.json"


def stored_additions() -> dict[Path, GroupContents | None]:
    """Every group's. None stands for a file that cannot be read."""
    found: dict[Path, GroupContents | None] = {}
    with suppress(OSError):
        found = dict.fromkeys(files.groups_folder().glob("*.json"))
    for path in found:
        with suppress(OSError, files.Damaged):
            found[path] = _read(path)
    return found


def change_additions(group: str, change: Callable[[GroupContents], GroupContents]) -> list[str]:
    """Changes a group's file under a lock. Returns a notice if a damaged one had to be set aside."""
    path, notices = additions_path(group), []
    try:
        with files.changing(path):
            try:
                before = _read(path)
            except files.Damaged:
                before, notices = None, [files.set_aside(path)]
            if (after := change(before or GroupContents(FORMAT, group))) != before:
                msgspec.json.decode(content := msgspec.json.encode(after), type=GroupContents)
                files.replace_file(path, content)
    except msgspec.ValidationError:  # it could not have been read again
        raise JackhuntError(
            phrase("The group would have too many evenings or changes, so nothing was changed.")
        ) from None
    except OSError as error:
        raise JackhuntError(files.cannot_save(path, error)) from None
    return notices


def _merged_record_path(id: str) -> Path:
    """Where a record that was merged in lies. It is not among this user's own, so no statistics count it."""
    return files.groups_folder() / "games" / f"{id}.jsonl"


def keep_merged_record(id: str, record: bytes) -> None:
    """Stores a record unless it is there. Syncing thousands would take minutes, so the next merge mends a short one."""
    path = _merged_record_path(id)
    try:
        if not (path.is_file() and path.stat().st_size >= len(record)):
            with os.fdopen(files.open_private(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), "wb") as file:
                file.write(record)
    except OSError as error:
        raise JackhuntError(files.cannot_save(path, error)) from None


class RecordFinder:
    """Finds many records by their ids, with one look at the folder."""

    def __init__(self) -> None:
        longest_first = sorted(stored_records(), key=lambda path: -len(path.name))
        # The host's own has the shortest name, and wins over a guest's copy.
        self._own = {id: path for path in longest_first for id in _ID_IN_A_NAME.findall(path.stem)}

    def own(self, id: str) -> Path | None:
        return self._own.get(id[:_ID_LENGTH])

    def path_of(self, id: str) -> Path | None:
        return self.own(id) or (path if id and (path := _merged_record_path(id)).is_file() else None)


def _read(path: Path) -> GroupContents | None:
    contents = files.read_json(path, GroupContents)
    if contents and not (contents.format == FORMAT and contents.is_sound):
        raise files.Damaged
    return contents
