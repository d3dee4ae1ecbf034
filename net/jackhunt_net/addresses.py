"""This machine's addresses, and addresses as people type them."""

import ipaddress
import re
from typing import NamedTuple

from jackhunt_net.adapters import Kind, own_addresses
from jackhunt_net.errors import NetError, phrase

DEFAULT_PORT = 13013
LOOPBACK = "127.0.0.1"


class Address(NamedTuple):
    """A host and a port."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_address(text: str) -> Address | None:
    """Reads an IP address, or anything that ends in `:PORT`. Anything else gives None."""
    text = text.strip()
    try:
        return Address(str(ipaddress.ip_address(text.strip("[]"))), DEFAULT_PORT)
    except ValueError:
        found = re.fullmatch(r"(.*):([0-9]{1,20})", text)
    if not found:
        return None
    host, port = found[1].strip("[] "), int(found[2])
    if not 1 <= port <= 65535:
        raise NetError(phrase("{port} is not a port. Ports run from 1 to 65535.", port=port))
    if not host:
        raise NetError(phrase("The address needs a host before the colon."))
    return Address(host, port)


def is_loopback(host: str) -> bool:
    return host.startswith("127.")


def local_addresses(interface: str | None) -> list[str]:
    """Where others can reach this machine, the likeliest first. Loopback only if there is nothing else."""
    if interface:
        return [interface]
    found = [own for own in own_addresses() if not own.is_idle]
    if any(own.is_on_lan for own in found):
        found = [own for own in found if own.ready and own.kind != Kind.NO_ROUTER]
    return [own.host for own in found] or [LOOPBACK]
