"""What can go wrong on the network, and the sentences that say so."""

import errno
import sys
from collections.abc import Mapping


class Sentence(str):
    """English text that keeps its template and fields, from which the program that shows it can translate it."""

    key: str
    fields: Mapping[str, str | int]


def phrase(template: str, /, **fields: str | int) -> Sentence:
    """Makes a sentence from a template, which must be a literal, for Babel to extract."""
    sentence = Sentence(template.format_map(fields))
    sentence.key, sentence.fields = template, fields
    return sentence


ALLOW_LOCAL_NETWORK = phrase(
    "macOS may be keeping this terminal off the local network. "
    "Allow it under System Settings, Privacy & Security, Local Network."
)


def may_be_forbidden(error: Exception) -> bool:
    """Whether an error may be a denied Local Network permission, which macOS reports as "no route to host"."""
    return sys.platform == "darwin" and isinstance(error, OSError) and error.errno == errno.EHOSTUNREACH


class NetError(Exception):
    """Something went wrong on the network, and `str()` says what."""

    @property
    def sentence(self) -> str:
        """The `Sentence` that was raised, which `str()` would turn into plain English."""
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else str(self)


class ConnectionLost(NetError):
    """The other side closed, fell silent or stopped reading."""


class BadFrame(NetError):
    """The other side sent bytes that are no frame, or a frame past a limit."""


class WrongCertificate(NetError):
    """Whoever answered does not hold the certificate that was pinned."""

    def __init__(self, address: str) -> None:
        super().__init__(
            phrase("Whoever answers at {address} does not have that table's certificate.", address=address)
        )
        self.address = address


class PortTaken(NetError):
    """Another program listens on the port."""
