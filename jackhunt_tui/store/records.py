"""Records on disk."""

import io
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from jackhunt_tui.errors import RecordError
from jackhunt_tui.store import files, unsaved
from jackhunt_tui.store.appending import AppendedFile, FileEnd, end_of
from jackhunt_tui.store.files import Stamp, games_folder
from jackhunt_tui.table.records.lines import ENDINGS, MAX_RECORD_BYTES, read_record, record_text
from jackhunt_tui.table.records.match import Header, Match
from jackhunt_tui.text.phrases import phrase

MAX_MIB = MAX_RECORD_BYTES // 2**20
_LONGEST_ENDING = max(map(len, ENDINGS))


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
        raise RecordError(files.cannot_read(source, error)) from None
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
