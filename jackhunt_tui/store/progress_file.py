"""A small JSON file of the player's progress, which several running programs may change."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store import files, unsaved

T = TypeVar("T")


class ProgressFile(Generic[T]):
    """A file in the data folder that holds one struct. One that cannot be read is a fresh start."""

    def __init__(self, name: str, kind: type[T], not_saved: Callable[[str], str]) -> None:
        """Names the file. `not_saved` makes the sentence for a write that the disk refuses, from its cause."""
        self._name, self._kind, self._not_saved = name, kind, not_saved

    @property
    def path(self) -> Path:
        return files.data_folder() / self._name

    @property
    def is_damaged(self) -> bool:
        try:
            self._stored_text()
        except (OSError, files.Damaged):
            return True
        return False

    def load(self) -> T:
        stored = ""
        with suppress(OSError, files.Damaged):
            stored = self._stored_text()
        return self._read(unsaved.with_edits(self.path, stored))

    def change(self, change: Callable[[T], T]) -> None:
        """Stores a change, and sets a damaged file aside. If the disk refuses, this raises, and it is made later."""

        def read() -> str:
            try:
                return self._stored_text()
            except files.Damaged:
                files.set_aside(self.path)
                return ""

        try:
            unsaved.edit_file(self.path, read, lambda text: msgspec.json.encode(change(self._read(text))).decode())
        except OSError as error:
            raise JackhuntError(self._not_saved(files.cause(error))) from None

    def _stored_text(self) -> str:
        progress = files.read_json(self.path, self._kind)
        return msgspec.json.encode(progress).decode() if progress else ""

    def _read(self, text: str) -> T:
        return msgspec.json.decode(text, type=self._kind) if text else self._kind()
