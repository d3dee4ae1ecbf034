"""The player's progress with puzzles."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from jackhunt_tui.store.progress_file import ProgressFile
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


PUZZLES = ProgressFile(
    "puzzles.json", Progress, lambda cause: phrase("Your progress with puzzles is not saved yet: {cause}.", cause=cause)
)
