"""The journals of hosted evenings on disk."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store import files, first_format, unsaved
from jackhunt_tui.store.appending import FileEnd, end_of
from jackhunt_tui.store.keys import keys_path, stored_keys
from jackhunt_tui.table.journal import lines as journal
from jackhunt_tui.table.journal import soundness
from jackhunt_tui.table.people.saved import SavedEvening


class StoredEvening(NamedTuple):
    """An evening as it was found on this computer."""

    id: str
    """Of its files. After a handover within one data folder, two have the same evening."""
    path: Path
    modified_ns: int
    evening: SavedEvening | None
    """None if nothing can be made of the file."""
    is_damaged: bool = False
    """Its scores hold as far as they go, and its seats cannot be trusted."""
    end: FileEnd | None = None
    """None unless the file is a journal that can be added to."""


def journal_path(id: str) -> Path:
    return files.data_folder() / "evenings" / f"{id}.jsonl"


def evening_stamps() -> dict[Path, files.Stamp]:
    """Of the journals, and of the keys with no journal, beside which format 1 kept its evening."""
    paths, stamps = {path.stem: path for path in stored_keys()}, {}
    with suppress(OSError):
        paths |= {path.stem: path for path in journal_path("").parent.glob("*.jsonl")}
    for path in paths.values():
        with suppress(OSError):
            stat = path.stat()
            stamps[path] = stat.st_size, stat.st_mtime_ns
    return stamps


def stored_evenings() -> Iterator[StoredEvening]:
    """The stored evenings, newest first, each read when it is asked for. One that will not open is left out."""
    unsaved.retry()
    times = {path: modified_ns for path, (_, modified_ns) in evening_stamps().items()}
    for path in sorted(times, key=times.__getitem__, reverse=True):
        with suppress(FileNotFoundError):
            if stored := read_evening(path, times[path]):
                yield stored


def read_evening(path: Path, modified_ns: int) -> StoredEvening | None:
    """Reads a stored evening. None for keys whose journal is gone."""
    unreadable = StoredEvening(path.stem, path, modified_ns, None, is_damaged=True)
    try:
        if path == keys_path(path.stem):
            evening = first_format.read_table(path)
            return StoredEvening(path.stem, path, modified_ns, soundness.checked(evening)) if evening else None
        decoded = files.decode(path.read_bytes())
    except FileNotFoundError:
        raise
    except (OSError, files.Damaged, JackhuntError):
        return unreadable
    lines = decoded.text.encode(errors="surrogateescape").splitlines()
    evening, damaged_line = journal.fold(lines)
    if evening is None:
        return unreadable
    evening = replace(evening, outline=replace(evening.outline, id=evening.outline.id or path.stem))
    is_torn = damaged_line == len(lines) and not decoded.text.endswith("\n")
    end = None if damaged_line and not is_torn else end_of(decoded, is_torn)
    with suppress(JackhuntError):
        if end:
            return StoredEvening(path.stem, path, modified_ns, soundness.checked(evening), end=end)
    with suppress(JackhuntError):
        return unreadable._replace(evening=soundness.checked(soundness.scores_alone(evening)))
    return unreadable


def forget_spent_keys() -> None:
    """Deletes the keys of evenings that were closed between games, as a new one opens."""
    for path in stored_keys():
        with suppress(OSError):
            stored = read_evening(journal_path(path.stem), 0)
            if stored and stored.evening and stored.evening.is_at_rest and not files.is_locked(stored.path):
                files.remove(path)
