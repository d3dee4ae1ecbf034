"""The boxes that open over a table: chat, hints, the log and the odds, and its questions."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import RatedMove
from jackhunt_tui.live.session import Session
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.present.forms import Row
from jackhunt_tui.present.play import reactions
from jackhunt_tui.present.play.feed import Item, chat_lines
from jackhunt_tui.present.play.hints import hint_bars, hint_job
from jackhunt_tui.present.play.requests import AskWho
from jackhunt_tui.present.room import leaving
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.present.timing import RepeatedEnters
from jackhunt_tui.table.protocol.client import Client, Shown
from jackhunt_tui.table.protocol.messages import Message
from jackhunt_tui.text.cleaning import MAX_CHAT
from jackhunt_tui.text.phrases import Joined, phrase
from jackhunt_tui.ui.kit.dialogs import SUBMIT_KEY, Dialog, Line, Question, TextDialog, Typing, paragraphs
from jackhunt_tui.ui.kit.field import Field
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CHOOSE_KEY, CLOSE_KEY, LEAVE_KEY, MOVE_KEY, Key, bindings
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.room.bars import HINT_KEY

Lines = Callable[[], Sequence[Line] | None]
_BAR_WIDTH = 8
_REACTION_KEYS = tuple(
    Key(f"f{number}", word, action=f"react('{reaction}')", spare=True)
    for number, (reaction, word) in enumerate(reactions.WORDS.items(), 2)
)


class ChatBox(Typing[None], FollowsTable):
    """What has been said, and a line to add to it."""

    BINDINGS = bindings(*_REACTION_KEYS)
    keys = (SUBMIT_KEY.labelled(phrase("send")), *_REACTION_KEYS, CLOSE_KEY)

    def __init__(self, talk: Iterable[Item], say: Callable[[str], bool], react: Callable[[str], None]) -> None:
        super().__init__(phrase("Chat"), Field(max_length=MAX_CHAT))
        self._say, self._react = say, react
        self._text = Static()
        self._scroller = VerticalScroll(self._text, can_focus=False)
        self._talk = talk

    def body(self) -> ComposeResult:
        yield from (self._scroller, self.field)

    def on_mount(self) -> None:
        self._scroller.anchor()
        self.follow_table()

    def follow_table(self) -> None:
        lines = [Content.styled(self.app.say(text), f"$jh-{tone}") for text, tone in chat_lines(list(self._talk))]
        self._text.update(paragraphs(lines))

    def action_react(self, reaction: str) -> None:
        self._react(reaction)
        if not self.field.value:
            self.answer(None)

    def take(self, text: str) -> None:
        if not text.strip() or self._say(text):
            self.answer(None)
        else:
            self.box.border_title = paragraphs([phrase("Chat · not sent: there is no connection")])


class Hints(Dialog[str], FollowsTable):
    """The coach's best moves. It answers with the one that the player picked."""

    BINDINGS = bindings(Key(HINT_KEY.press, action="close"))
    keys: Sequence[Key] = (MOVE_KEY.labelled(phrase("see why")), CHOOSE_KEY.labelled(phrase("select it")), CLOSE_KEY)

    def __init__(self, client: Client, shown: Shown, coach: Worker, at_the_side: bool) -> None:
        super().__init__(phrase("Hint"))
        if at_the_side:
            self.add_class("at-the-side")
            self.keys = (CHOOSE_KEY.labelled(phrase("select")), CLOSE_KEY)
        else:
            self.add_class("below-the-hand")
        self._at_the_side, self._basis = at_the_side, Static(id="basis")
        self._client, self._shown, self._coach = client, shown, coach
        self._game = client.game
        self._menu, self._reason = Menu(), Static(paragraphs([phrase("The coach is thinking...")]), id="reason")

    def body(self) -> ComposeResult:
        yield from (self._basis, self._menu, self._reason)

    def on_mount(self) -> None:
        self.run_worker(self._think())

    def follow_table(self) -> None:
        if not self._client.shown or self._client.shown.view != self._shown.view:  # the turn timer moved for us
            self.answer(None)

    def on_menu_pointed(self, event: Menu.Pointed) -> None:
        self._reason.update(paragraphs([event.row.help]))

    async def _think(self) -> None:
        try:
            advice = await self._coach.run(hint_job(self._client, self._shown))
        except JackhuntError as error:
            self._reason.update(paragraphs([error.sentence]))
            return
        if self._at_the_side:
            self._basis.update(paragraphs([self._game.advice_heading(advice.exact)]))
        else:
            self.box.border_title = paragraphs(
                [phrase("Hint · {heading}", heading=self._game.advice_heading(advice.exact))]
            )
        self._menu.show(list(map(self._row, advice.moves, hint_bars(advice))))

    def _row(self, rated: RatedMove, share: float) -> Row:
        rating = self.app.say(self._game.rating_label(rated))
        bar = ("■" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "·")
        label = Joined(
            [f"{rating:>5}" if self._at_the_side else f"{rating:>6} {bar}", self._game.move_label(rated.move)]
        )
        return Row(label, lambda: self.answer(rated.move), rated.reason, key=rated.move)


class LiveText(TextDialog, FollowsTable):
    """Text that keeps up with the game behind it, and closes once there are no lines to show."""

    def __init__(self, heading: str, lines: Lines, opened_by: str, from_end: bool = False) -> None:
        self._source, self._last_lines = lines, lines() or ()
        super().__init__(heading, self._last_lines, from_end, opened_by)

    def follow_table(self) -> None:
        lines = self._source()
        if lines is None:
            self.answer(None)
        elif lines != self._last_lines:
            self._last_lines = lines
            self.text.update(paragraphs(lines))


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
