"""The screen on which the player looks for one move, on the game's own board."""

from contextlib import suppress
from functools import partial
from typing import Any

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play.controls import ChangeSetting, PlayEither
from jackhunt_tui.present.play.requests import Warn
from jackhunt_tui.present.puzzles.exercises import Exercises, Feedback, Job, Request
from jackhunt_tui.present.timing import RepeatedEnters
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.canvas import Canvas, Span
from jackhunt_tui.ui.kit.dialogs import Dialog, Question, paragraphs
from jackhunt_tui.ui.kit.keys import BACK_KEY, CLOSE_KEY, HELP_KEY, Key, bindings
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.kit.painted import Painted
from jackhunt_tui.ui.room.bars import LOG_KEY, ODDS_KEY, RESULTS_KEY
from jackhunt_tui.ui.room.blocks import log_box, odds_box, results_box
from jackhunt_tui.ui.room.board import TerminalBoard, board_type
from jackhunt_tui.ui.room.main_area import MainArea

_NEXT_KEY = Key("enter", phrase("next"), action="enter", command=phrase("Try the move, or go on"))
_ANSWER_KEY = Key("h", phrase("answer"), action="answer", command=phrase("Show the answer"))
_FINISH_KEY = _NEXT_KEY.labelled(phrase("finish"))
_BAR_KEYS = {
    "next": _NEXT_KEY,
    "finish": _FINISH_KEY,
    "give_up": _ANSWER_KEY,
    "why": _ANSWER_KEY.labelled(phrase("why")),
    "help": HELP_KEY.spared(),
    "back": BACK_KEY,
}


class Searching(Painted):
    """What stands in for the board until there is a position."""

    ground = "felt"

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.region, "border")
        canvas.centered(canvas.height // 2, Span(phrase("Finding a puzzle, and proving it..."), "muted"))


class Task(Painted):
    """The strip under the board, which says what to look for."""

    def __init__(self, exercises: Exercises) -> None:
        super().__init__()
        self._exercises = exercises

    def paint(self, canvas: Canvas) -> None:
        lines = self._exercises.task
        for y, line in enumerate(lines, max(0, canvas.height - len(lines)) // 2):
            canvas.text(1, y, line, bold=line is lines[0])


class FeedbackBox(Dialog[str]):
    """Says why a move is right or wrong. It answers with the action that the player chose."""

    BINDINGS = bindings(_NEXT_KEY._replace(action="choose('enter')"), _ANSWER_KEY._replace(action="choose('answer')"))

    def __init__(self, feedback: Feedback, has_next: bool) -> None:
        super().__init__(feedback.heading.text)
        self._feedback, self._enters = feedback, RepeatedEnters()
        self.box.border_title = Content.styled(self.app.say(feedback.heading.text), f"$jh-{feedback.heading.tone}")
        if feedback.is_final:
            self.keys = (_NEXT_KEY if has_next else _FINISH_KEY, CLOSE_KEY.labelled(phrase("see the board")))
        else:
            self.keys = (_NEXT_KEY.labelled(phrase("try again")), _ANSWER_KEY)
        self.add_class("above-the-hand")

    def body(self) -> ComposeResult:
        yield Static(paragraphs(self._feedback.lines))

    def action_choose(self, action: str) -> None:
        if action == "enter" and self._enters.is_repeat(self.app.is_paced):  # the enter that made the move, twice
            return
        is_offered = self._feedback.is_final == (action == "enter")
        self.answer(action if is_offered else None)


class ExerciseScreen(Page):
    """Draws some `Exercises`, passes keys to them, and runs their jobs in the worker process."""

    BINDINGS = bindings(_NEXT_KEY, _ANSWER_KEY, ODDS_KEY, LOG_KEY, RESULTS_KEY)

    def __init__(self, exercises: Exercises) -> None:
        super().__init__()
        self.exercises = exercises
        self._board: TerminalBoard[Any] | None = None
        self._searching, self._strip = Searching(), Task(exercises)
        self._area = MainArea(self._strip)
        self._worker = Worker()
        self._running_job: Job | None = None
        self.status.styles.height = 1

    def body(self) -> ComposeResult:
        self._draw()
        yield self._area

    def on_mount(self) -> None:
        self._catch_up()

    def on_unmount(self) -> None:
        self._worker.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "results":
            return bool(self._board and self._board.controls.finished_deals)
        return self._board is not None or action not in ("enter", "answer", "odds", "log")

    def action_enter(self) -> None:
        if not self.is_too_small:
            self.exercises.enter()
            self._catch_up()

    def action_answer(self) -> None:
        self.exercises.show_answer()
        self._catch_up()

    def action_odds(self) -> None:
        assert self._board
        self.app.push_screen(odds_box(self._board.controls))

    def action_log(self) -> None:
        assert self._board
        self.app.push_screen(log_box(self._board.controls))

    def action_results(self) -> None:
        assert self._board
        self.app.push_screen(results_box(self._board))

    def action_help(self) -> None:
        self.app.open_help(self.exercises.game.id)

    def _gesture(self, name: str, value: int | None) -> None:
        self.exercises.gesture(name, value)
        self._catch_up()

    def _catch_up(self) -> None:
        exercises = self.exercises
        if exercises.is_over:
            self.leave()
            return
        self._draw()
        for request in exercises.take_requests():
            self._carry_out(request)
        if exercises.job and exercises.job is not self._running_job:
            self._running_job = exercises.job
            self._run_job(exercises.job)

    def _draw(self) -> None:
        exercises, controls, before = self.exercises, self.exercises.controls, self._board
        if controls is None:
            self._board = None
        elif before is None or before.controls is not controls:
            self._board = board_type(exercises.game.id)(controls)
            self._board.pass_on = self._gesture
        else:
            before.redraw_selection()
        self._area.show(self._board or self._searching)
        if before and before is not self._board:
            self._area.discard(before)
        self._strip.redraw()
        self.title_bar.show(exercises.heading, exercises.detail, [Span(exercises.place, "muted")])
        self.status.show(*exercises.status())
        keys = _BAR_KEYS
        if board := self._board:
            keys = keys | board.keys | {"odds": ODDS_KEY.labelled(board.controls.odds_label)}
        self.key_bar.show([keys[action] for action in exercises.actions()])

    def _carry_out(self, request: Request) -> None:
        match request:
            case Feedback():
                self.come_to_the_front()
                self.app.push_screen(FeedbackBox(request, self.exercises.has_next), self._follow_feedback)
            case PlayEither():
                self.app.push_screen(Question(*request.choice), partial(self._reply, request))
            case ChangeSetting(key, value):
                with suppress(JackhuntError):  # the order on screen matters more than remembering it
                    self.app.change_setting(key, value)
            case Warn(text):
                self.warn(text)

    def _follow_feedback(self, action: str | None) -> None:
        if action == "enter":
            self.action_enter()
        elif action == "answer":
            self.action_answer()

    def _reply(self, question: PlayEither, agreed: bool | None) -> None:
        if agreed is not None:
            self.exercises.reply(question, agreed)
            self._catch_up()

    @work(exclusive=False)
    async def _run_job(self, job: Job) -> None:
        try:
            self.exercises.finish_job(await self._worker.run(job.work))
        except JackhuntError as error:
            self.warn(clean(error.sentence))
            self.exercises.drop_job()
        self._catch_up()
