"""A group's saved file: a ZIP archive of its contents and its records. Whoever made one is not trusted."""

import io
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from msgspec import Struct

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store import files
from jackhunt_tui.store.groups.contents import FORMAT, GroupContents
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES
from jackhunt_tui.text.cleaning import shown
from jackhunt_tui.text.phrases import phrase

SUFFIX = ".jackhunt"
MAX_FILE_BYTES, MAX_CONTENTS_BYTES, MAX_UNPACKED_BYTES = 256 * 2**20, 32 * 2**20, 2**30
_CONTENTS = "group.json"


class _Versioned(Struct):
    """What every format of the contents has."""

    format: int


def write_saved_file(path: Path, contents: GroupContents, records: Mapping[str, Path]) -> int:
    """Writes the file, with those of the records, by id, that can be read. Returns how many those were."""
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_CONTENTS, msgspec.json.encode(contents))
        for id, record in records.items():
            with suppress(OSError):
                if record.stat().st_size <= MAX_RECORD_BYTES:
                    archive.writestr(_member_of(id), record.read_bytes())
        count = len(archive.namelist()) - 1
    try:
        files.replace_file(path, packed.getvalue())
    except OSError as error:
        raise JackhuntError(files.cannot_save(path, error)) from None
    return count


class SavedFile:
    """A saved file that is open, with its contents checked. No name in it is ever used as a path."""

    def __init__(self, path: Path, archive: ZipFile) -> None:
        self._path, self._archive = path, archive
        self._members = {member.filename: member for member in archive.infolist()}
        if sum(member.file_size for member in self._members.values()) > MAX_UNPACKED_BYTES:
            raise _too_large(path, MAX_UNPACKED_BYTES)
        if _CONTENTS not in self._members:
            raise _not_a_group(path)
        self.contents = self._checked(self._read(_CONTENTS, MAX_CONTENTS_BYTES))

    def record(self, id: str) -> bytes | None:
        """A record as it was packed, if it was. It is checked when it is opened, as any record is."""
        return self._read(_member_of(id), MAX_RECORD_BYTES) if _member_of(id) in self._members else None

    def _read(self, name: str, limit: int) -> bytes:
        member = self._members[name]
        if member.file_size > limit:
            raise _too_large(self._path, limit)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack with no regard for a limit
            raise _not_a_group(self._path)
        try:
            with self._archive.open(member) as file:
                return file.read(limit)
        except (BadZipFile, OSError, EOFError, ValueError, RuntimeError, zlib.error) as error:
            raise _damaged(self._path, error) from None

    def _checked(self, raw: bytes) -> GroupContents:
        try:
            text = raw.decode("utf-8-sig")
            if (found := msgspec.json.decode(text, type=_Versioned).format) > FORMAT:
                why = phrase("{path} was saved by a newer jackhunt. Upgrade this one.", path=str(self._path))
                raise JackhuntError(why)
            contents = msgspec.json.decode(text, type=GroupContents)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise _damaged(self._path, error) from None
        if found != FORMAT or not contents.is_sound:
            raise _damaged(self._path, phrase("it has a name or a result that no table could have made"))
        return contents


@contextmanager
def open_saved_file(path: Path) -> Iterator[SavedFile]:
    """Opens a saved file. Raises `JackhuntError` with what is wrong with it."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _too_large(path, MAX_FILE_BYTES)
        if not (path.is_file() or path.is_dir()):  # a pipe or a device may never end
            raise _not_a_group(path)
        archive = ZipFile(path)
    except OSError as error:
        raise JackhuntError(files.cannot_read(path, error)) from None
    except (BadZipFile, ValueError, NotImplementedError):
        raise _not_a_group(path) from None
    with archive:
        yield SavedFile(path, archive)


def _member_of(id: str) -> str:
    return f"games/{id}.jsonl"


def _not_a_group(path: Path) -> JackhuntError:
    return JackhuntError(phrase("{path} is not a saved group, or was cut short.", path=str(path)))


def _damaged(path: Path, why: Exception | str) -> JackhuntError:
    fields = {"path": str(path), "cause": why if isinstance(why, str) else shown(why, 120)}
    return JackhuntError(phrase("{path} is damaged ({cause}). Save the group again where it came from.", **fields))


def _too_large(path: Path, limit: int) -> JackhuntError:
    why = phrase("{path} holds too much: one of its limits is {limit:,} MiB.", path=str(path), limit=limit // 2**20)
    return JackhuntError(why)
