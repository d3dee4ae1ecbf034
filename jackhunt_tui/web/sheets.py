"""What opens over a page: the menu and what it leads to, chat, hints and questions."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import Advice
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.play import hints, reactions
from jackhunt_tui.present.play.blocks import Paragraph
from jackhunt_tui.present.play.feed import chat_lines
from jackhunt_tui.present.play.hints import hint_job
from jackhunt_tui.present.play.requests import AskConsent
from jackhunt_tui.present.room import interruptions, leaving, seats, touch
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.text.cleaning import MAX_CHAT
from jackhunt_tui.text.phrases import Language
from jackhunt_tui.web.buttons import Buttons
from jackhunt_tui.web.picture import Button, SheetPicture
from jackhunt_tui.web.readings import READINGS, with_names_said
from jackhunt_tui.web.review import PhoneReview


class OpenQuestion(NamedTuple):
    """A choice between two, for as long as it `stands`."""

    choice: Choice
    then: Callable[[bool], object]
    stands: Callable[[], bool] = lambda: True
    is_about_the_marks: bool = False

    def answer(self, agreed: bool) -> None:
        if self.stands():
            self.then(agreed)


class Sheets:
    """The one sheet that is open, if any. It follows the table, and closes once it has nothing to show."""

    def __init__(
        self, presenter: RoomPresenter, coach: Worker, changed: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._presenter, self._client = presenter, presenter.client
        self._coach, self._changed, self._leave = coach, changed, leave
        self._name = ""
        self._question: OpenQuestion | None = None
        self._questions_asked = 0
        self._consent: AskConsent | None = None
        self._hinted: Shown | None = None
        self._advice: Advice | str = touch.THINKING
        self._thinking: asyncio.Task[None] | None = None
        self.review = PhoneReview(presenter, coach, changed, self.open)

    @property
    def identity(self) -> Hashable:
        """Tells the open sheet from any other, and one question from the next."""
        return self._name, self._question and self._questions_asked

    def open(self, name: str) -> None:
        self._name, self._question = name, None
        if name == "consent" and self._consent:
            self.ask_for_consent(self._consent)

    def close(self) -> None:
        """Closes the sheet, or with none open, the view that a sheet led to."""
        if self._name:
            self.open("")
        else:
            self.review.back_to_the_list()

    def begin_again(self, name: str) -> None:
        """Takes the sheet that a page still has open. One who wakes is asked again what the table waits for."""
        if name != self._name:
            self.open(name if name in (*READINGS, "menu", "chat", "review") else "")
            if self._consent and self._consent.stands():
                self.ask_for_consent(self._consent)

    def ask(self, question: OpenQuestion, name: str = "question") -> None:
        self._name, self._question = name, question
        self._questions_asked += 1

    def ask_for_consent(self, request: AskConsent) -> None:
        self._consent = request
        self.ask(OpenQuestion(request.choice, request.answer, request.stands), "consent")

    def open_hints(self, shown: Shown) -> None:
        """Opens the hints. The coach is asked once a position, however often the sheet is opened."""
        self.open("hint")
        if self._hinted is None or self._hinted.view != shown.view:
            if self._thinking:
                self._thinking.cancel()
            self._hinted, self._advice = shown, touch.THINKING
            self._thinking = asyncio.create_task(self._think(shown))

    def picture(self, buttons: Buttons, language: Language) -> SheetPicture | None:
        makers = {"menu": self._menu, "chat": self._chat, "hint": self._hints, "review": self.review.sheet}
        sheet = (
            self._reading(buttons, language) if self._name in READINGS else makers.get(self._name, self._asked)(buttons)
        )
        if sheet is None:
            self.open("")
        return sheet

    def _reading(self, buttons: Buttons, language: Language) -> SheetPicture | None:
        reading, presenter = READINGS[self._name], self._presenter
        if not (title := reading.title(presenter)):
            return None
        blocks = [with_names_said(block, language) for block in reading.blocks(presenter, language)]
        steps = [replace(self._step(step, buttons), help=step.help) for step in reading.steps(presenter) if step]
        return SheetPicture(self._name, title, blocks, steps, reading.from_end)

    def _menu(self, buttons: Buttons) -> SheetPicture:
        presenter, consent = self._presenter, self._consent
        rows = [self._step(step, buttons) for step in [interruptions.pause_step(self._client)] if step]
        if consent and consent.stands():
            rows.append(buttons.add("consent", interruptions.ANSWER_THE_REQUEST, partial(self.open, "consent"), "lit"))
        elif step := interruptions.undo_step(self._client):
            rows.append(self._step(step, buttons))
        titles = {name: reading.title(presenter) for name, reading in READINGS.items()}
        rows += [buttons.add(name, title, partial(self.open, name)) for name, title in titles.items() if title]
        rows += [self._step(step, buttons) for step in [seats.change_of_place(presenter.session)] if step]
        rows.append(buttons.add("leave", leaving.LEAVE, self._ask_to_leave, "danger"))
        return SheetPicture(self._name, touch.WORDS["menu"], [], rows)

    def _step(self, step: seats.Step, buttons: Buttons) -> Button:
        return buttons.add(step.action, step.label, partial(self._close_and, self._presenter.send, step.message))

    def _close_and(self, run: Callable[..., object], value: object) -> None:
        self.open("")
        run(value)

    def _ask_to_leave(self) -> None:
        if self._presenter.asks_before_leaving:
            choice = leaving.question(self._presenter.session, False)
            self.ask(OpenQuestion(choice, lambda agreed: agreed and self._leave()))
        else:
            self._leave()

    def _chat(self, buttons: Buttons) -> SheetPicture:
        lines = [Paragraph(*line) for line in chat_lines(list(self._presenter.viewer.feed.talk))]
        faces = [
            buttons.add(reaction, word, partial(self._close_and, self._presenter.react, reaction))
            for reaction, word in reactions.WORDS.items()
        ]
        return SheetPicture(self._name, touch.WORDS["chat"], lines, faces, from_end=True, longest=MAX_CHAT)

    def _hints(self, buttons: Buttons) -> SheetPicture | None:
        playing, game, advice = self._presenter.playing, self._client.game, self._advice
        if not (playing and self._hinted and playing.shown.view == self._hinted.view):
            return None
        if isinstance(advice, str):
            return SheetPicture(self._name, touch.HINT, [Paragraph(advice, "muted")])
        rows = [
            replace(
                buttons.add(
                    f"hint {it.move}", game.move_label(it.move), partial(self._close_and, playing.take_hint, it.move)
                ),
                help=it.reason,
                figure=game.rating_label(it),
            )
            for it in advice.moves[: hints.MOST_HINTS]
        ]
        return SheetPicture(self._name, touch.HINT, [Paragraph(game.advice_heading(advice.exact), "muted")], rows)

    async def _think(self, shown: Shown) -> None:
        try:
            self._advice = await self._coach.run(hint_job(self._client, shown))
        except JackhuntError as error:
            self._advice = error.sentence
        self._changed()

    def _asked(self, buttons: Buttons) -> SheetPicture | None:
        question, number = self._question, self._questions_asked
        if question is None or not question.stands():
            return None
        choice, add = question.choice, buttons.move if question.is_about_the_marks else buttons.add
        yes = add("yes", choice.yes, partial(self._close_and, question.answer, True), "lit", number)
        no = add("no", choice.no, partial(self._close_and, question.answer, False), about=number)
        is_awaited = self._name == "consent"
        return SheetPicture(self._name, choice.heading, [Paragraph(choice.text)], [yes, no], is_awaited=is_awaited)
