"""A run of positions, in each of which the player tries moves on the game's own controls until one is right."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from jackhunt_tui.game_interface import AnyGame, View
from jackhunt_tui.present.play.controls import (
    ChangeSetting,
    Controls,
    Outcome,
    PlayEither,
    PlayMove,
    PlayOutOfTurn,
    controls_for,
)
from jackhunt_tui.present.play.requests import Warn
from jackhunt_tui.present.scene import Line, Scene
from jackhunt_tui.store.settings import Settings
from jackhunt_tui.table.protocol.messages import SeatInfo
from jackhunt_tui.text.phrases import phrase


class Job(NamedTuple):
    """Slow work for the worker process, and what takes its result."""

    work: Callable[[], Any]
    then: Callable[[Any], None]


class Feedback(NamedTuple):
    """What the player reads about a move."""

    heading: Line
    lines: Sequence[str]
    is_final: bool
    """The right move is out, whether found or shown."""


Request = Feedback | PlayEither | ChangeSetting | Warn


class Exercises(ABC):
    """Takes gestures, and leaves the front end `requests` to carry out and a `job` to run."""

    heading: str

    def __init__(self, game: AnyGame, seats: Sequence[SeatInfo], settings: Settings) -> None:
        self.game, self._seats, self._settings = game, seats, settings
        self.controls: Controls[Any] | None = None
        """New for each position. None until there is one."""
        self.task: Sequence[str] = ()
        self.job: Job | None = None
        self.is_over = False
        self._requests: list[Request] = []
        self._final: Feedback | None = None

    @property
    @abstractmethod
    def detail(self) -> str:
        """The title bar's text after the heading."""

    @property
    @abstractmethod
    def place(self) -> str:
        """How far the player has come."""

    @property
    @abstractmethod
    def has_next(self) -> bool: ...

    @abstractmethod
    def _next(self) -> None:
        """Calls `_set`, at once or through a job."""

    @abstractmethod
    def _check(self, move: str) -> None:
        """Calls `_answer`, at once or through a job."""

    @abstractmethod
    def _solution(self) -> tuple[str, Sequence[str]]:
        """The right move and why, for a player who gives up."""

    # What is shown

    def status(self) -> Line:
        if self.controls is None:
            return Line("")
        if self.job:
            return Line(phrase("The coach is thinking..."), "muted")
        if self._final:
            return self._final.heading
        if self.controls.refusal:
            return Line(self.controls.refusal, "bad")
        return Line(phrase("Your turn: {prompt}", prompt=self.controls.prompt()), "accent")

    def actions(self) -> list[str]:
        """The names of the actions to offer now."""
        if self.controls is None or self.job:
            return ["help", "back"]
        if self._final:
            return ["next" if self.has_next else "finish", "why", "odds", "help", "back"]
        return [*self.controls.actions(), "give_up", "odds", "help", "back"]

    def take_requests(self) -> list[Request]:
        requests, self._requests = self._requests, []
        return requests

    # Gestures

    def gesture(self, name: str, value: int | None = None) -> None:
        if self.controls and not (self.job or self._final):
            self._carry_out(self.controls.gesture(name, value))

    def enter(self) -> None:
        """Tries the selection or, once the right move is out, goes on."""
        if self.controls is None or self.job:
            return
        if not self._final:
            self._carry_out(self.controls.confirm())
        elif self.has_next:
            self._next()
        else:
            self.is_over = True

    def reply(self, question: PlayEither, agreed: bool) -> None:
        self._check(question.if_yes if agreed else question.if_no)

    def show_answer(self) -> None:
        if self.controls is None or self.job:
            return
        if self._final is None:
            move, why = self._solution()
            self.controls.select(move)
            heading = phrase("The answer: {move}", move=self.game.move_label(move))
            self._final = Feedback(Line(heading, "accent"), why, is_final=True)
        self._requests.append(self._final)

    def finish_job(self, result: object) -> None:
        assert self.job
        then, self.job = self.job.then, None
        then(result)

    def drop_job(self) -> None:
        """Gives up a job that has failed. With no position to go back to, that is the end."""
        self.job, self.is_over = None, self.controls is None

    def _set(self, view: View, task: Sequence[str]) -> None:
        scene = Scene(view, self._seats[: len(view.scores)], view.seat, may_move=True)
        self.controls, self.task, self._final = controls_for(self.game, scene, self._settings), task, None

    def _answer(self, move: str, is_right: bool, why: Sequence[str]) -> None:
        label = self.game.move_label(move)
        if is_right:
            self._final = Feedback(Line(phrase("Right: {move}", move=label), "good"), why, is_final=True)
        elif self.controls:
            self.controls.unselect()
        wrong = Feedback(Line(phrase("Not this one: {move}", move=label), "bad"), why, is_final=False)
        self._requests.append(self._final or wrong)

    def _carry_out(self, outcome: Outcome) -> None:
        if isinstance(outcome, PlayMove | PlayOutOfTurn):
            self._check(outcome.move)
        elif isinstance(outcome, PlayEither | ChangeSetting):
            self._requests.append(outcome)
