"""The command palette, and what it offers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from textual.app import SystemCommand
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette
from textual.screen import Screen

from jackhunt_tui.ui.kit.menu import Menu


class Palette(CommandPalette):
    def dismiss(self, result: None = None) -> AwaitComplete:
        # Textual's own closes once for each click of a double click, and takes the screen beneath with it.
        self.workers.cancel_node(self)
        return super().dismiss() if self.app.screen is self else AwaitComplete()


def commands_of(screen: Screen[Any]) -> Iterator[SystemCommand]:
    """Every binding that has a description, and every row of the menu in view."""
    for node, binding, enabled, _ in screen.active_bindings.values():
        if binding.show and binding.description and enabled:
            key = "?" if binding.key == "question_mark" else binding.key
            yield SystemCommand(
                f"{binding.description} ({key})", "", partial(screen.app.run_action, binding.action, node)
            )
    if isinstance(screen.focused, Menu) and screen.focused.in_palette:
        for row in screen.focused.rows:
            if act := row.run or (row.step and partial(row.step, 1)):
                yield SystemCommand(row.label, "", act)
