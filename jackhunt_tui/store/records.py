"""Records on disk, and the cache of their summaries."""

import io
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from jackhunt_tui import __version__
from jackhunt_tui.errors import RecordError
from jackhunt_tui.store import files, unsaved
from jackhunt_tui.store.appending import AppendedFile, FileEnd, end_of
from jackhunt_tui.store.files import data_folder, games_folder
from jackhunt_tui.table.records.lines import ENDINGS, MAX_RECORD_BYTES, read_record, record_text
from jackhunt_tui.table.records.match import Header, Match
from jackhunt_tui.text.phrases import phrase

MAX_MIB = MAX_RECORD_BYTES // 2**20
_LONGEST_ENDING = max(map(len, ENDINGS))
T = TypeVar("T")
Stamp = tuple[int, int]
"""A file's size, and when it was changed."""


class Loaded(Struct, frozen=True):
    """A record read from disk, with what a writer needs to go on with it."""

    match: Match
    notice: str | None
    end: FileEnd


def load_record(path: Path, called: str | None = None) -> Loaded:
    """Reads a record's file. `called` stands for the path in errors."""
    source = called or str(path)
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        raise RecordError(phrase("{path} cannot be read: {cause}.", path=source, cause=files.cause(error))) from None
    if len(raw) > MAX_RECORD_BYTES:
        raise RecordError(
            phrase("{path} is too large: the limit for a record is {limit} MiB.", path=source, limit=MAX_MIB)
        )
    decoded = files.decode(raw)
    match, notice = read_record(decoded.text, source)
    return Loaded(match, notice, end_of(decoded, is_torn=notice is not None))


def record_path(header: Header, suffix: str = "") -> Path:
    started = datetime.fromtimestamp(header.about.started).strftime("%Y%m%d-%H%M%S")
    return games_folder() / f"{started}-{header.game}-{header.about.id[:12]}{suffix}.jsonl"


def save_record(path: Path, match: Match, durable: bool = True) -> bool:
    """Writes a whole record. False if the name is taken: nothing is ever overwritten."""
    content = record_text(match).encode()
    if len(content) > MAX_RECORD_BYTES:
        raise RecordError(phrase("The game was not saved: the limit for a record is {limit} MiB.", limit=MAX_MIB))
    try:
        if path.exists():
            return False
        if durable:
            unsaved.save_file(path, content)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content)
    except OSError as error:
        raise RecordError(
            phrase(
                "The record could not be saved in {folder}: {cause}.", folder=str(path.parent), cause=files.cause(error)
            )
        ) from None
    return True


def stored_records() -> list[Path]:
    """The stored records, newest first."""
    return [games_folder() / name for name in record_stamps()]


def record_stamps() -> dict[str, Stamp]:
    """By name, newest first. Thousands of paths would take longer to make than the folder takes to read."""
    found = []
    with suppress(OSError), os.scandir(games_folder()) as entries:
        for entry in entries:
            try:
                if entry.name.endswith(".jsonl") and entry.is_file():
                    stat = entry.stat()
                    found.append((stat.st_mtime_ns, entry.name, stat.st_size))
            except OSError:
                continue
    return {name: (size, modified_ns) for modified_ns, name, size in sorted(found, reverse=True)}


def says_it_is_over(path: str, size: int) -> bool:
    """Whether a record ends as that of a finished game does. One that does not may be finished all the same."""
    try:
        with io.FileIO(path) as file:
            file.seek(max(0, size - _LONGEST_ENDING))
            return file.read(_LONGEST_ENDING).endswith(ENDINGS)
    except OSError:
        return False


def resume_record(path: Path) -> tuple[AppendedFile, Loaded]:
    """Locks the record before it reads it."""
    if path in unsaved.retry():
        raise RecordError(
            phrase("The last moves of {path} are not on the disk yet. Make room there, and try again.", path=str(path))
        )
    file = AppendedFile(path)
    if not file.lock():
        raise RecordError(phrase("{path} is being played in another jackhunt. Close that one first.", path=str(path)))
    try:
        loaded = load_record(path)
    except RecordError:
        file.close()
        raise
    file.go_on_from(loaded.end)
    return file, loaded


def records_with_id(id: str) -> list[Path]:
    """The records that are named after an id. The host's own comes before a guest's copy."""
    with suppress(OSError):
        return sorted(games_folder().glob(f"*-{id[:12]}*.jsonl"), key=lambda path: len(path.name)) if id else []
    return []


def load_cache(kind: type[T]) -> T | None:
    """What was worked out from the records. The file may be deleted at any time; the records are the truth."""
    with suppress(OSError, files.Damaged):
        return files.read_json(_cache_path(), kind)
    return None


def save_cache(content: object) -> None:
    with suppress(OSError, UnicodeError):
        files.replace_file(_cache_path(), msgspec.json.encode(content))


def had_a_game_to_resume() -> bool:
    """What was found at the last look, which serves for a first frame."""
    return os.path.lexists(_resumable_path())


def note_game_to_resume(is_there: bool) -> None:
    if not is_there:
        files.remove(_resumable_path())
    elif not had_a_game_to_resume():
        with suppress(OSError):
            files.replace_file(_resumable_path(), b"")


def has_ever_played() -> bool:
    """Whether there is a folder of records, of journals or of tables' keys."""
    return any(os.path.lexists(data_folder() / name) for name in ("games", "evenings", "tables"))


def _resumable_path() -> Path:
    return data_folder() / "cache" / "resumable"


def _cache_path() -> Path:
    # Another release may judge the same games differently.
    return data_folder() / "cache" / f"history-{__version__}.json"
