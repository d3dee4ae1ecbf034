"""An invitation: one word with a table's addresses, its certificate's fingerprint and its code.

It has only letters and digits, which no shell or chat app changes. docs/protocol.md gives its layout.
"""

import base64
import re
import zlib
from io import BytesIO
from ipaddress import IPv4Address
from typing import NamedTuple

from jackhunt_net.addresses import DEFAULT_PORT, Address, read_address
from jackhunt_net.codes import WORDS_IN_A_CODE
from jackhunt_net.errors import NetError, phrase
from jackhunt_net.words import WORDS

MAX_ADDRESSES = 6
MAX_HOST_NAME = 64
MAX_LETTERS = 200

_START, _VERSION = "jhinv", "1"
_FINGERPRINT_BYTES, _CHECKSUM_BYTES = 16, 4
_HAS_CODE = _HAS_PORT = 0x80
_DOTTED_NUMBERS = re.compile(r"[0-9.]+")
_HOST_NAME = re.compile(r"(?:[a-z0-9][a-z0-9_-]*\.)*[a-z0-9][a-z0-9_-]*")
_AS_PASTED = re.compile(rf"\W*(?:(?:invite:|jackhunt\s+join)\W*)?({_START}.*)", re.DOTALL)
_WITHOUT_ITS_START = re.compile(r"(?=.*[0-9])\w{45,}")
_DAMAGED = phrase("That invitation is mistyped or cut off. Copy the whole word again.")


class Invitation(NamedTuple):
    """All that a guest needs to join one table."""

    addresses: tuple[Address, ...]
    """The likeliest first. Each is IPv4, but for one host name at most."""
    fingerprint: str
    """As it is read back, the first 32 digits."""
    code: str | None

    @property
    def word(self) -> str:
        addresses, port = self.addresses[:MAX_ADDRESSES], DEFAULT_PORT
        body = bytes([len(addresses) | (_HAS_CODE if self.code else 0)])
        body += bytes.fromhex(self.fingerprint)[:_FINGERPRINT_BYTES]
        body += bytes(map(WORDS.index, self.code.split("-"))) if self.code else b""
        for address in addresses:
            body += _packed(address, port)
            port = address.port
        return _spelled(body)


def read_invitation(typed: str) -> Invitation | None:
    """Reads an invitation, in any letter case, quoted or broken over lines. None for text that is not meant as one."""
    text = typed.strip().lower()[: 5 * MAX_LETTERS]
    if not (found := _AS_PASTED.fullmatch(text)):
        if _WITHOUT_ITS_START.fullmatch(text):
            raise NetError(_DAMAGED)
        return None
    word = re.sub(r"\W", "", found[1])
    version, letters = word[len(_START) :][:1], word[len(_START) + 1 :]
    if version.isdigit() and version > _VERSION:
        raise NetError(phrase("That invitation is mistyped, or from a newer jackhunt. Copy it again, or upgrade."))
    try:
        body = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)[:-_CHECKSUM_BYTES]
        if word != _spelled(body) or len(word) > MAX_LETTERS:
            raise NetError(_DAMAGED)
        return _unpacked(BytesIO(body))
    except ValueError:
        raise NetError(_DAMAGED) from None


def read_outside(typed: str, port: int) -> Address:
    """Reads an address or a name at which a table is reached from elsewhere. `port` holds unless it names one."""
    text = typed.strip()
    host, port = (":" in text and read_address(text)) or (text, port)
    try:
        return Address(_checked_host(host.lower().removesuffix(".").encode("idna").decode()), port)
    except ValueError:
        raise NetError(
            phrase(
                "An outside address is an IPv4 address or a name of up to {limit} letters, with or without a :PORT.",
                limit=MAX_HOST_NAME,
            )
        ) from None


def _checked_host(host: str) -> str:
    if _DOTTED_NUMBERS.fullmatch(host):
        return str(IPv4Address(host))
    if len(host) > MAX_HOST_NAME or not _HOST_NAME.fullmatch(host):
        raise ValueError("not a host name")
    return host


def _spelled(body: bytes) -> str:
    letters = base64.b32encode(body + zlib.crc32(body).to_bytes(_CHECKSUM_BYTES))
    return _START + _VERSION + letters.decode().rstrip("=").lower()


def _packed(address: Address, last_port: int) -> bytes:
    name = b"" if _DOTTED_NUMBERS.fullmatch(address.host) else address.host.encode()
    port = b"" if address.port == last_port else address.port.to_bytes(2)
    return bytes([len(name) | (_HAS_PORT if port else 0)]) + (name or IPv4Address(address.host).packed) + port


def _unpacked(body: BytesIO) -> Invitation:
    def take(count: int) -> bytes:
        if len(taken := body.read(count)) < count:
            raise ValueError("too short")
        return taken

    head, fingerprint = take(1)[0], take(_FINGERPRINT_BYTES).hex()
    code = "-".join(WORDS[number] for number in take(WORDS_IN_A_CODE)) if head & _HAS_CODE else None
    addresses, port = [], DEFAULT_PORT
    for _ in range(head & ~_HAS_CODE):
        mark = take(1)[0]
        length = mark & ~_HAS_PORT
        host = _checked_host(take(length).decode()) if length else str(IPv4Address(take(4)))
        port = int.from_bytes(take(2)) if mark & _HAS_PORT else port
        addresses.append(Address(host, port))
    if body.read() or not 0 < len(addresses) <= MAX_ADDRESSES or not all(address.port for address in addresses):
        raise ValueError("not as an invitation is laid out")
    return Invitation(tuple(addresses), fingerprint, code)
