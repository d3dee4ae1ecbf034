"""How a key is declared. Its binding, its place on the bar, its line in the help and its command come from that."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from textual.binding import Binding, BindingType

from jackhunt_tui.text.phrases import phrase, phrase_in

_SHOWN = {"question_mark": "?", "escape": "esc", "less_than_sign": "<", "greater_than_sign": ">"}


class Key(NamedTuple):
    """One key: what it does, and the words for it wherever it is offered."""

    press: str
    """Textual's name for it, and what a click on the bar presses."""
    label: str = ""
    """On the bar."""
    shown: str = ""
    """What the bar shows in place of its name, such as `↑↓` for a pair of keys."""
    spare: bool = False
    """Left off the bar first when the window is narrow."""
    action: str = ""
    """Empty where it is bound elsewhere."""
    also: tuple[str, ...] = ()
    """Other keys that do the same."""
    command: str = ""
    """Its name in the command palette, if it has one."""
    help: str = ""
    """Its line in the help, if it has one."""
    help_shown: str = ""
    """What the help shows in place of its name."""
    waits: bool = False
    """It acts only if the widget in focus has no use for it."""

    def labelled(self, label: str) -> Self:
        """The key with another label, for a bar on which it means something narrower."""
        return self._replace(label=label)

    def spared(self) -> Self:
        return self._replace(spare=True)


def key_name(press: str) -> str:
    """A key as it is written for a player."""
    return _SHOWN.get(press, press)


def bindings(*keys: Key) -> list[BindingType]:
    """A class's `BINDINGS` for these keys. The command palette reads its names from them."""
    return [_binding(key) for key in keys if key.action]


def help_lines(keys: Iterable[Key]) -> list[tuple[str, str]]:
    """The name and the line of each key that has one."""
    return [(key.help_shown or key_name(key.press), key.help) for key in keys if key.help]


def _binding(key: Key) -> Binding:
    """Makes a binding that acts at once: keys that bubble can be overtaken, or land on a screen that has changed."""
    presses = ",".join((key.press, *key.also))
    return Binding(presses, key.action, key.command, show=bool(key.command), priority=not key.waits)


HELP_KEY = Key("question_mark", phrase("help"), action="help", command=phrase("Help and rules"))
LEAVE_KEY = Key("q", phrase("leave"), action="leave", command=phrase("Leave"), help=phrase("leave"))
BACK_KEY = LEAVE_KEY.labelled(phrase_in("key", "back"))
CLOSE_KEY = Key("escape", phrase("close"), action="close")
COMMANDS_KEY = Key("ctrl+p", phrase("commands"), help=phrase("every action, by name"))
"""Textual binds it, as the app's `COMMAND_PALETTE_BINDING`."""

CHOOSE_KEY = Key("enter", phrase("choose"), action="enter")
MOVE_KEY = Key("down", phrase_in("key", "move"), "↑↓", action="cursor_down")
MOVE_UP_KEY = Key("up", action="cursor_up")
CHANGE_KEY = Key("right", phrase("change"), "←→", action="step(1)")
