"""A review: the report on a game, and the board to step through it."""

from typing import Any

from textual import work
from textual.app import ComposeResult

from jackhunt_tui.live.solo import play_from
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play.controls import controls_for
from jackhunt_tui.present.review.navigation import Review
from jackhunt_tui.present.review.second_tries import SecondTries
from jackhunt_tui.present.scene import Scene
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import phrase, phrase_in
from jackhunt_tui.ui.kit.canvas import Span
from jackhunt_tui.ui.kit.keys import BACK_KEY, CHOOSE_KEY, HELP_KEY, LEAVE_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.page import Page
from jackhunt_tui.ui.puzzles.exercise import ExerciseScreen
from jackhunt_tui.ui.review.graph import Remarks
from jackhunt_tui.ui.review.report import Report
from jackhunt_tui.ui.room.bars import LOG_KEY
from jackhunt_tui.ui.room.blocks import log_box
from jackhunt_tui.ui.room.board import board_type
from jackhunt_tui.ui.room.main_area import MainArea

_STEP_BACK_KEY = Key("left", phrase_in("step", "back"), "←", action="step(-1)", command=phrase("Step back"))
_STEP_ON_KEY = Key("right", phrase_in("step", "on"), "→", action="step(1)", command=phrase("Step on"))
_DECISION_KEY = Key("down", phrase("decision"), "↑↓", action="decision(1)", command=phrase("Next decision"))
_REPORT_KEY = Key("r", phrase("report"), action="report", command=phrase("Report, or back to the board"))
_PLAY_KEY = Key("p", phrase("play from here"), action="play", command=phrase("Play from here"))
_SEAT_KEY = Key("s", phrase("seat"), action="seat", command=phrase("Review another seat"))
_AGAIN_KEY = Key("t", phrase("try again"), action="try_again", command=phrase("Try your mistakes again"))
_BOARD_KEYS = (_STEP_BACK_KEY, _STEP_ON_KEY, _DECISION_KEY, _REPORT_KEY, _PLAY_KEY, _SEAT_KEY)
_BOARD_BAR = (*_BOARD_KEYS, HELP_KEY.spared(), LEAVE_KEY)
_REPORT_BAR = (
    MOVE_KEY,
    CHOOSE_KEY,
    _STEP_ON_KEY._replace(label=phrase("step"), shown="←→"),
    _AGAIN_KEY,
    _SEAT_KEY,
    HELP_KEY,
    BACK_KEY,
)


class ReviewScreen(Page):
    """Draws a `Review`, and has the coach judge its decisions in the background."""

    BINDINGS = bindings(
        *_BOARD_KEYS,
        _AGAIN_KEY,
        LOG_KEY,
        Key("up", action="decision(-1)", command=phrase("Previous decision")),
        Key("home", action="step(-1000000)", command=phrase("To the start")),
        Key("end", action="step(1000000)", command=phrase("To the end")),
    )

    def __init__(self, match: Match, seat: int | None = None) -> None:
        super().__init__()
        self._match, self._review = match, Review(match, seat)
        self._coach = Worker()
        study = self._review.study
        self._report, self._remarks = Report(study, self._go_to, self.action_try_again), Remarks(study, self._go_to)
        self._board = board_type(match.game.id)(controls_for(match.game, self._scene(), self.app.settings))
        self._board.can_focus = False
        self._floor = MainArea(self._remarks, least_strip=3)

    def body(self) -> ComposeResult:
        self._catch_up()
        yield self._floor

    def on_mount(self) -> None:
        self._judge()

    def on_unmount(self) -> None:
        self._coach.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "try_again":
            return bool(self._review.study.mistakes_to_retry())
        return self._review.shows_board or action not in ("decision", "play")

    def action_step(self, by: int) -> None:
        self._review.step(by)
        self._catch_up()

    def action_decision(self, direction: int) -> None:
        self._review.go_to_decision(direction)
        self._catch_up()

    def action_report(self) -> None:
        self._review.switch_view()
        self._catch_up()

    def action_seat(self) -> None:
        self._review.next_seat()
        self._report.study = self._remarks.study = self._review.study
        self._catch_up()
        self._judge()

    def action_play(self) -> None:
        review = self._review
        with self.reporting():
            self.app.open_table(play_from(self._match, review.turn_to_play_from, review.study.seat, self.app.pace))

    def action_try_again(self) -> None:
        review = self._review
        self.app.push_screen(ExerciseScreen(SecondTries(review.study, review.seats, self.app.settings)))

    def action_log(self) -> None:
        self.app.push_screen(log_box(self._board.controls))

    def action_help(self) -> None:
        self.app.open_help(self._match.game.id, self._match.header.rules)

    def _go_to(self, turn: int) -> None:
        self._review.go_to(turn)
        self._catch_up()

    def _scene(self) -> Scene[Any]:
        study = self._review.study
        return Scene(study.view, self._review.seats, study.seat)

    def _catch_up(self) -> None:
        review, shows_board = self._review, self._review.shows_board
        self._floor.show(self._board if shows_board else self._report)
        self._board.show(self._scene())
        self._report.catch_up()
        self._remarks.redraw()
        self._remarks.display, self.status.display = shows_board, not shows_board
        self.title_bar.show(phrase("Review"), review.title, [Span(review.place, "muted")] if shows_board else [])
        report_bar = [key for key in _REPORT_BAR if self.check_action(key.action, ())]
        self.key_bar.show(_BOARD_BAR if shows_board else report_bar)

    @work(exclusive=True)
    async def _judge(self) -> None:
        study = self._review.study
        with self.reporting():
            while job := study.next_job():
                study.take(await self._coach.run(job))
                self._catch_up()
