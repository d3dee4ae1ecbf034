"""The user's folders, and durable, private files and locks in them, on every system."""

import codecs
import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs
from msgspec import Struct

from jackhunt_tui.text.phrases import Phrase, phrase

PRIVATE = 0o600
_BINARY = getattr(os, "O_BINARY", 0)
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_WAITS_FOR_A_SCANNER = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)
_SECONDS_FOR_A_LOCK = 10
_USUAL_CAUSES = (
    phrase("no such file or directory"),
    phrase("permission denied"),
    phrase("no space left on device"),
    phrase("disk quota exceeded"),
    phrase("read-only file system"),
    phrase("is a directory"),
    phrase("not a directory"),
    phrase("too many open files"),
    phrase("input/output error"),
)
"""As the system words them."""
T = TypeVar("T")
Stamp = tuple[int, int]
"""A file's size, and when it was changed."""


class Damaged(Exception):
    """A file is there, and does not hold what it should."""


class Decoded(Struct, frozen=True):
    """A file's text, and how it was encoded."""

    text: str
    encoding: str
    mark_bytes: int
    """The length of the byte-order mark that came before the text."""


def decode(raw: bytes) -> Decoded:
    """Decodes UTF-8, or UTF-16 with its mark as PowerShell writes it. Other bytes become lone surrogates."""
    if encoding := _UTF_16.get(raw[:2]):
        return Decoded(raw[2:].decode(encoding, "replace"), encoding, 2)
    body = raw.removeprefix(codecs.BOM_UTF8)
    return Decoded(body.decode("utf-8", "surrogateescape"), "utf-8", len(raw) - len(body))


def cause(error: OSError) -> str:
    """Why a file operation failed, to stand inside a sentence. A rare cause stays in the system's own words."""
    if isinstance(error.strerror, Phrase):
        return error.strerror
    words = (error.strerror or str(error)).lower()
    return next((usual for usual in _USUAL_CAUSES if usual == words), words)


def cannot_read(source: object, error: OSError) -> str:
    return phrase("{path} cannot be read: {cause}.", path=str(source), cause=cause(error))


def cannot_save(path: Path, error: OSError) -> str:
    return phrase("{path} could not be saved: {cause}.", path=str(path), cause=cause(error))


def is_closed_pipe(error: BaseException) -> bool:
    """Whether a write failed because its reader has gone. Windows calls that an invalid argument, and names no file."""
    if isinstance(error, OSError) and sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def sync(handle: int) -> None:
    """Waits until what was written would outlast a dead battery."""
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # some file systems lack it; fsync reports a real failure again
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def open_private(path: Path, flags: int) -> int:
    if flags & os.O_CREAT:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return os.open(path, flags | _BINARY, PRIVATE)


def replace_file(path: Path, content: bytes) -> None:
    """Replaces a file's content. A crash leaves the old content or the new, never a mix."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with os.fdopen(open_private(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), "wb") as file:
            file.write(content)
            file.flush()
            sync(file.fileno())
        _move_over(draft, path)
    except OSError:
        remove(draft)
        raise
    sync_folder(path.parent)


def _move_over(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner or an indexer has either file open, so there it is tried for a second."""
    for seconds in _WAITS_FOR_A_SCANNER if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


def read_json(path: Path, kind: type[T]) -> T | None:
    """Reads a JSON file; None if it is missing. Raises `Damaged`, or `OSError` if the system will not open it."""
    try:
        return msgspec.json.decode(decode(path.read_bytes()).text, type=kind)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise Damaged from None


def set_aside(path: Path, keeps_original: bool = False) -> str:
    """Gives a damaged file a name that no other has, and returns a sentence that says so. Raises `OSError`."""
    names = (path.with_suffix(f".{number}.damaged" if number > 1 else ".damaged") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    if keeps_original:
        replace_file(aside, path.read_bytes())
    else:
        path.rename(aside)
    return phrase("{path} is damaged, and was set aside as {name}.", path=str(path), name=aside.name)


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """A lock to hold from reading a file to replacing it. It raises `OSError` if another program never lets go."""
    handle = open_private(path.with_name(f".{path.name}.lock"), os.O_WRONLY | os.O_CREAT)
    try:
        deadline = time.monotonic() + _SECONDS_FOR_A_LOCK
        while not try_lock(handle):
            if time.monotonic() > deadline:
                raise in_use()
            time.sleep(0.01)
        yield
    finally:
        os.close(handle)


def in_use() -> OSError:
    return BlockingIOError(errno.EAGAIN, phrase("another jackhunt has it"))


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def sync_folder(folder: Path) -> None:
    """Makes a new file's name durable. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            sync(handle)
        finally:
            os.close(handle)


def try_lock(handle: int) -> bool:
    """Tries for an exclusive lock that ends with the handle or the process, and that does not stop readers."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(handle, 2**30, os.SEEK_SET)  # Windows locks bytes against readers too, so lock one far out
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # some network drives have no locks
        return True
    return True


def is_locked(path: Path) -> bool:
    try:
        handle = open_private(path, os.O_RDONLY)
    except OSError:
        return False
    try:
        return not try_lock(handle)
    finally:
        os.close(handle)


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("jackhunt", appauthor=False)


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("jackhunt", appauthor=False)


def games_folder() -> Path:
    return data_folder() / "games"


def groups_folder() -> Path:
    return data_folder() / "groups"


def _home() -> Path | None:
    home = os.environ.get("JACKHUNT_HOME")
    return Path(home).expanduser() if home else None
