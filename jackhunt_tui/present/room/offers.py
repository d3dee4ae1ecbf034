"""A menu over a table, whose rows send messages and may open further rows."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from jackhunt_tui.live.session import Session
from jackhunt_tui.present.forms import FormDisplay, Row
from jackhunt_tui.present.room.seats import Step
from jackhunt_tui.present.scene import Choice, Line
from jackhunt_tui.table.protocol.messages import Message, Room
from jackhunt_tui.text.phrases import phrase

LEAVE_KEY = "close"
"""That of the row which goes back or closes. An enter that finds it in another's place does no harm."""


class Offer(NamedTuple):
    """A message that a person may send, with the question to ask first if it cannot be undone."""

    label: str
    message: Message
    question: Choice | None = None
    help: str = ""


def offers_of(*steps: Step | None) -> list[Offer]:
    return [Offer(step.label, step.message, help=step.help) for step in steps if step]


class OfferMenu(ABC):
    """Rows that follow the table. The menu closes once an offer is taken, so that the table's answer is in sight."""

    def __init__(self, session: Session, display: FormDisplay, close: Callable[[], object]) -> None:
        self._session, self._client, self._display, self._close = session, session.client, display, close
        self.opened = ""
        """What has been opened from the first rows, if anything."""

    @property
    def _room(self) -> Room:
        assert self._client.room
        return self._client.room

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def _first_rows(self) -> Iterable[Row]: ...

    @abstractmethod
    def _opened_rows(self) -> Iterable[Row]: ...

    def notes(self) -> list[Line]:
        return []

    def rows(self) -> list[Row]:
        if self.opened and (rows := list(self._opened_rows())):
            return [*rows, Row(phrase("Back"), self.back, key=LEAVE_KEY)]
        self.opened = ""
        return [*self._first_rows(), Row(phrase("Close"), self.back, key=LEAVE_KEY)]

    def back(self) -> None:
        if self.opened:
            self.opened = ""
        else:
            self._close()

    def _open(self, what: str) -> None:
        self.opened = what

    def _rows_for(self, offers: Iterable[Offer]) -> list[Row]:
        return [Row(each.label, partial(self._take, each), each.help, key=_key_of(each)) for each in offers]

    def _take(self, offer: Offer) -> None:
        if offer.question:
            self._display.confirm(offer.question, partial(self._send_and_close, offer.message))
        else:
            self._send_and_close(offer.message)

    def _send_and_close(self, message: Message) -> None:
        self._close()
        self._session.send(message)


def _key_of(offer: Offer) -> str:
    """It stays the same while the turn that the message names moves on."""
    return f"{type(offer.message).__name__} {offer.label}"
