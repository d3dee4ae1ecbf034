"""The command palette. Textual's own crashes on a double click, and on a key or click that meets its list changing."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.fuzzy import Matcher
from textual.screen import Screen

from jackhunt_tui.present.forms import Row, stepped
from jackhunt_tui.text.cleaning import folded
from jackhunt_tui.text.phrases import phrase
from jackhunt_tui.ui.kit.dialogs import SUBMIT_KEY, Typing, say
from jackhunt_tui.ui.kit.field import Field
from jackhunt_tui.ui.kit.keys import CLOSE_KEY, MOVE_KEY, MOVE_UP_KEY, bindings, key_name
from jackhunt_tui.ui.kit.menu import Menu


class CommandPalette(Typing[Row]):
    """A box that finds a command by what is typed, and answers with it."""

    BINDINGS = bindings(MOVE_UP_KEY, MOVE_KEY)
    keys = (MOVE_KEY, SUBMIT_KEY.labelled(phrase("do it")), CLOSE_KEY)

    def __init__(self, commands: Iterable[Row]) -> None:
        super().__init__(phrase("Commands"), Field(placeholder=say(phrase("Type to search")), max_length=40))
        worded = (replace(each, label=say(each.label)) for each in commands)
        self._commands = sorted(worded, key=lambda command: folded(command.label))
        self._menu = Menu()
        self._menu.can_focus = False
        self._searched: str | None = None

    def body(self) -> ComposeResult:
        self._search()
        yield from (self.field, self._menu)

    def on_input_changed(self) -> None:
        self._search()

    def action_cursor_up(self) -> None:
        self._move(-1)

    def action_cursor_down(self) -> None:
        self._move(1)

    def take(self, text: str) -> None:
        self._search()
        self._menu.action_select()

    def _move(self, by: int) -> None:
        self._menu.highlighted = stepped(range(len(self._menu.rows)), self._menu.highlighted or 0, by)

    def _search(self) -> None:
        query = folded(self.field.value.strip())
        if query == self._searched:
            return
        self._searched, matcher = query, Matcher(query)
        found = [command for command in self._commands if query in folded(command.label)]
        found = found or [command for command in self._commands if matcher.match(folded(command.label))]
        self._menu.show(
            [Row(command.label, partial(self.answer, command)) for command in found] or [Row(phrase("Nothing matches"))]
        )
        self._menu.action_first()


def commands_of(screen: Screen[Any]) -> Iterator[Row]:
    """Every key that is declared with a command's name, and every row of the menu in view."""
    listed = set()
    for node, binding, enabled, _ in screen.active_bindings.values():
        if binding.show and binding.description and enabled and (node, binding.action) not in listed:
            listed.add((node, binding.action))  # a command with several keys has a binding for each
            act = partial(screen.app.run_action, binding.action, node)
            yield Row(phrase("{command} ({key})", command=binding.description, key=key_name(binding.key)), act)
    if isinstance(screen.focused, Menu):
        for row in screen.focused.rows:
            if run := row.run or (row.step and partial(row.step, 1)):
                yield Row(row.label, partial(_run_in, screen.focused, run))


def _run_in(menu: Menu, run: Callable[[], object]) -> None:
    run()
    menu.after_change()
