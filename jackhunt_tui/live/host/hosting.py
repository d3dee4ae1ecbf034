"""A table on the network, and the opening of a new one."""

import asyncio
import secrets
import socket
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from jackhunt_net import tls
from jackhunt_net.addresses import DEFAULT_PORT, Address, local_addresses
from jackhunt_net.codes import new_code
from jackhunt_net.discovery import Announcer
from jackhunt_net.errors import NetError
from jackhunt_net.invitations import Invitation, read_outside
from jackhunt_net.server import Server, listen
from jackhunt_tui.analysis.custom_bots import playable
from jackhunt_tui.analysis.groups.finding import in_its_group
from jackhunt_tui.errors import JackhuntError, UsageError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.host.handshake import HostHandshake
from jackhunt_tui.live.host.keeping_keys import KeptKeys
from jackhunt_tui.live.host.phones import PhoneAccess
from jackhunt_tui.live.identity import FolderKey
from jackhunt_tui.live.network import as_error, as_phrase, checked_outside, interface, is_offline, sentence_of
from jackhunt_tui.live.phone_server import ServePhones
from jackhunt_tui.live.runner import Runner, new_about
from jackhunt_tui.live.session import LocalSession
from jackhunt_tui.store.appending import AppendedFile
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.store.journals import forget_spent_keys, journal_path
from jackhunt_tui.store.keys import Keys
from jackhunt_tui.store.visits import note_visit
from jackhunt_tui.table.evening import Evening
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.people.names import check_name, check_table_name, with_bots
from jackhunt_tui.table.people.saved import Outline, SavedEvening, new_evening, with_more_tables
from jackhunt_tui.table.people.state import Kind
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.protocol.messages import PROTOCOL, Hello
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import Joined, phrase, plural


class Hosting:
    """A running evening with its server and its announcement."""

    def __init__(
        self,
        saved: SavedEvening,
        pace: Pace,
        files: EveningFiles,
        listener: socket.socket,
        keys: Keys,
        serve_phones: ServePhones | None,
        stored: SavedEvening | None = None,
        is_headless: bool = False,
    ) -> None:
        """Hosts an evening. `stored` is what its journal holds already; custom bots are not brought back from it."""
        tables = (replace(each, seats=tuple(map(_playable, each.seats))) for each in saved.tables)
        about = partial(new_about, "host", keys.code is not None)
        kind: Kind = "headless" if is_headless else "hosted"
        saved, past, notices = in_its_group(replace(saved, tables=tuple(tables)))
        evening = Evening(saved, pace, about, stored=stored, kind=kind, past=past)
        self.runner, self._files = Runner(evening, files), files
        for notice in () if saved.has_begun else notices:  # a resume says what is wrong with its own files
            self.runner.warn(notice)
        self._keys = KeptKeys(keys, files, self.runner)
        try:
            self._fingerprint = fingerprint = tls.identity_fingerprint(keys.identity)
            handshake = HostHandshake(self.runner, fingerprint, self._keys)
            self._server = Server(listener, keys.identity, handshake.serve)
        except NetError as error:
            files.close()
            listener.close()
            raise JackhuntError(sentence_of(error)) from None
        self._closing: asyncio.Task[None] | None = None
        evening.handover.keys = lambda: msgspec.json.encode(replace(self._keys.now, outside="")).decode()
        self.runner.on_moved = self._step_aside
        details = {"name": saved.tables[0].setup.name, "protocol": str(PROTOCOL)}
        self._announcer = Announcer(interface(), keys.port, fingerprint, details)
        self.phones = PhoneAccess(self.runner, handshake, lambda port: self._keys.change(phone_port=port), serve_phones)

    def open(self, records: Mapping[int, Match] = {}, greeting: str = "") -> None:
        self._files.keep_keys(self._keys.now)
        self.runner.open(records, greeting)
        if self.code is not None:
            note_visit(self._fingerprint)  # for coming back as a guest, after a handover
        if port := self._keys.now.phone_port:
            self.phones.turn_on(preferred=port)

    @property
    def code(self) -> str | None:
        return self._keys.shown_code

    @property
    def invitation(self) -> str | None:
        if self.code == "":
            return None
        addresses = dict.fromkeys(filter(None, (self._outside, *self._own_addresses)))
        return Invitation(tuple(addresses), self._fingerprint, self.code).word

    @property
    def outside(self) -> str:
        return str(self._outside or "")

    def set_outside(self, typed: str) -> None:
        self._keys.change(outside=typed and checked_outside(typed))

    @property
    def _outside(self) -> Address | None:
        with suppress(NetError):  # there is none, or the file was edited
            return read_outside(self._keys.now.outside, self._keys.now.port)
        return None

    @property
    def _own_addresses(self) -> list[Address]:
        return [Address(host, self._keys.now.port) for host in local_addresses(interface())]

    @property
    def addresses(self) -> list[str]:
        """What a guest can type, the likeliest first."""
        return list(map(str, self._own_addresses))

    @property
    def other_addresses(self) -> str | None:
        """A line to show wherever the first address is."""
        others = ", ".join(self.addresses[1:])
        return phrase("Other addresses: {addresses}", addresses=others) if others else None

    @property
    def is_offline(self) -> bool:
        return is_offline()

    @property
    def problem(self) -> str | None:
        if self.is_offline:
            return phrase("This computer is not on a network, so nobody else can join yet.")
        problem = self._announcer.problem
        return problem and Joined([as_phrase(problem), phrase("Guests can type the address.")])

    def sit_down(self, name: str, heard: int = 0) -> LocalSession:
        """The host's own client. It watches if the table has no seat of theirs. It has `heard` that much chat."""
        hello = Hello(name, secrets.token_hex(16), watch=True, rename=True, heard=heard)
        return LocalSession(self.runner, hello, Caller(is_owner=True, folder=FolderKey(self.runner.warn).folder), self)

    def look_on(self) -> LocalSession:
        """A client for a host that only prints: it has no seat, and nobody to answer a late guest."""
        hello = Hello("Dealer", secrets.token_hex(16), watch=True, rename=True)
        return LocalSession(self.runner, hello, Caller(is_dealer=True), self)

    def _step_aside(self) -> None:
        """Guests look for this certificate, so it must stop answering here at once, whatever the screen shows."""
        self._closing = asyncio.create_task(self._close(goodbye=False))

    async def close(self, goodbye: bool = True) -> None:
        await (self._closing or self._close(goodbye))

    async def _close(self, goodbye: bool) -> None:
        if goodbye:
            self.runner.say_goodbye()
        if self.runner.evening.saved().outline.status in ("finished", "handed"):
            self._files.keep_keys(None)
        self.runner.close()
        await self._server.close()
        await self.phones.close()
        await self._announcer.close()


