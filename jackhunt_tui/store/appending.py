"""A file that grows at its end, such as a record or a journal. Each addition is synced, and one program has it."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from jackhunt_tui.store import files


class FileEnd(Struct, frozen=True):
    """Where a file that has been read goes on."""

    encoding: str = "utf-8"
    sound_bytes: int = 0
    """Its length without a torn last line."""
    ends_its_line: bool = True
    is_torn: bool = False


def end_of(decoded: files.Decoded, is_torn: bool) -> FileEnd:
    text = decoded.text
    if is_torn:
        text = text.rstrip()
        text = text[: max(text.rfind("\n"), text.rfind("\r")) + 1]
    length = decoded.mark_bytes + len(text.encode(decoded.encoding, "surrogateescape"))
    return FileEnd(decoded.encoding, length, text.endswith(("\n", "\r")), is_torn)


class AppendedFile:
    """Adds text to a file, which it makes with the first. An addition that fails leaves no trace after the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._handle: int | None = None
        self._flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        self._end = FileEnd()
        self._needs_repair = False

    @property
    def size(self) -> int:
        return self._end.sound_bytes

    def length_of(self, text: str) -> int:
        return len(text.encode(self._end.encoding))

    def lock(self) -> bool:
        """Locks a file that exists, before it is read. False if another program has it."""
        self._flags = os.O_WRONLY | getattr(os, "O_NONBLOCK", 0)
        try:
            self._open()
        except BlockingIOError:
            return False
        except OSError:  # a read-only file is refused at the first addition
            pass
        return True

    def go_on_from(self, end: FileEnd) -> None:
        self._end, self._needs_repair = end, True

    def append(self, text: str) -> None:
        """Appends text, or with none only mends the file's end. Raises `OSError`."""
        end, handle = self._end, self._open() if self._handle is None else self._handle
        content = (text if end.ends_its_line else f"\n{text}").encode(end.encoding)
        if self._needs_repair:
            os.ftruncate(handle, end.sound_bytes)
        self._needs_repair = True
        os.lseek(handle, end.sound_bytes, os.SEEK_SET)
        written = 0
        while written < len(content):
            written += os.write(handle, content[written:])
        files.sync(handle)
        self._end, self._needs_repair = FileEnd(end.encoding, end.sound_bytes + written), False

    def read(self) -> str:
        """All that has been added for good."""
        return files.decode(self.path.read_bytes()[: self.size]).text

    def rewrite(self, text: str) -> None:
        """Replaces the text; a crash leaves the old or the new. Raises `OSError`, and may then be called again."""
        content = text.encode()
        self.close()  # Windows replaces no file that is open
        self._flags = os.O_WRONLY
        files.replace_file(self.path.resolve(), content)
        self._end, self._needs_repair = FileEnd(sound_bytes=len(content)), False
        self._open()

    def close(self) -> None:
        if self._handle is not None:
            with suppress(OSError):
                os.close(self._handle)
            self._handle = None

    def _open(self) -> int:
        handle = files.open_private(self.path, self._flags)
        if not files.try_lock(handle):
            os.close(handle)
            raise files.in_use()
        files.sync_folder(self.path.parent)
        self._handle = handle
        return handle
