"""A list whose rows do something, or step through values. Every form is one, and a picture may hold one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from jackhunt_tui.present.forms import Row
from jackhunt_tui.ui.kit.base_app import BaseApp
from jackhunt_tui.ui.kit.canvas import padded
from jackhunt_tui.ui.kit.keys import CHANGE_KEY, CHOOSE_KEY, MOVE_KEY, MOVE_UP_KEY, Key, bindings
from jackhunt_tui.ui.kit.painted import Stage


class Menu(OptionList):
    """A list of rows with one highlighted, worked by the arrows, enter and the mouse."""

    app: BaseApp
    DEFAULT_CSS = """
    Menu, Menu:focus {
        border: none;
        padding: 0;
        background: $jh-bg;
        background-tint: transparent;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        scrollbar-size-vertical: 1;
    }
    Menu > .option-list--option-highlighted, Menu:focus > .option-list--option-highlighted {
        color: $jh-ink;
        background: $jh-mark;
        text-style: bold;
    }
    """
    BINDINGS = bindings(
        CHOOSE_KEY,
        Key("space", action="select"),
        Key("left", action="step(-1)"),
        CHANGE_KEY,
        MOVE_UP_KEY,
        MOVE_KEY,
        # Textual's own paging fails on a list that has not been laid out yet.
        Key("home", action="first", also=("pageup",)),
        Key("end", action="last", also=("pagedown",)),
    )

    @dataclass
    class Pointed(Message):
        """The highlight has come to this row."""

        row: Row

    def __init__(self, label_width: int = 18) -> None:
        super().__init__(markup=False)
        self.rows: Sequence[Row] = ()
        self._label_width = label_width
        self.default: Callable[[], object] | None = None
        """What enter does on a row that only holds a value."""
        self.after_change: Callable[[], object] = lambda: None
        """Called once a row has done its work, for a screen that then draws itself afresh."""
        self._prompts: list[tuple[str, bool]] = []

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def show(self, rows: Sequence[Row]) -> None:
        was, place, scroll = self.row, self.highlighted or 0, self.scroll_y
        prompts = [(self._prompt(row), row.is_dimmed) for row in rows]
        self.rows = rows
        if prompts != self._prompts:
            self._prompts = prompts
            self.set_options(
                Option(Content.styled(text, "dim") if is_dimmed else Content(text), disabled=row.is_heading)
                for (text, is_dimmed), row in zip(prompts, rows, strict=True)
            )
            self.scroll_y = scroll
            same = (n for n, row in enumerate(rows) if was and row.is_same_as(was))
            self.highlighted = next(same, min(place, len(rows) - 1)) if rows else None

    def reword(self) -> None:
        """Shows the rows again, after the reader's language has changed."""
        place = self.highlighted
        self.show(self.rows)
        self.highlighted = place

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        # Textual drops `reverse` from an option's style, and with no color nothing else marks the row.
        marked = self.app.no_color and y + self.scroll_offset.y == self.highlighted
        return strip.apply_style(Style(reverse=True)) if marked else strip

    def action_enter(self) -> None:
        if self.default and self.row and not self.row.run:
            self.default()
            self.after_change()
        else:
            self.action_select()

    def action_select(self) -> None:
        if self.row and self.row.run:
            self.row.run()
            self.after_change()
        else:
            self.action_step(1)

    def action_step(self, by: int) -> None:
        if self.row and self.row.step:
            self.row.step(by)
            self.after_change()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        clicked = event.style.meta.get("option")
        # Keys act at once and clicks wait in a queue, so the screen may have closed since.
        if clicked is None or clicked >= len(self.rows) or self.rows[clicked].is_heading or not self.screen.is_active:
            return
        self.highlighted = clicked
        past_label = event.x - self.gutter.left - self._label_width
        if self.rows[clicked].step and past_label >= 0:
            self.action_step(-1 if past_label < 3 else 1)
        elif event.chain == 1:
            self.action_select()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()
        if self.row:
            self.post_message(self.Pointed(self.row))

    def _prompt(self, row: Row) -> str:
        label, value = self.app.say(row.label), self.app.say(row.value)
        if row.is_heading:
            return f" ── {label} ──"
        if not value:
            return f" {label}"
        shown = f"◂ {value} ▸" if row.step else f"  {value}"
        return f"{'•' if row.is_marked else ' '}{padded(label, self._label_width - 1)} {shown}"


class Panel(Stage):
    """A picture with one menu set into it."""

    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self.menu = menu

    def menu_area(self, size: Size) -> Region:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.menu

    def on_mount(self) -> None:
        if self.display:
            self.screen.set_focus(self.menu)

    def places(self, size: Size) -> dict[Widget, Region]:
        return {self.menu: self.menu_area(size)}
