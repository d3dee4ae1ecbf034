from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from jackhunt_tui.text import MAX_CHAT
from jackhunt_tui.ui.kit.bars import Key
from jackhunt_tui.ui.kit.dialogs import CLOSE_KEY, Dialog, paragraphs
from jackhunt_tui.ui.room.feed import Item


class Chat(Dialog[str]):
    """What has been said, and a line to add to it."""

    keys = (Key("enter", "send"), CLOSE_KEY)

    def __init__(self, talk: Iterable[Item]) -> None:
        super().__init__("Chat")
        self._text = Static()
        self._scroller = VerticalScroll(self._text, can_focus=False)
        self._talk = talk

    def body(self) -> ComposeResult:
        yield self._scroller
        yield Input(max_length=MAX_CHAT)

    def on_mount(self) -> None:
        self._scroller.anchor()
        self.follow_table()

    def follow_table(self) -> None:
        lines = [Content.styled(item.text, "$jh-text" if item.kind == "chat" else "$jh-muted") for item in self._talk]
        self._text.update(paragraphs(lines or ["Nobody has said anything yet."]))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.answer(event.value.strip() or None)
