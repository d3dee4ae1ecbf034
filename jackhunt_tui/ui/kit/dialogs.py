"""Boxes that open over a screen."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.present.forms import Row
from jackhunt_tui.text.phrases import ENGLISH, phrase
from jackhunt_tui.ui.kit.bars import KeyBar
from jackhunt_tui.ui.kit.base_app import BaseApp
from jackhunt_tui.ui.kit.field import Field
from jackhunt_tui.ui.kit.keys import CLOSE_KEY, HELP_KEY, Key, bindings
from jackhunt_tui.ui.kit.menu import Menu
from jackhunt_tui.ui.terminal.internals import bind_at_once, running_app

T = TypeVar("T")
SUBMIT_KEY = Key("enter", phrase("done"), action="submit")
_YES_KEY, _NO_KEY = Key("y", phrase("yes"), action="reply(True)"), Key("n", phrase("no"), action="reply(False)")
Line = str | Content


def say(text: str) -> str:
    """The text in the running app's language, for a box that is put together before it is on the screen."""
    app = running_app()
    return (app.language if isinstance(app, BaseApp) else ENGLISH).say(text)


def paragraphs(lines: Sequence[Line]) -> Content:
    """The lines in the running app's language. A plain string stays text: it is never read as markup."""
    return Content("\n").join(Content(say(line)) if isinstance(line, str) else line for line in lines)


class Dialog(ModalScreen[T | None]):
    """A box over a screen, with its own key bar. Closing it without an answer gives None."""

    app: BaseApp
    CSS_PATH = Path(__file__).parents[1] / "dialogs.tcss"
    BINDINGS = bindings(CLOSE_KEY, Key("q", action="close", waits=True), HELP_KEY._replace(command="", waits=True))
    keys: Sequence[Key] = (CLOSE_KEY,)

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.box = Vertical(classes="box")
        self.box.border_title = paragraphs([heading])

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.body()
            yield KeyBar(self.keys)

    def on_mount(self) -> None:
        self.set_focus(next((widget for widget in self.box.children if widget.can_focus), None))

    def answer(self, result: T | None) -> None:
        if self.app.screen is self:  # a second key may already be on its way
            self.dismiss(result)

    def action_close(self) -> None:
        self.answer(None)

    def action_help(self) -> None:
        self.app.open_help()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1 and not self.box.region.contains_point(event.screen_offset):
            self.answer(None)


class TextDialog(Dialog[None]):
    """A box of text to read, which scrolls if it is long."""

    BINDINGS = bindings(Key("enter", action="close", also=("q",)))

    def __init__(self, heading: str, lines: Sequence[Line], from_end: bool = False, opened_by: str = "") -> None:
        """Makes the box. The key that opened it closes it too."""
        super().__init__(heading)
        self.text = Static(paragraphs(lines))
        self.scroller = VerticalScroll(self.text)
        self._from_end = from_end
        if opened_by:
            bind_at_once(self, opened_by, "close")

    def body(self) -> ComposeResult:
        yield self.scroller

    def on_mount(self) -> None:
        if self._from_end:
            self.scroller.anchor()


class Question(Dialog[bool]):
    """A box that asks for yes or no."""

    BINDINGS = bindings(_YES_KEY, _NO_KEY)
    keys = (_YES_KEY, _NO_KEY, CLOSE_KEY)

    def __init__(self, heading: str, text: str, yes: str, no: str) -> None:
        super().__init__(heading)
        self._text, self._yes, self._no = text, yes, no

    def body(self) -> ComposeResult:
        menu = Menu()
        menu.show(
            [Row(self._yes, lambda: self.chose(True)), *self.other_rows(), Row(self._no, lambda: self.chose(False))]
        )
        yield Static(paragraphs([self._text]))
        yield menu

    def other_rows(self) -> list[Row]:
        """Further answers, between the two."""
        return []

    def chose(self, reply: bool) -> None:
        """Takes an answer from the menu, and not by y or n."""
        self.answer(reply)

    def action_reply(self, reply: bool) -> None:
        self.answer(reply)


class Confirmation(Question):
    """Asks before a step that cannot be undone. It points at no, so that a second enter does no harm."""

    def on_mount(self) -> None:
        self.query_one(Menu).action_last()


class Typing(Dialog[T]):
    """A box with a text field, which enter hands to `take`."""

    BINDINGS = bindings(SUBMIT_KEY)

    def __init__(self, heading: str, field: Field) -> None:
        super().__init__(heading)
        self.field = field

    def take(self, text: str) -> None:
        raise NotImplementedError

    def action_submit(self) -> None:
        self.take(self.field.value)


class Prompt(Typing[str]):
    """A box that asks for a line of text, until `check` takes it."""

    keys = (SUBMIT_KEY, CLOSE_KEY.labelled(phrase("cancel")))

    def __init__(self, heading: str, text: str, check: Callable[[str], str], value: str, is_one_word: bool) -> None:
        super().__init__(heading, Field(value, max_length=200, joins_lines=is_one_word))
        self._text, self._check = Static(paragraphs([text])), check

    def body(self) -> ComposeResult:
        yield from (self._text, self.field)

    def take(self, text: str) -> None:
        try:
            self.answer(self._check(text))
        except JackhuntError as error:
            self._text.update(Content.styled(self.app.say(error.sentence), "bold $jh-bad"))
