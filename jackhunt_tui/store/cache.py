"""Things worked out from the records. The file may be deleted at any time; the records are the truth."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from jackhunt_tui import __version__
from jackhunt_tui.store import files
from jackhunt_tui.store.folders import data_folder

T = TypeVar("T")


def load_cache(kind: type[T]) -> T | None:
    return files.read_json(_path(), kind)


def save_cache(content: object) -> None:
    with suppress(OSError, UnicodeError):
        files.replace_file(_path(), msgspec.json.encode(content))


def _path() -> Path:
    # Another release may judge the same games differently.
    return data_folder() / "cache" / f"history-{__version__}.json"
