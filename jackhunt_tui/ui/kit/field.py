"""The one kind of text field."""

from dataclasses import replace

from textual.binding import Binding
from textual.widgets import Input

from jackhunt_tui.ui.kit.keys import Key, bindings


class Field(Input):
    """A line of text that takes every key in the order it came.

    An input method corrects a letter with a backspace and a new letter in one burst. In Textual's `Input` the letter
    overtakes the backspace. Here the editing keys act at once, and the app hands over text at once, through `take`.
    """

    BINDINGS = [
        *(replace(binding, priority=True) for binding in Binding.make_bindings(Input.BINDINGS)),
        *bindings(Key("shift+backspace", action="delete_left")),  # shift is still down while a capital is corrected
    ]

    def __init__(self, value: str = "", placeholder: str = "", *, max_length: int, joins_lines: bool = False) -> None:
        # Focus is told by a message, which could select what has been typed since.
        super().__init__(value, placeholder, max_length=max_length, select_on_focus=False)
        self.cursor_blink, self._joins_lines = False, joins_lines

    def on_mount(self) -> None:
        self.select_all()

    def take(self, text: str) -> None:
        """Types its first line in place of the selection, or all of them if it `joins_lines`."""
        if lines := text.splitlines():
            self.replace(
                "".join(map(str.strip, lines)) if self._joins_lines and lines[1:] else lines[0], *self.selection
            )
