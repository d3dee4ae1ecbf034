"""The lines that frame every screen: its title, a line of status, and its keys."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from jackhunt_tui.text.glyphs import fit
from jackhunt_tui.text.phrases import Joined
from jackhunt_tui.ui.kit.canvas import Canvas, Span, wrapped
from jackhunt_tui.ui.kit.keys import Key, key_name
from jackhunt_tui.ui.kit.painted import Painted


class TitleBar(Painted):
    """The top line: the screen's name, a detail, and flags at the right."""

    ground = "panel"
    _title = ""
    _detail = ""
    _flags: Sequence[Span] = ()

    def show(self, title: str, detail: str = "", flags: Sequence[Span] = ()) -> None:
        if (title, detail, flags) != (self._title, self._detail, self._flags):
            self._title, self._detail, self._flags = title, detail, flags
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        end = canvas.right(canvas.width - 1, 0, *self._flags)
        x = canvas.text(1, 0, canvas.say(self._title).upper(), "accent", bold=True) + 2
        canvas.text(x, 0, fit(canvas.say(self._detail), end - x - 3), "muted")


class StatusLine(Painted):
    """A line or two of text above the keys, in one tone."""

    text = ""
    _tone = "text"

    def show(self, text: str, tone: str = "text") -> None:
        if (text, tone) != (self.text, self._tone):
            self.text, self._tone = text, tone
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        lines = wrapped(canvas.say(self.text), canvas.width - 2)
        lines[canvas.height - 1 :] = [fit(" ".join(lines[canvas.height - 1 :]), canvas.width - 2)]
        for y, line in enumerate(lines):
            canvas.text(1, y, line, self._tone, bold=self._tone in ("accent", "bad"))


class KeyBar(Painted):
    """The bottom line: the keys that matter now, each of which can be clicked."""

    ground = "panel"

    def __init__(self, keys: Sequence[Key]) -> None:
        super().__init__()
        self._keys = keys

    def show(self, keys: Sequence[Key]) -> None:
        if keys != self._keys:
            self._keys = keys
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        keys = list(self._keys)
        while sum(canvas.width_of(_spans(key)) + 2 for key in keys) > canvas.width and any(key.spare for key in keys):
            keys.remove([key for key in keys if key.spare][-1])
        x, y = 1, canvas.height - 1
        for key in keys:
            end = canvas.spans(x, y, _spans(key))
            press = partial(self.app.simulate_key, key.press)
            canvas.clickable(Region(x, y, end - x, 1), press, key.press != "enter", key.press)
            x = end + 2


def _spans(key: Key) -> list[Span]:
    return [Span(key.shown or key_name(key.press), "accent", bold=True), Span(Joined([" ", key.label], ""), "muted")]
