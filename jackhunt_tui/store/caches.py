"""What was worked out from stored files. A cache may be deleted at any time; the files are the truth."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from jackhunt_tui import __version__
from jackhunt_tui.store import files

T = TypeVar("T")


def load_cache(name: str, kind: type[T]) -> T | None:
    with suppress(OSError, files.Damaged):
        return files.read_json(_path(name), kind)
    return None


def save_cache(name: str, content: object) -> None:
    with suppress(OSError, UnicodeError):
        files.replace_file(_path(name), msgspec.json.encode(content))


def _path(name: str) -> Path:
    # Another release may judge the same files differently.
    return files.data_folder() / "cache" / f"{name}-{__version__}.json"
