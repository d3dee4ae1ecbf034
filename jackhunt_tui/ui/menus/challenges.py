"""The menu of challenges and puzzles."""

from collections.abc import Callable, Iterator
from datetime import date

from jackhunt_tui.present.challenges.menu import daily_row, rivals_row
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.puzzles.series import Puzzles, progress_problem, puzzle_rows
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.challenges.daily import SECONDS_A_LOOK, DailyScreen
from jackhunt_tui.ui.challenges.ladder import LadderScreen
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.menus.form import Form
from jackhunt_tui.ui.puzzles.exercise import ExerciseScreen


class ChallengesScreen(Form):
    """Offers today's deal and puzzle, which turn over at midnight, the rivals, and each game's puzzles."""

    heading = phrase("Challenges")
    keys = Page.keys

    def __init__(self, clock: Callable[[], date] = date.today) -> None:
        super().__init__()
        self._clock, self._today = clock, clock()

    def rows(self) -> Iterator[Row]:
        push, self._today = self.app.push_screen, self._clock()
        todays_puzzle, *puzzles = puzzle_rows(self._clock, self.app.settings, self._start)
        yield daily_row(self._today, lambda: push(DailyScreen(clock=self._clock)))
        yield todays_puzzle
        yield rivals_row(lambda: push(LadderScreen()))
        yield from puzzles

    def on_mount(self) -> None:
        self.set_interval(SECONDS_A_LOOK, self.turn_over)
        if problem := progress_problem():
            self.warn(problem)

    def on_screen_resume(self) -> None:
        self.rebuild()

    def turn_over(self) -> None:
        if self._clock() != self._today:
            self.rebuild()

    def _start(self, puzzles: Puzzles) -> None:
        self.app.push_screen(ExerciseScreen(puzzles))
