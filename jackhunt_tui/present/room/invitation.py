"""The host's invitation: the word to pass on, and the outside address that it may hold."""

from collections.abc import Callable, Iterator
from functools import partial

from jackhunt_tui.live.network import checked_outside
from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import FormDisplay, Row, TextQuestion
from jackhunt_tui.present.room.offers import OfferMenu
from jackhunt_tui.present.room.sentences import LOCKED
from jackhunt_tui.present.scene import Line
from jackhunt_tui.text.phrases import phrase

WAITS_FOR_THE_DISK = phrase("The invitation is shown once the new code can be saved.")
_OUTSIDE = phrase("Outside address")


class InvitationMenu(OfferMenu):
    """Shows the invitation. It is copied as the menu opens, and again whenever the host changes it."""

    def __init__(
        self, session: Session, display: FormDisplay, close: Callable[[], object], copy: Callable[[str], None]
    ) -> None:
        super().__init__(session, display, close)
        assert session.hosting
        self._hosting, self._to_clipboard = session.hosting, copy
        self._copy()

    def heading(self) -> str:
        return phrase("Invitation")

    def notes(self) -> list[Line]:
        if (word := self._hosting.invitation) is None:
            return [Line(WAITS_FOR_THE_DISK, "bad")]
        return [
            Line(phrase("A friend pastes this word into Join a table, or after jackhunt join.")),
            Line(""),
            Line(word, "accent"),
            Line(""),
            *([Line(phrase("It is on the clipboard, if this terminal can copy."), "muted")] * (word == self._copied)),
            *([Line(LOCKED, "bad")] * self._room.locked),
        ]

    def _first_rows(self) -> Iterator[Row]:
        outside = self._hosting.outside
        text = phrase("The address or name at which a friend elsewhere reaches this table, like 203.0.113.7:13013.")
        ask = partial(self._display.ask, TextQuestion(_OUTSIDE, text, checked_outside, outside), self._set_outside)
        yield Row(phrase("Copy it again"), self._copy)
        yield Row(_OUTSIDE, ask, phrase("For a friend elsewhere, through a tunnel or a forwarded port."), outside)
        if outside:
            yield Row(phrase("Take that address out"), partial(self._set_outside, ""))

    def _opened_rows(self) -> list[Row]:
        return []

    def _set_outside(self, typed: str) -> None:
        self._hosting.set_outside(typed)
        self._copy()

    def _copy(self) -> None:
        self._copied = self._hosting.invitation
        if self._copied:
            self._to_clipboard(self._copied)
