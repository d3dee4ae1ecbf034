"""The live list of tables. Each is checked over TCP, because a killed host stays announced for many minutes."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, Self

from msgspec.structs import replace

from jackhunt_net import tls
from jackhunt_net.addresses import DEFAULT_PORT, Address, is_loopback, local_addresses, read_address
from jackhunt_net.client import DIAL_SECONDS, dial
from jackhunt_net.connection import FramedConnection
from jackhunt_net.discovery import Browser
from jackhunt_net.errors import NetError
from jackhunt_net.invitations import Invitation, read_invitation
from jackhunt_tui.errors import JackhuntError, JoinError
from jackhunt_tui.live.network import Dismissed, as_error, as_phrase, expect, interface, is_offline
from jackhunt_tui.store.tickets import interrupted_tickets
from jackhunt_tui.table.people.names import check_address
from jackhunt_tui.table.protocol.messages import FEATURES, PROTOCOL, Door, Knock, to_wire
from jackhunt_tui.text.cleaning import MAX_NAME, MAX_TABLE_NAME, clean, matching_names, quoted
from jackhunt_tui.text.phrases import Joined, one_of, phrase, plural

CHECK_SECONDS = 2.0
NAME_SECONDS = 10.0
_NAMESAKE_SECONDS = 0.5
_CHECKS_BETWEEN_QUESTIONS = 3
WHAT_TO_TRY = phrase(
    "Check that both computers are on the same Wi-Fi. Guest networks and firewalls can hide tables; "
    "then join by the address that the host's lobby shows."
)


class Target(NamedTuple):
    """Where to dial a table, and the certificate that it must show."""

    addresses: tuple[Address, ...]
    fingerprint: str | None
    """None where the certificate is pinned on first use. An invitation gives only its start."""
    invitation: Invitation | None = None
    """The one that named this table, if any."""


class Listing(NamedTuple):
    """A table that has answered, as a list of tables shows it."""

    door: Door
    target: Target
    """The address that answered comes first."""
    yours: bool
    """A seat there is waiting for this user."""

    @property
    def address(self) -> str:
        return str(self.target.addresses[0])


async def knock(target: Target, seconds: float = DIAL_SECONDS) -> tuple[FramedConnection, Door]:
    connection = await dial(target.addresses, target.fingerprint, seconds)
    try:
        connection.send(to_wire(Knock(PROTOCOL, FEATURES)))
        async with asyncio.timeout(seconds):
            door = await expect(connection, Door)
    except BaseException:
        connection.abort()
        raise
    return connection, replace(door, name=clean(door.name, MAX_TABLE_NAME), game=clean(door.game, MAX_NAME))


def fingerprint_of(connection: FramedConnection) -> str:
    return tls.fingerprint(connection.peer_certificate)


class Finder:
    """The tables that were heard or remembered, and that answer."""

    def __init__(self) -> None:
        self.changed = asyncio.Event()
        self.other_version: str | None = None
        """Set when a table was heard that speaks another protocol version."""
        self._listings: dict[str, Listing] = {}
        self._tickets = interrupted_tickets()
        self._browser = Browser(interface())
        self._checks: dict[str, asyncio.Task[None]] = {}
        self._watching = asyncio.create_task(self._watch())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        for task in (self._watching, *self._checks.values()):
            task.cancel()
        await self._browser.close()

    @property
    def tables(self) -> list[Listing]:
        return sorted(self._listings.values(), key=lambda table: (table.door.name.casefold(), table.address))

    @property
    def problem(self) -> str | None:
        if is_offline():
            return phrase("This computer is not on a network. Connect to the host's Wi-Fi.")
        return as_phrase(self._browser.problem) if self._browser.problem else self.other_version

    async def wait(self, seconds: float) -> None:
        """Waits until the list changes, or the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.changed.wait()
        self.changed.clear()

    async def _watch(self) -> None:
        quiet_checks = 0
        while True:
            self._browser.changed.clear()
            self._check_all()
            try:
                async with asyncio.timeout(CHECK_SECONDS):
                    await self._browser.changed.wait()
                await asyncio.sleep(0.02)  # a flood of announcements must not become a flood of connections
            except TimeoutError:
                quiet_checks += 1
                if quiet_checks % _CHECKS_BETWEEN_QUESTIONS == 0:
                    await self._browser.ask_again()

    def _candidates(self) -> dict[str, list[Address]]:
        """Where each table may be, by its fingerprint."""
        candidates: dict[str, list[Address]] = {}
        for ticket in self._tickets:
            candidates.setdefault(ticket.fingerprint, []).extend(Address(*address) for address in ticket.addresses)
        for heard in self._browser.heard.values():
            candidates.setdefault(heard.fingerprint, []).extend(heard.addresses)
        return candidates

    def _check_all(self) -> None:
        candidates = self._candidates()
        self._checks = {key: task for key, task in self._checks.items() if not task.done()}
        for fingerprint in self._listings.keys() - candidates.keys():
            self._list(fingerprint, None)
        for fingerprint in candidates.keys() - self._checks.keys():
            addresses = tuple(dict.fromkeys(candidates[fingerprint]))
            self._checks[fingerprint] = asyncio.create_task(self._check(fingerprint, addresses))

    async def _check(self, fingerprint: str, addresses: Sequence[Address]) -> None:
        try:
            connection, door = await knock(Target(tuple(addresses), fingerprint), CHECK_SECONDS)
        except (NetError, JackhuntError, TimeoutError) as error:
            if isinstance(error, Dismissed) and error.goodbye.cause == "version":
                self.other_version = error.sentence
            self._list(fingerprint, None)
            return
        known = self._listings.get(fingerprint)
        first = (
            known.target.addresses[0] if known and known.target.addresses[0] in addresses else Address(*connection.peer)
        )
        first = _likeliest_if_here(first, self._candidates().get(fingerprint, ()))
        yours = any(ticket.fingerprint == fingerprint for ticket in self._tickets)
        self._list(fingerprint, Listing(door, Target(tuple(dict.fromkeys((first, *addresses))), fingerprint), yours))
        await connection.finish()

    def _list(self, fingerprint: str, listing: Listing | None) -> None:
        if listing != self._listings.get(fingerprint):
            if listing:
                self._listings[fingerprint] = listing
            else:
                del self._listings[fingerprint]
            self.changed.set()


