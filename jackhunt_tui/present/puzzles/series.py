"""The two runs of puzzles, one game's rising levels and the puzzle of the day, and the menu that offers them."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from jackhunt_tui.analysis.puzzles import SOLVED_A_LEVEL, Recipe, daily_recipe, make_puzzle, next_recipe, puzzle_games
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface.puzzles import HARDEST, Puzzle
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.dates import date_label, streak_label
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.requests import Warn
from jackhunt_tui.present.puzzles.exercises import Exercises, Job
from jackhunt_tui.present.scene import seats_off_table
from jackhunt_tui.store.puzzles import PUZZLES, Progress
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.text.phrases import Joined, phrase, plural

_RIVALS = ("hard",) * 3


class Puzzles(Exercises):
    """Puzzles that the worker process makes. Only the first answer to each counts, and it is saved at once."""

    def __init__(self, recipe: Recipe, settings: Settings) -> None:
        names = [seat.name for seat in with_bots([Seat(settings.player_name())], _RIVALS)]
        super().__init__(game_named(recipe.game), seats_off_table(names, (None, *_RIVALS)), settings)
        self._progress = PUZZLES.load()
        self._order(recipe)

    @abstractmethod
    def _after(self, progress: Progress, solved: bool) -> Progress: ...

    def _order(self, recipe: Recipe) -> None:
        self._recipe, self._is_counted = recipe, False
        self.controls, self.task = None, ()
        self.job = Job(partial(make_puzzle, recipe, [seat.name for seat in self._seats]), self._take)

    def _next(self) -> None:
        self._order(next_recipe(self.game.id, self._progress))

    def _take(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._set(puzzle.view, puzzle.task)

    def _check(self, move: str) -> None:
        answer = self._puzzle.answers[move]
        self._count(answer.is_right)
        self._answer(move, *answer)

    def _solution(self) -> tuple[str, Sequence[str]]:
        self._count(solved=False)
        return self._puzzle.solution, self._puzzle.answers[self._puzzle.solution].why

    def _count(self, solved: bool) -> None:
        if self._is_counted:
            return
        self._is_counted = True
        try:
            PUZZLES.change(lambda progress: self._after(progress, solved))
        except JackhuntError as error:
            self._requests.append(Warn(error.sentence))
        self._progress = PUZZLES.load()


class RisingPuzzles(Puzzles):
    """One game's puzzles, without end, at the level that the player has earned."""

    heading = phrase("Puzzles")

    def __init__(self, game_id: str, settings: Settings) -> None:
        super().__init__(next_recipe(game_id, PUZZLES.load()), settings)

    @property
    def detail(self) -> str:
        return self.game.title

    @property
    def place(self) -> str:
        return _standing(self._recipe.level, self._progress.of(self.game.id).solved)

    @property
    def has_next(self) -> bool:
        return True

    def _after(self, progress: Progress, solved: bool) -> Progress:
        return progress.after_puzzle(self.game.id, solved)


class DailyPuzzle(Puzzles):
    """The one puzzle that everybody gets on a date."""

    heading = phrase("Today's puzzle")

    def __init__(self, day: date, settings: Settings) -> None:
        self._day = day
        super().__init__(daily_recipe(day), settings)

    @property
    def detail(self) -> str:
        return phrase("{game} · {date}", game=self.game.title, date=date_label(self._day))

    @property
    def place(self) -> str:
        return streak_label(self._progress.streak_on(self._day))

    @property
    def has_next(self) -> bool:
        return False

    def _after(self, progress: Progress, solved: bool) -> Progress:
        return progress.after_daily(self._day, solved)


def puzzle_rows(clock: Callable[[], date], settings: Settings, start: Callable[[Puzzles], object]) -> list[Row]:
    """The row of today's puzzle, and then each game's."""
    progress, today = PUZZLES.load(), clock()

    def row(game_id: str) -> Row:
        level, solved = next_recipe(game_id, progress).level, progress.of(game_id).solved
        about = plural(
            "Solve {count} more at the first try to reach the next level.",
            "Solve {count} more at the first try to reach the next level.",
            level * SOLVED_A_LEVEL - solved,
        )
        return Row(
            phrase("{game} puzzles", game=game_named(game_id).title),
            lambda: start(RisingPuzzles(game_id, settings)),
            about if level < HARDEST else phrase("You are at the hardest level."),
            _standing(level, solved),
        )

    if progress.last_day != today:
        state = game_named(daily_recipe(today).game).title
    else:
        state = phrase("solved") if progress.streak else phrase("missed")
    daily = Row(
        DailyPuzzle.heading,
        lambda: start(DailyPuzzle(clock(), settings)),
        phrase("The same for everyone today. Only your first answer counts."),
        Joined([state, streak_label(progress.streak_on(today))], " · "),
    )
    return [daily, *map(row, puzzle_games())]


def progress_problem() -> str | None:
    if PUZZLES.is_damaged:
        return phrase("Your progress in puzzles.json cannot be read, so the puzzles start afresh.")
    return None


def _standing(level: int, solved: int) -> str:
    return phrase("level {level} of {levels} · {solved} solved", level=level, levels=HARDEST, solved=solved)
