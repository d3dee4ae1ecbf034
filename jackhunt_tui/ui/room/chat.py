"""The chat's box, with its reactions."""

from collections.abc import Callable, Iterable

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from jackhunt_tui.present.play import reactions
from jackhunt_tui.present.play.feed import Item, chat_lines
from jackhunt_tui.text.cleaning import MAX_CHAT
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.dialogs import SUBMIT_KEY, Typing, paragraphs
from jackhunt_tui.ui.kit.field import Field
from jackhunt_tui.ui.kit.follows_table import FollowsTable
from jackhunt_tui.ui.kit.keys import CLOSE_KEY, Key, bindings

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
