"""Holds the learner to a lesson's script."""

from jackhunt_tui.game_interface import Lesson, LessonStep


class Tutor:
    """A lesson's prompt, expected move and outcome, for each turn."""

    def __init__(self, lesson: Lesson) -> None:
        self._script = lesson.script

    def step(self, turn: int) -> LessonStep:
        """The script's move on a turn. It is blank for a deal, and outside the script."""
        step = self._script[turn] if 0 <= turn < len(self._script) else None
        return step if isinstance(step, LessonStep) else LessonStep(0, "")

    def outcome(self, turn: int) -> str:
        """What the learner reads about the move that led to this turn."""
        return self.step(turn - 1).outcome
