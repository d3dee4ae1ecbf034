"""What the title screen needs to know of the stored files, found with no reader of theirs."""

import os
from contextlib import suppress
from pathlib import Path

from jackhunt_tui.store import files
from jackhunt_tui.store.files import data_folder


def had_a_game_to_resume() -> bool:
    """What was found at the last look, which serves for a first frame."""
    return os.path.lexists(_resumable_path())


def note_game_to_resume(is_there: bool) -> None:
    if not is_there:
        files.remove(_resumable_path())
    elif not had_a_game_to_resume():
        with suppress(OSError):
            files.replace_file(_resumable_path(), b"")


def has_ever_played() -> bool:
    """Whether there is a folder of records, of journals or of tables' keys."""
    return any(os.path.lexists(data_folder() / name) for name in ("games", "evenings", "tables"))


def has_group() -> bool:
    """Whether a group has a file, or an evening a result. It stops at the first, however many there are."""
    for folder, suffix in (("groups", ".json"), ("evenings", ".jsonl"), ("tables", ".json")):
        with suppress(OSError), os.scandir(data_folder() / folder) as entries:
            if any(each.name.endswith(suffix) and (folder == "groups" or _has_result(each.path)) for each in entries):
                return True
    return False


def _has_result(path: str) -> bool:
    with suppress(OSError):
        return b'"played":' in Path(path).read_bytes()
    return False


def _resumable_path() -> Path:
    return data_folder() / "cache" / "resumable"
