"""The questions about a group's saved file."""

import os
import re
from contextlib import suppress
from pathlib import Path

from jackhunt_tui.errors import Refusal
from jackhunt_tui.present.forms import TextQuestion
from jackhunt_tui.store.groups.saved_file import SUFFIX
from jackhunt_tui.text.cleaning import folded
from jackhunt_tui.text.phrases import phrase

SAVE, MERGE_IN = phrase("Save to a file"), phrase("Merge a file in")
ABOUT_SAVING = phrase("One file with every evening and game, for another computer. It holds no key, code or chat.")
ABOUT_MERGING = phrase("Adds what a saved group has. Nothing counts twice.")


def where_to_save(group: str) -> TextQuestion:
    stem = "-".join(re.findall(r"\w+", folded(group).replace("'", ""))) or "group"
    return TextQuestion(SAVE, ABOUT_SAVING, _checked, str(Path("~", stem + SUFFIX)))


def what_to_merge() -> TextQuestion:
    """It suggests the newest saved file in the places where one usually lands."""
    found: dict[Path, float] = {}
    for folder in (".", "~", "~/Downloads", "~/Desktop"):
        with suppress(OSError):
            found |= {Path(folder, each.name): each.stat().st_mtime for each in path_of(folder).glob(f"*{SUFFIX}")}
    text = phrase("Type the file's path, or drop the file on this window.")
    return TextQuestion(MERGE_IN, text, _checked, str(max(found, key=found.__getitem__, default="")))


def path_of(typed: str) -> Path:
    """The path as it was typed, or as a terminal pastes that of a dropped file: in quotes, or with backslashes."""
    text = typed.strip()
    if text[:1] in ("'", '"') and text[-1] == text[0]:
        text = text[1:-1].replace("'\\''", "'")
    elif os.sep == "/":
        text = re.sub(r"\\(.)", r"\1", text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 (pathlib's raises for an unknown user)


def _checked(typed: str) -> str:
    if not (path_of(typed).name and typed.isprintable()):
        raise Refusal(phrase("Give the name of a file."))
    return typed
