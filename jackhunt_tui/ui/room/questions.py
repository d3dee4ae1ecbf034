"""The questions that are asked over a table."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play.requests import AskWho
from jackhunt_tui.present.room import leaving
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.present.timing import RepeatedEnters
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import Message
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.dialogs import Dialog, Question, paragraphs
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CHOOSE_KEY, CLOSE_KEY, LEAVE_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.menu import Menu


class Leaving(Question):
    """Asks before the player leaves. A second q confirms it."""

    BINDINGS = bindings(Key(LEAVE_KEY.press, action="reply(True)"))

    def __init__(self, session: Session, is_lesson: bool) -> None:
        super().__init__(*leaving.question(session, is_lesson))
        self._session, self._offers = session, [] if is_lesson else leaving.instead(session)

    def other_rows(self) -> list[Row]:
        return [Row(each.label, partial(self._offer, each.message)) for each in self._offers]

    def _offer(self, message: Message) -> None:
        self._session.send(message)
        self.answer(False)


class HostLeft(Question, FollowsTable):
    """Offers to wait for a host who left in mid-game. It closes by itself when they are back."""

    def __init__(self, client: Client, choice: Choice) -> None:
        super().__init__(*choice)
        self._client = client

    def follow_table(self) -> None:
        if self._client.connected:
            self.answer(True)


class WhoPressed(Dialog[int]):
    """Asks who at this keyboard pressed a key. It answers with their seat."""

    BINDINGS = bindings(*(Key(str(number), action=f"pick({number})") for number in range(1, 7)))
    keys = (MOVE_KEY, CHOOSE_KEY, CLOSE_KEY.labelled(phrase("nobody")))

    def __init__(self, question: AskWho) -> None:
        super().__init__(question.heading)
        self._question = question

    def body(self) -> ComposeResult:
        menu, seats = Menu(), enumerate(self._question.names.items(), 1)
        menu.show([Row(f"{number}  {name}", partial(self.answer, seat), key=name) for number, (seat, name) in seats])
        yield from (Static(paragraphs([self._question.text])), menu)

    def action_pick(self, number: int) -> None:
        if number <= len(self._question.names):
            self.answer(list(self._question.names)[number - 1])


class MoveQuestion(Question):
    """Asks how to play a move. The enter that played it, pressed twice, is no yes."""

    def __init__(self, choice: Choice) -> None:
        super().__init__(*choice)
        self._enters = RepeatedEnters()

    def chose(self, reply: bool) -> None:
        if not (reply and self._enters.is_repeat(self.app.is_paced)):
            super().chose(reply)


class UnaskedQuestion(Question, FollowsTable):
    """A question that the table raises. It points at no answer, since an enter may be meant for a move."""

    def __init__(self, choice: Choice, stands: Callable[[], bool]) -> None:
        """Makes the box. It closes by itself once it no longer `stands`."""
        super().__init__(*choice)
        self._stands = stands

    def on_mount(self) -> None:
        self.query_one(Menu).highlighted = None

    def follow_table(self) -> None:
        if not self._stands():
            self.answer(None)
