"""Announces and hears tables over mDNS. Neither ever raises for want of a network: `problem` says what is wrong."""

import asyncio
import logging
import re
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from typing import Any

from zeroconf import Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from jackhunt_net.adapters import own_addresses
from jackhunt_net.addresses import LOOPBACK, Address, is_loopback
from jackhunt_net.errors import ALLOW_LOCAL_NETWORK, may_be_forbidden, phrase

SERVICE = "_jackhunt._tcp.local."
INTERFACE_POLL_SECONDS = 2.0
MAX_ANNOUNCEMENTS = 200
MAX_ADDRESSES = 8
MAX_INTERFACES = 20
"""As many as Linux lets one socket hear. The likeliest are kept."""
_MDNS_GROUP, _MDNS_PORT = "224.0.0.251", 5353
_EMPTY_QUESTION = bytes(12)
_ANYWHERE = IPv4Network("0.0.0.0/0")
_NOT_WORKING = phrase("Discovery is not working here: there is no network, or port 5353 is taken.")
_FAILURES = (OSError, RuntimeError, Error)

# With no handler, Python would print the library's warnings over the player's screen.
logging.getLogger("zeroconf").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Announcement:
    """What a table announces: its certificate's fingerprint and its addresses."""

    fingerprint: str
    addresses: tuple[Address, ...]


def read_announcement(info: AsyncServiceInfo) -> Announcement | None:
    fingerprint = info.properties.get(b"fp") or b""
    hosts = info.parsed_addresses(IPVersion.V4Only)[:MAX_ADDRESSES]
    if not (re.fullmatch(b"[0-9a-f]{64}", fingerprint) and hosts and info.port):
        return None
    return Announcement(fingerprint.decode(), tuple(Address(host, info.port) for host in hosts))


def _usable_networks(interface: str | None) -> dict[str, IPv4Network]:
    """The networks to use, by this machine's address on each, the likeliest first."""
    found = {interface: _ANYWHERE} if interface else {own.host: own.network for own in own_addresses()}
    usable = [(host, network) for host, network in found.items() if _can_multicast(host)]
    return dict(usable[:MAX_INTERFACES]) or ({} if interface else {LOOPBACK: _ANYWHERE})


