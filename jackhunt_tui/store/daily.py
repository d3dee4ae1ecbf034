"""The player's scored tries at the deal of the day."""

from datetime import date
from itertools import count
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from jackhunt_tui.game_interface import Score
from jackhunt_tui.store.progress_file import ProgressFile
from jackhunt_tui.text.phrases import phrase


class DailyTry(Struct, frozen=True):
    """One try at one day's deal."""

    par: Score
    state: Literal["unfinished", "finished", "given up"] = "unfinished"
    score: Score = 0
    gains: Annotated[tuple[bool, ...], Meta(max_length=999)] = ()
    """For each deal, whether the score rose."""


class DailyTries(Struct, frozen=True):
    """The scored tries, by game and by day."""

    format: Literal[1] = 1
    games: dict[str, dict[date, DailyTry]] = {}

    def of(self, game_id: str) -> dict[date, DailyTry]:
        return self.games.get(game_id, {})

    def streak_on(self, game_id: str, day: date) -> int:
        """The days running on which the try was finished, up to that day or, while it still can be, the one before."""
        tries = self.of(game_id)
        finished = {each.toordinal() for each, tried in tries.items() if tried.state == "finished"}
        last = day.toordinal() - (day not in tries or tries[day].state == "unfinished")
        return next(back for back in count() if last - back not in finished)

    def after(self, game_id: str, day: date, tried: DailyTry) -> "DailyTries":
        """With a try begun or ended. One that has ended stays as it is. The game played last comes last."""
        tries = self.of(game_id)
        if day in tries and tries[day].state != "unfinished":
            return self
        others = {other: each for other, each in self.games.items() if other != game_id}
        return replace(self, games={**others, game_id: {**tries, day: tried}})


DAILY = ProgressFile(
    "daily.json", DailyTries, lambda cause: phrase("Your deal of the day is not saved yet: {cause}.", cause=cause)
)
