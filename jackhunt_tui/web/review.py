"""The review of a phone's own game: a sheet that lists its mistakes, and each of them on the board."""

import asyncio
from collections.abc import Callable
from copy import copy
from functools import partial

from msgspec.structs import replace

from jackhunt_tui.analysis.review import Verdict
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play.blocks import Paragraph
from jackhunt_tui.present.review.mistakes import BACK_TO_THE_LIST, NEXT, PREVIOUS, REVIEW, ShortReview
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.present.scene import Line
from jackhunt_tui.web.board import board_for
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import Button, PageMarks, Picture, SheetPicture, TitlePicture
from jackhunt_tui.web.players import Players


class PhoneReview:
    """Draws a `ShortReview` of the game whose result is on show. The coach works on it only while its sheet is open."""

    def __init__(
        self, presenter: RoomPresenter, coach: Worker, changed: Callable[[], None], open_sheet: Callable[[str], None]
    ) -> None:
        self._presenter, self._coach, self._changed, self._open_sheet = presenter, coach, changed, open_sheet
        self._review: ShortReview | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._failure = ""

    def sheet(self, buttons: Buttons) -> SheetPicture | None:
        client = self._presenter.client
        if not (client.record and client.seats and self._is_over):
            return None
        if (review := self._current()) is None:
            review = self._review = ShortReview(client.record, client.seats[0], self._presenter.viewer.settings)
            self._failure = ""
        if not (self._thinking or self._failure) and (job := review.study.next_job()):
            self._thinking = asyncio.create_task(self._judge(review, job))
        rows = [
            replace(buttons.add(f"mistake {row.key}", row.label, partial(self._close_and, row.run)), help=row.value)
            for row in review.rows()
        ]
        lines = [Line(self._failure, "bad")] if self._failure else review.opening
        return SheetPicture("review", REVIEW, [Paragraph(*line) for line in lines], rows)

    def picture(self, players: Players, buttons: Buttons) -> Picture | None:
        """The mistake on show, in the place of the result."""
        review, game = self._current(), copy(self._presenter.game)
        if not (review and review.shown and game):
            return None
        turn, game.controls, remark = review.shown  # a board draws whatever its game's controls hold

        def step(key: str, label: str, direction: int) -> Button:
            to = review.neighbor(direction)
            return buttons.add(key, label, None if to is None else partial(review.show, to))

        board = board_for(game, players)
        return Picture(
            title=TitlePicture(REVIEW, review.place),
            board=board.picture(),
            marks=PageMarks(f"review.{game.shown.match}.{turn}", board.selection()),
            status=Line(remark),
            buttons=[
                buttons.add("mistakes", BACK_TO_THE_LIST, self.back_to_the_list),
                step("previous", PREVIOUS, -1),
                step("next", NEXT, 1),
            ],
            views=["review", "mistake"],
        )

    def back_to_the_list(self) -> None:
        """Closes the mistake on show, if there is one."""
        if (review := self._current()) and review.shown:
            review.shown = None
            self._open_sheet("review")

    @property
    def _is_over(self) -> bool:
        return bool(self._presenter.game and self._presenter.game.is_over)

    def _current(self) -> ShortReview | None:
        if self._review and not (self._is_over and self._review.study.match is self._presenter.client.record):
            self._review = None
        return self._review

    def _close_and(self, run: Callable[[], object] | None) -> None:
        self._open_sheet("")
        if run:
            run()

    async def _judge(self, review: ShortReview, job: Callable[[], list[Verdict]]) -> None:
        try:
            review.take(await self._coach.run(job))
        except JackhuntError as error:
            self._failure = error.sentence
        self._thinking = None
        self._changed()
