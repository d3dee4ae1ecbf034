"""Holds the learner to a lesson's script."""

from jackhunt_tui.game_interface import Lesson, LessonStep


class Tutor:
    """A lesson's prompt, expected move and outcome, for each turn."""

    def __init__(self, lesson: Lesson) -> None:
        self._script = lesson.script

    def prompt(self, turn: int) -> str:
        step = self._step(turn)
        return step.prompt if step else ""

    def outcome(self, turn: int) -> str:
        """Of the move that led to this turn."""
        step = self._step(turn - 1)
        return step.outcome if step else ""

    def move(self, turn: int) -> str:
        step = self._step(turn)
        return step.move if step else ""

    def _step(self, turn: int) -> LessonStep | None:
        step = self._script[turn] if 0 <= turn < len(self._script) else None
        return step if isinstance(step, LessonStep) else None