def host_table(
    setup: Setup,
    name: str | None,
    bots: Sequence[str],
    pace: Pace,
    port: int | None = None,
    private: bool = False,
    serve_phones: ServePhones | None = None,
    tables: int = 1,
    group: str = "",
) -> Hosting:
    """Opens a table. With no `name` the host takes no seat, and each table's game starts when its seats are full."""
    game_named(setup.game).check_players(setup.capacity)
    if len(bots) + (name is not None) > setup.capacity:
        raise UsageError(_too_few_seats(setup.capacity, len(bots), seated=name is not None))
    if name is None:
        game_named(setup.game).check_has_last_deal(setup.rules)
    setup = replace(setup, name=check_table_name(setup.name))
    seats, warnings = with_bots([] if name is None else [Seat(check_name(name))], bots), list[str]()
    listener = open_port(port, DEFAULT_PORT)
    keys = Keys(tls.new_identity(), new_code() if private else None, listener.getsockname()[1])
    saved = new_evening(new_outline(), setup, seats, "", FolderKey(warnings.append).folder if name else "")
    saved = replace(saved, outline=replace(saved.outline, host=saved.people[0].id if name else "", group=group))
    saved = with_more_tables(saved, tables, bots)
    forget_spent_keys()
    files = EveningFiles(AppendedFile(journal_path(saved.outline.id)))
    hosting = Hosting(saved, pace, files, listener, keys, serve_phones, is_headless=name is None)
    for warning in warnings:
        hosting.runner.warn(warning)
    hosting.open()
    return hosting


def new_outline() -> Outline:
    return Outline(secrets.token_hex(8), int(time.time()))


def _playable(seat: Seat) -> Seat:
    return replace(seat, bot=playable(seat.bot))


def _too_few_seats(seats: int, bots: int, seated: bool) -> str:
    some_bots = plural("{count} bot", "{count} bots", bots)
    if seated:
        return plural(
            "{count} seat cannot hold you and {bots}.",
            "{count} seats cannot hold you and {bots}.",
            seats,
            bots=some_bots,
        )
    return plural("{count} seat cannot hold {bots}.", "{count} seats cannot hold {bots}.", seats, bots=some_bots)


def open_port(port: int | None, preferred: int) -> socket.socket:
    """Listens on `port`. Without one, on `preferred` if it is free, and else on any."""
    with as_error(JackhuntError):
        if port is not None:
            return listen(interface(), port)
        try:
            return listen(interface(), preferred)
        except NetError:  # taken, or in one of the ranges that Windows keeps for itself
            return listen(interface(), 0)
