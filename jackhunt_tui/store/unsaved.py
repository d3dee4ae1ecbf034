"""The user's own files that the disk has refused. Each is tried again every second, and as the program ends."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store import files

RETRY_SECONDS = 1.0

# One for the program, since a setting or a guest's copy of a record must outlive the screen that saved it.
_saves: dict[Path, Callable[[], object]] = {}
_retrying: Any = None
"""The task that tries again."""


class _Edits:
    """Changes to a text that other programs may change too. They are made to what the file holds when it takes them."""

    def __init__(self, path: Path, read: Callable[[], str], edits: list[Callable[[str], str]]) -> None:
        self.edits, self._path, self._read = edits, path, read

    def applied_to(self, text: str) -> str:
        for edit in self.edits:
            with suppress(JackhuntError):  # the file has been spoiled since, and is left alone
                text = edit(text)
        return text

    def __call__(self) -> None:
        with files.changing(self._path):
            text = self._read()
            if (edited := self.applied_to(text)) != text:
                files.replace_file(self._path, edited.encode())


def save(path: Path, write: Callable[[], object]) -> None:
    """Calls `write`. If that raises `OSError`, so does this, and `write` is kept in place of any older one."""
    try:
        write()
    except OSError:
        keep_trying([path], write)
        raise
    forget(path)


def save_file(path: Path, content: bytes) -> None:
    save(path, partial(files.replace_file, path, content))


def edit_file(path: Path, read: Callable[[], str], edit: Callable[[str], str]) -> None:
    """Reads, edits and writes under a lock, after any earlier edits that the disk has yet to take."""
    waiting = _saves.get(path)
    save(path, _Edits(path, read, [*(waiting.edits if isinstance(waiting, _Edits) else ()), edit]))


def with_edits(path: Path, text: str) -> str:
    """The file's text as it will be once the disk takes its edits."""
    waiting = _saves.get(path)
    return waiting.applied_to(text) if isinstance(waiting, _Edits) else text


def keep_trying(paths: Iterable[Path], write: Callable[[], object]) -> None:
    _saves.update(dict.fromkeys(paths, write))
    _retry_later()


def remove_file(path: Path) -> None:
    forget(path)
    files.remove(path)


def forget(path: Path) -> None:
    _saves.pop(path, None)


def retry() -> list[Path]:
    """Tries every save again, oldest first. Returns the files that are still not saved."""
    for path, write in list(_saves.items()):
        with suppress(OSError, JackhuntError):
            write()
            forget(path)
    return list(_saves)


def _retry_later() -> None:
    import asyncio  # slow to import, and most commands do without it

    async def until_saved() -> None:
        while _saves:
            await asyncio.sleep(RETRY_SECONDS)
            retry()

    global _retrying
    with suppress(RuntimeError):  # a command with no event loop ends soon, and tries again then
        if _retrying is None or _retrying.done():
            _retrying = asyncio.get_running_loop().create_task(until_saved())
