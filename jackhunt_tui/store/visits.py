"""The private tables whose certificates this data folder has come to trust, each as an empty file."""

import time
from contextlib import suppress
from pathlib import Path

from jackhunt_tui.store import files

_KEPT_SECONDS = 90 * 86_400


def has_visited(fingerprint: str) -> bool:
    with suppress(OSError):
        return _path(fingerprint).exists()
    return False


def note_visit(fingerprint: str) -> None:
    """Notes a table that has proved its code, or is hosted here. Without the note, the latest code still gets in."""
    with suppress(OSError):
        files.replace_file(_path(fingerprint), b"")
        for path in _path(fingerprint).parent.iterdir():
            if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                files.remove(path)


def _path(fingerprint: str) -> Path:
    return files.data_folder() / "visits" / fingerprint
