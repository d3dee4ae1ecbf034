"""Announces and hears tables over mDNS. Neither ever raises for want of a network: `problem` says what is wrong."""

import asyncio
import logging
import re
import socket
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from zeroconf import Error, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from jackhunt_net.addresses import Address, local_addresses

SERVICE = "_jackhunt._tcp.local."
INTERFACE_POLL_SECONDS = 2.0
MAX_ANNOUNCEMENTS = 200
MAX_ADDRESSES = 8
_FAILURES = (OSError, RuntimeError, Error)

# With no handler, Python would print the library's warnings over the player's screen.
logging.getLogger("zeroconf").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Announcement:
    fingerprint: str
    addresses: tuple[Address, ...]


def read_announcement(info: AsyncServiceInfo) -> Announcement | None:
    fingerprint = info.properties.get(b"fp") or b""
    hosts = info.parsed_addresses(IPVersion.V4Only)[:MAX_ADDRESSES]
    if not (re.fullmatch(b"[0-9a-f]{64}", fingerprint) and hosts and info.port):
        return None
    return Announcement(fingerprint.decode(), tuple(Address(host, info.port) for host in hosts))


class _Responder:
    """Keeps a zeroconf on whatever addresses the machine has now, which zeroconf itself does not watch."""

    def __init__(self, interface: str | None) -> None:
        self.problem: str | None = None
        self._interface = interface
        self._zeroconf: AsyncZeroconf | None = None
        self._watching = asyncio.create_task(self._watch())

    async def close(self) -> None:
        self._watching.cancel()
        await asyncio.gather(self._watching, return_exceptions=True)
        if self._zeroconf:
            with suppress(*_FAILURES):
                await self._zeroconf.async_close()

    async def _watch(self) -> None:
        current: list[str] = []
        while True:
            try:
                hosts = local_addresses(self._interface)
                if self._interface:  # zeroconf passes over an address that the machine lacks, without a word
                    with socket.socket(type=socket.SOCK_DGRAM) as probe:
                        probe.bind((self._interface, 0))
                if hosts != current:
                    if self._zeroconf:
                        await self._zeroconf.async_update_interfaces(hosts)
                    else:
                        self._zeroconf = self._open(hosts)
                    await self._on_addresses(self._zeroconf, hosts)
                    current, self.problem = hosts, None
            except _FAILURES:
                current = []
                self.problem = "Discovery is not working here: there is no network, or port 5353 is taken."
            await asyncio.sleep(INTERFACE_POLL_SECONDS)

    def _open(self, hosts: list[str]) -> AsyncZeroconf:
        return AsyncZeroconf(interfaces=hosts, ip_version=IPVersion.V4Only)

    async def _on_addresses(self, zeroconf: AsyncZeroconf, hosts: list[str]) -> None:
        raise NotImplementedError


class Announcer(_Responder):
    def __init__(self, interface: str | None, port: int, fingerprint: str, details: Mapping[str, str]) -> None:
        self._port = port
        # Display names may be long, dotted or shared, so the instance name is not one.
        self._label = f"table-{fingerprint[:16]}-{port}"
        self._properties = {**details, "fp": fingerprint}
        self._registered = False
        super().__init__(interface)

    async def _on_addresses(self, zeroconf: AsyncZeroconf, hosts: list[str]) -> None:
        info = AsyncServiceInfo(
            SERVICE,
            f"{self._label}.{SERVICE}",
            port=self._port,
            properties=self._properties,
            server=f"{self._label}.local.",
            parsed_addresses=hosts[:MAX_ADDRESSES],
        )
        if self._registered:
            await zeroconf.async_update_service(info)
        else:
            # No probing: the name is unique, and a resumed table must not clash with its own stale entry.
            await zeroconf.async_register_service(info, cooperating_responders=True)
            self._registered = True


class Browser(_Responder):
    """`heard` holds what was announced. A killed host stays in it, so callers check each entry over TCP."""

    def __init__(self, interface: str | None) -> None:
        self.heard: dict[str, Announcement] = {}
        self.changed = asyncio.Event()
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

    def _open(self, hosts: list[str]) -> AsyncZeroconf:
        try:
            return super()._open(hosts)
        except OSError:  # port 5353 is taken, but asking from another port still works
            return AsyncZeroconf(interfaces=hosts, ip_version=IPVersion.V4Only, unicast=True)

    async def _on_addresses(self, zeroconf: AsyncZeroconf, hosts: list[str]) -> None:
        await self.ask_again()

    async def ask_again(self) -> None:
        """A browser asks less and less often, so one that missed an announcement needs a fresh start."""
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
