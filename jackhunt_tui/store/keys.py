"""A hosted evening's secrets. They lie apart from its journal, which is kept for good and holds none."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from jackhunt_tui.store import files

Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]


class Keys(msgspec.Struct, frozen=True):
    """An evening's certificate, code and ports."""

    identity: str
    """The private key and certificate, as PEM."""
    code: str | None
    port: Port
    phone_port: Port | None = None
    """Set while phones are on, so that they find a resumed table where they left it."""
    removals: int = 0
    """How many people had been removed when the code was made."""
    outside: str = ""
    """Where friends elsewhere reach the table, as the host typed it."""


class _KeysFile(msgspec.Struct, frozen=True):
    """Format 1 held the whole table as well: see `first_format`."""

    keys: Keys
    format: int = 2


def keys_path(id: str) -> Path:
    return files.data_folder() / "tables" / f"{id}.json"


def stored_keys() -> list[Path]:
    with suppress(OSError):
        return list(keys_path("").parent.glob("*.json"))
    return []


def save_keys(id: str, keys: Keys) -> None:
    files.replace_file(keys_path(id), msgspec.json.encode(_KeysFile(keys)))


def load_keys(id: str) -> Keys | None:
    """Reads an evening's keys. Raises as `files.read_json` does."""
    stored = files.read_json(keys_path(id), _KeysFile)
    return stored.keys if stored else None
