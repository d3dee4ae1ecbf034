"""The menu of puzzles."""

from collections.abc import Iterator
from datetime import date

from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.puzzles.series import Puzzles, progress_problem, puzzle_rows
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.menus.form import Form
from jackhunt_tui.ui.puzzles.exercise import ExerciseScreen


class PuzzlesScreen(Form):
    """Offers the puzzle of the day, and each game's at the player's level."""

    heading = phrase("Puzzles")
    keys = Page.keys

    def __init__(self, today: date | None = None) -> None:
        super().__init__()
        self._today = today

    def rows(self) -> Iterator[Row]:
        yield from puzzle_rows(self._today or date.today(), self.app.settings, self._start)

    def on_mount(self) -> None:
        if problem := progress_problem():
            self.warn(problem)

    def on_screen_resume(self) -> None:
        self.rebuild()

    def _start(self, puzzles: Puzzles) -> None:
        self.app.push_screen(ExerciseScreen(puzzles))
