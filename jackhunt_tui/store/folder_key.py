"""The secret of this data folder, by which a host knows its user again."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from jackhunt_tui.store import files, unsaved


class _KeyFile(msgspec.Struct, frozen=True):
    """The seed of an Ed25519 key."""

    seed: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]
    format: int = 1


def key_path() -> Path:
    return files.data_folder() / "key.json"


def folder_seed(warn: Callable[[str], None]) -> bytes:
    """The data folder's secret, made on first use. Where the disk refuses it, it lasts as long as the program."""
    path, new = key_path(), msgspec.json.encode(_KeyFile(secrets.token_hex(32))).decode()

    def stored() -> str:
        try:
            return msgspec.json.encode(found).decode() if (found := files.read_json(path, _KeyFile)) else ""
        except files.Damaged:
            warn(files.set_aside(path))
            return ""

    text = ""
    with suppress(OSError):
        text = stored()
        if not text:
            unsaved.edit_file(path, stored, lambda text: text or new)
            text = stored()
    return bytes.fromhex(msgspec.json.decode(unsaved.with_edits(path, text) or new, type=_KeyFile).seed)