def _can_multicast(host: str) -> bool:
    """Whether an address can multicast. zeroconf silently passes over one that cannot, and never tries it again."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind((host, 0))
            membership = socket.inet_aton(_MDNS_GROUP) + socket.inet_aton(host)
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
    except OSError:
        return False
    return True


def _is_forbidden(host: str) -> bool:
    """Whether macOS keeps this program off the local network. Only a send shows it, and zeroconf hides its errors."""
    if sys.platform != "darwin" or is_loopback(host):
        return False
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(host))
            probe.sendto(_EMPTY_QUESTION, (_MDNS_GROUP, _MDNS_PORT))
    except OSError as error:
        return may_be_forbidden(error)
    return False


class _Responder:
    """Keeps mDNS on whatever addresses the machine has now, which zeroconf itself does not watch."""

    def __init__(self, interface: str | None) -> None:
        self.problem: str | None = None
        self._interface = interface
        self._watching = asyncio.create_task(self._watch())

    async def close(self) -> None:
        self._watching.cancel()
        await asyncio.gather(self._watching, return_exceptions=True)

    async def _watch(self) -> None:
        current: dict[str, IPv4Network] = {}
        while True:
            try:
                networks = _usable_networks(self._interface)
                if not networks:
                    self.problem = _NOT_WORKING
                elif networks != current or self.problem:
                    await self._move_to(networks)
                    self.problem = ALLOW_LOCAL_NETWORK if _is_forbidden(next(iter(networks))) else None
                current = networks
            except _FAILURES:
                self.problem = _NOT_WORKING
            await asyncio.sleep(INTERFACE_POLL_SECONDS)

    async def _move_to(self, networks: Mapping[str, IPv4Network]) -> None:
        raise NotImplementedError


async def _close(zeroconf: AsyncZeroconf) -> None:
    with suppress(*_FAILURES):
        await zeroconf.async_close()


class _OneNetwork(Zeroconf):
    """A zeroconf that answers only its own network. Linux hands it the questions asked on every other one too."""

    def __init__(self, host: str, network: IPv4Network) -> None:
        self._own_host, self._own_network = host, network
        super().__init__(interfaces=[host], ip_version=IPVersion.V4Only)

    def async_send(self, out: Any, addr: str | None = None, port: int = _MDNS_PORT, *args: Any, **kwargs: Any) -> None:
        if (addr, port) == (self._own_host, _MDNS_PORT):
            super().async_send(out)  # programs here share that port, so only a multicast is sure to reach the asker
        elif addr is None or IPv4Address(addr) in self._own_network:
            super().async_send(out, addr, port, *args, **kwargs)


class Announcer(_Responder):
    """Announces a table on each network, with only the address that this machine has there."""

    def __init__(self, interface: str | None, port: int, fingerprint: str, details: Mapping[str, str]) -> None:
        self._port = port
        self._fingerprint = fingerprint
        self._properties = {**details, "fp": fingerprint}
        self._announcing: dict[tuple[str, IPv4Network], AsyncZeroconf] = {}
        super().__init__(interface)

    async def close(self) -> None:
        await super().close()
        await self._keep_only({})

    async def _move_to(self, networks: Mapping[str, IPv4Network]) -> None:
        await self._keep_only(networks)
        new = [place for place in networks.items() if place not in self._announcing]
        # One network that fails must not keep the table off the others.
        for outcome in await asyncio.gather(*(self._announce(*place) for place in new), return_exceptions=True):
            if outcome:
                raise outcome

    async def _keep_only(self, networks: Mapping[str, IPv4Network]) -> None:
        gone = self._announcing.keys() - networks.items()
        await asyncio.gather(*(_close(self._announcing[place]) for place in gone))
        for place in gone:
            self._announcing.pop(place, None)

    async def _announce(self, host: str, network: IPv4Network) -> None:
        # Display names may be long, dotted or shared, so the instance name is not one. It holds the address, since
        # one address would push out the other for a guest who is on two of these networks.
        label = f"table-{self._fingerprint[:16]}-{self._port}-{socket.inet_aton(host).hex()}"
        info = AsyncServiceInfo(
            SERVICE,
            f"{label}.{SERVICE}",
            port=self._port,
            properties=self._properties,
            server=f"{label}.local.",
            parsed_addresses=[host],
        )
        zeroconf = self._announcing[host, network] = AsyncZeroconf(zc=_OneNetwork(host, network))
        try:
            # No probing: the name is unique, and a resumed table must not clash with its own stale entry.
            await zeroconf.async_register_service(info, cooperating_responders=True)
        except _FAILURES:
            await _close(self._announcing.pop((host, network)))
            raise


class Browser(_Responder):
    """Listens for tables, into `heard`. A killed host stays there, so callers check each entry over TCP."""

    def __init__(self, interface: str | None) -> None:
        self.heard: dict[str, Announcement] = {}
        self.changed = asyncio.Event()
        self._zeroconf: AsyncZeroconf | None = None
        self._browser: AsyncServiceBrowser | None = None
        self._resolving: dict[str, asyncio.Task[None]] = {}
        super().__init__(interface)

    async def close(self) -> None:
        self._watching.cancel()
        if self._browser:
            await self._browser.async_cancel()
        for task in list(self._resolving.values()):
            task.cancel()
        await super().close()
        if self._zeroconf:
            await _close(self._zeroconf)

    async def _move_to(self, networks: Mapping[str, IPv4Network]) -> None:
        hosts = list(networks)
        if self._zeroconf:
            await self._zeroconf.async_update_interfaces(hosts)
        else:
            try:
                self._zeroconf = AsyncZeroconf(interfaces=hosts, ip_version=IPVersion.V4Only)
            except OSError:  # port 5353 is taken, but asking from another port still works
                self._zeroconf = AsyncZeroconf(interfaces=hosts, ip_version=IPVersion.V4Only, unicast=True)
        await self.ask_again()

    async def ask_again(self) -> None:
        """Starts browsing afresh. A browser asks less and less often, so it may not find a missed announcement."""
        if self._zeroconf:
            stale, self._browser = self._browser, AsyncServiceBrowser(self._zeroconf.zeroconf, SERVICE, [self._hear])
            if stale:
                await stale.async_cancel()

    def _hear(self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        self._resolving = {key: task for key, task in self._resolving.items() if not task.done()}
        if running := self._resolving.pop(name, None):
            running.cancel()
        if state_change is ServiceStateChange.Removed:
            self.heard.pop(name, None)
            self.changed.set()
        elif len(self._resolving) < MAX_ANNOUNCEMENTS:
            self._resolving[name] = asyncio.create_task(self._resolve(zeroconf, name))

    async def _resolve(self, zeroconf: Zeroconf, name: str) -> None:
        with suppress(*_FAILURES):
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(zeroconf, 3000) and (announcement := read_announcement(info)):
                self.heard[name] = announcement
                if len(self.heard) > MAX_ANNOUNCEMENTS:
                    del self.heard[next(iter(self.heard))]
                self.changed.set()
