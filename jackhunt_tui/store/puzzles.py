"""The player's progress with puzzles."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store import files, unsaved
from jackhunt_tui.text.phrases import phrase

Number = Annotated[int, Meta(ge=0)]


class Count(Struct, frozen=True):
    """The puzzles of one game that were answered, and those of them that were right the first time."""

    tried: Number = 0
    solved: Number = 0


class Progress(Struct, frozen=True):
    """What is kept between launches."""

    games: dict[str, Count] = {}
    last_day: date | None = None
    """Of the latest daily puzzle that was answered."""
    streak: Number = 0
    """Daily puzzles solved on days running, up to `last_day`."""

    def of(self, game_id: str) -> Count:
        return self.games.get(game_id, Count())

    def streak_on(self, day: date) -> int:
        return self.streak if self.last_day and (day - self.last_day).days <= 1 else 0

    def after_puzzle(self, game_id: str, solved: bool) -> "Progress":
        count = self.of(game_id)
        return replace(self, games={**self.games, game_id: Count(count.tried + 1, count.solved + solved)})

    def after_daily(self, day: date, solved: bool) -> "Progress":
        """The progress after a daily puzzle. A day counts once."""
        if day == self.last_day:
            return self
        return replace(self, last_day=day, streak=self.streak_on(day) + 1 if solved else 0)


def progress_path() -> Path:
    return files.data_folder() / "puzzles.json"


def load_progress() -> Progress:
    """Reads the progress. A file that cannot be read is a fresh start, until a change sets it aside."""
    stored = ""
    with suppress(OSError, files.Damaged):
        stored = _stored_text()
    return _read(unsaved.with_edits(progress_path(), stored))


def is_damaged() -> bool:
    try:
        _stored_text()
    except (OSError, files.Damaged):
        return True
    return False


def change_progress(change: Callable[[Progress], Progress]) -> None:
    """Stores a change. If the disk refuses, this raises, and the change is made later."""

    def read() -> str:
        try:
            return _stored_text()
        except files.Damaged:
            files.set_aside(progress_path())
            return ""

    try:
        unsaved.edit_file(progress_path(), read, lambda text: msgspec.json.encode(change(_read(text))).decode())
    except OSError as error:
        raise JackhuntError(
            phrase("Your progress with puzzles is not saved yet: {cause}.", cause=files.cause(error))
        ) from None


def _stored_text() -> str:
    progress = files.read_json(progress_path(), Progress)
    return msgspec.json.encode(progress).decode() if progress else ""


def _read(text: str) -> Progress:
    return msgspec.json.decode(text, type=Progress) if text else Progress()