def _likeliest_if_here(answered: Address, addresses: Sequence[Address]) -> Address:
    """The address to show. A table on this computer answers at all, and the quickest may reach no friend."""
    own = [Address(host, answered.port) for host in local_addresses(interface())]
    return next((address for address in own if address in addresses), answered) if answered in own else answered


def checked_place(typed: str) -> str:
    """What was typed for `locate`. A damaged invitation is refused here, while it can still be mended."""
    with as_error(JoinError):
        return typed if read_invitation(typed) else check_address(typed)


def is_invitation(text: str) -> bool:
    """Whether the text is meant as an invitation, whole or not."""
    try:
        return read_invitation(text) is not None
    except NetError:
        return True


async def locate(typed: str, tell: Callable[[str], None]) -> Target:
    """Finds where to join: an invitation or an address as it is, else a table of that name, and last a computer."""
    with as_error(JoinError):
        if invitation := read_invitation(typed):
            return Target(invitation.addresses, invitation.fingerprint, invitation)
        if address := read_address(typed):
            return Target((address,), None)
    name = clean(typed)
    tell(phrase("Looking for {name}...", name=quoted(name)))
    async with Finder() as finder:
        with suppress(TimeoutError):
            async with asyncio.timeout(NAME_SECONDS):
                while not _named(finder, name):
                    await finder.wait(NAME_SECONDS)
                await asyncio.sleep(_NAMESAKE_SECONDS)
        found, problem = _named(finder, name), finder.problem
    found = [table for table in found if table.yours] or found
    if len(found) > 1:
        places = one_of(table.address for table in found)
        raise JoinError(
            phrase(
                "Several tables are called {name}. Join one by its address: {addresses}.",
                name=quoted(name),
                addresses=places,
            )
        )
    if found:
        return found[0].target
    if name == "localhost" or not is_loopback(interface() or ""):
        with suppress(NetError, JackhuntError, TimeoutError):
            connection, _ = await knock(Target((Address(name, DEFAULT_PORT),), None), CHECK_SECONDS)
            await connection.finish()
            return Target((Address(*connection.peer),), fingerprint_of(connection))
    not_found = plural(
        "No table called {name} was found in {count} second.",
        "No table called {name} was found in {count} seconds.",
        round(NAME_SECONDS),
        name=quoted(name),
    )
    raise JoinError(Joined([not_found, problem or WHAT_TO_TRY]))


def _named(finder: Finder, name: str) -> list[Listing]:
    names = matching_names(name, (table.door.name for table in finder.tables))
    return [table for table in finder.tables if table.door.name in names]
