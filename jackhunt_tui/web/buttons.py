"""The buttons of one picture. A tap does something only if its button is on offer when it arrives."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from jackhunt_tui.web.picture import Button, ButtonLook

Run = Callable[[], object] | None


class Press(NamedTuple):
    """What a tap on one button does."""

    place: str
    run: Callable[[], object]
    plays_marks: bool


class Buttons:
    """Makes each button's part of the picture, and keeps what it does by its id."""

    def __init__(self, turn: str = "") -> None:
        self.presses: dict[str, Press] = {}
        self._turn = turn

    def add(
        self, key: str, label: str, run: Run, look: ButtonLook = "plain", about: Hashable = None, place: str = ""
    ) -> Button:
        """Makes a button, which is disabled if it has nothing to run.

        A tap counts only while `about` stays the same. Buttons that take turns in one `place` name it.
        """
        return self._offer(key, label, run, look, about, place or key, False)

    def move(self, key: str, label: str, run: Run, look: ButtonLook = "plain", about: Hashable = None) -> Button:
        """Makes a button that plays the marks which the player saw. By default it is about the turn on show."""
        return self._offer(key, label, run, look, self._turn if about is None else about, key, True)

    @property
    def meanings(self) -> dict[Hashable, Hashable]:
        """By place, the id of the button that can be pressed there."""
        return {press.place: id for id, press in self.presses.items()}

    def _offer(
        self, key: str, label: str, run: Run, look: ButtonLook, about: Hashable, place: str, plays_marks: bool
    ) -> Button:
        id = key if about is None else f"{key}@{about}"
        if run:
            self.presses[id] = Press(place, run, plays_marks)
        return Button(id if run else None, key, label, look)
