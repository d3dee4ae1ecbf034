"""The frame of every full screen. Its boxes are imported late, to keep the start quick."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from textual import events, on
from textual.app import ComposeResult
from textual.screen import Screen

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.present.forms import Subform, TextQuestion
from jackhunt_tui.present.scene import Choice
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.bars import KeyBar, StatusLine, TitleBar
from jackhunt_tui.ui.kit.base_app import BaseApp
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.keys import (
    BACK_KEY,
    CHOOSE_KEY,
    HELP_KEY,
    LEAVE_KEY,
    MOVE_KEY,
    Key,
    bindings,
)
from jackhunt_tui.ui.kit.painted import Painted

if TYPE_CHECKING:
    from jackhunt_tui.ui.kit.menu import Menu

MIN_WIDTH, MIN_HEIGHT = 80, 24


class TooSmall(Painted):
    """The notice that covers a window which is too small to play in."""

    def paint(self, canvas: Canvas) -> None:
        sizes = phrase(
            "This window is {width}×{height}. The table needs {least_width}×{least_height}.",
            width=canvas.width,
            height=canvas.height,
            least_width=MIN_WIDTH,
            least_height=MIN_HEIGHT,
        )
        texts = sizes, phrase("Make it larger, or press q to leave.")
        lines = [line for text in texts for line in wrapped(canvas.say(text), canvas.width)]
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centered(y, Span(line))


class Page(Screen[None]):
    """A full screen: a title bar, a body, a status line and a key bar."""

    app: BaseApp
    BINDINGS = bindings(HELP_KEY, LEAVE_KEY, Key("escape", action="back"))
    heading = ""
    keys: Sequence[Key] = (MOVE_KEY, CHOOSE_KEY, HELP_KEY, BACK_KEY)
    """On its bar."""

    def __init__(self) -> None:
        super().__init__()
        self.title_bar, self.status, self.key_bar = TitleBar(), StatusLine(), KeyBar(self.keys)
        self.title_bar.show(self.heading)
        self._too_small = TooSmall()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self._too_small.display = self.is_too_small
        yield self.title_bar
        yield from self.body()
        yield self.status
        yield self.key_bar
        yield self._too_small

    @property
    def is_too_small(self) -> bool:
        return self.app.size.width < MIN_WIDTH or self.app.size.height < MIN_HEIGHT

    def on_resize(self, event: events.Resize) -> None:
        self._too_small.display = event.size.width < MIN_WIDTH or event.size.height < MIN_HEIGHT

    @on(events.ScreenResume)
    def _keep_fresh_styles(self, event: events.ScreenResume) -> None:
        if not self.stack_updates:  # its first showing, for which they have just been applied
            event.refresh_styles = False

    def on_menu_pointed(self, event: "Menu.Pointed") -> None:
        self.status.show(event.row.help, "muted")

    def warn(self, text: str) -> None:
        """Shows a warning. One at a time, or they would cover a small window."""
        self.app.clear_notifications()
        self.notify(self.app.say(text), severity="warning", timeout=8, markup=False)

    @property
    def is_shared(self) -> bool:
        """Whether other people's programs rely on this one."""
        return False

    def take_paste(self, text: str) -> None:
        """Takes what is pasted outside a field. Most screens have no use for it."""

    def ask(self, question: TextQuestion, then: Callable[[str], object]) -> None:
        """Asks for a line of text. `then` is not called if the box is closed without an answer."""
        from jackhunt_tui.ui.kit.dialogs import Prompt

        def answered(answer: str | None) -> None:
            if answer:
                then(answer)

        self.app.push_screen(Prompt(*question), answered)

    def confirm(self, question: Choice, then: Callable[[], object]) -> None:
        from jackhunt_tui.ui.kit.dialogs import Confirmation

        def answered(agreed: bool | None) -> None:
            if agreed:
                then()

        self.app.push_screen(Confirmation(*question), answered)

    def open_subform(self, form: Subform) -> None:
        from jackhunt_tui.ui.kit.form_box import FormBox

        self.app.push_screen(FormBox(form, self.action_help))

    def refuse(self, reason: str) -> None:
        self.warn(reason)

    def rebuild(self) -> None:
        """Builds the rows of a page's form, if it has one. With this a page is a `FormDisplay`."""

    def say(self, text: str) -> str:
        return self.app.say(text)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Shows a refusal, whole, and carries on."""
        try:
            yield
        except JackhuntError as error:
            self.tell(phrase("That did not work"), clean(error.sentence))

    def tell(self, heading: str, text: str, then: Callable[[], None] = lambda: None) -> None:
        from jackhunt_tui.ui.kit.dialogs import TextDialog

        self.app.push_screen(TextDialog(heading, [text]), lambda _: then())

    def action_help(self) -> None:
        self.app.open_help()

    def action_back(self) -> None:
        if self is not self.app.screen_stack[0]:
            self.leave()

    def action_leave(self) -> None:
        self.leave()

    def leave(self) -> None:
        if self is self.app.screen_stack[0]:
            self.app.exit()
        elif self in self.app.screen_stack:
            self.come_to_the_front()
            self.app.pop_screen()

    def come_to_the_front(self) -> None:
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()
