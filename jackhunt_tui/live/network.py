"""What hosting, finding and joining share: the interface, the network's errors, and awaiting a message."""

import ipaddress
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from jackhunt_net.adapters import is_on_a_network
from jackhunt_net.addresses import DEFAULT_PORT
from jackhunt_net.connection import FramedConnection
from jackhunt_net.errors import NetError, Sentence
from jackhunt_net.invitations import read_outside
from jackhunt_tui.errors import JackhuntError, JoinError, ProtocolError, UsageError
from jackhunt_tui.table.protocol.messages import PROTOCOL, Goodbye, Message, from_wire
from jackhunt_tui.table.protocol.wording import read_sentence
from jackhunt_tui.text.cleaning import clean, quoted
from jackhunt_tui.text.phrases import Phrase, phrase

M = TypeVar("M", bound=Message)


class Dismissed(JoinError):
    """A goodbye that came, or is to be sent, in place of the next step of a handshake."""

    def __init__(self, goodbye: Goodbye) -> None:
        super().__init__(
            read_sentence(goodbye.reason, goodbye.wording) or phrase("The table refused, and gave no reason.")
        )
        self.goodbye = goodbye


def interface() -> str | None:
    """The one address to which listening and discovery are confined, if there is one."""
    chosen = os.environ.get("JACKHUNT_INTERFACE", "").strip()
    try:
        return str(ipaddress.IPv4Address(chosen)) if chosen else None
    except ValueError:
        raise JackhuntError(
            phrase("JACKHUNT_INTERFACE must be an IPv4 address, not {value}.", value=quoted(chosen))
        ) from None


def is_offline() -> bool:
    return not interface() and not is_on_a_network()


def as_phrase(text: str) -> str:
    """A sentence of the network package as a phrase, which a reader can translate."""
    if not isinstance(text, Sentence):
        return text
    fields = {name: as_phrase(value) if isinstance(value, str) else value for name, value in text.fields.items()}
    return Phrase(text, text.key, fields)


def sentence_of(error: NetError | JackhuntError) -> str:
    """What to tell a reader about an error of either family."""
    return clean(as_phrase(error.sentence))


@contextmanager
def as_error(kind: type[JackhuntError]) -> Iterator[None]:
    """Brings the network package's errors into the family that the rest of the program handles."""
    try:
        yield
    except NetError as error:
        raise kind(sentence_of(error)) from None


def checked_outside(typed: str) -> str:
    """An outside address as it was typed, since one with no port follows the table's. Raises `UsageError`."""
    with as_error(UsageError):
        read_outside(typed, DEFAULT_PORT)
    return typed.strip()


async def expect(connection: FramedConnection, kind: type[M]) -> M:
    raw = await connection.receive()
    # Another version's greeting may have any shape, so the number is read before the rest.
    if isinstance(raw, dict) and raw.get("type") in ("knock", "door"):
        version = raw.get("protocol")
        if type(version) is int and version != PROTOCOL:
            guest, host = (version, PROTOCOL) if raw["type"] == "knock" else (PROTOCOL, version)
            reason = phrase(
                "The table speaks protocol version {host} and the guest version {guest}. Update the older jackhunt.",
                host=host,
                guest=guest,
            )
            raise Dismissed(Goodbye("version", reason))
    message = from_wire(raw)
    if isinstance(message, Goodbye):
        raise Dismissed(message)
    if not isinstance(message, kind):
        raise ProtocolError(phrase("A {kind} message was due, and something else came.", kind=kind.__name__.lower()))
    return message
