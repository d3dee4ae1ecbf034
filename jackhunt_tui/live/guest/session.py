"""A seat at a table on another machine. It finds its way back after a drop."""

import asyncio
import hashlib
import math
import time
from collections.abc import Callable

from msgspec.structs import replace

from jackhunt_net.addresses import Address
from jackhunt_net.connection import FramedConnection
from jackhunt_net.discovery import Browser
from jackhunt_net.errors import BadFrame, ConnectionLost, NetError, WrongCertificate
from jackhunt_net.frames import framed
from jackhunt_net.server import HANDSHAKE_SECONDS
from jackhunt_tui.errors import JackhuntError, JoinError, ProtocolError, RecordError
from jackhunt_tui.live.guest.finder import Target
from jackhunt_tui.live.guest.handshake import GuestHandshake, JoinOptions
from jackhunt_tui.live.host.taking_over import Standby
from jackhunt_tui.live.network import interface, sentence_of
from jackhunt_tui.live.phone_server import ServePhones
from jackhunt_tui.live.session import Session
from jackhunt_tui.store.records import record_path, save_record
from jackhunt_tui.table.handover.package import PackageReader
from jackhunt_tui.table.protocol.client import Event, Recorded, TookOver
from jackhunt_tui.table.protocol.messages import (
    NEEDS,
    Goodbye,
    Leave,
    Message,
    Ping,
    Position,
    RecordPart,
    Room,
    TablePart,
    Taken,
    TakeOver,
    Welcome,
    Yours,
    from_wire,
    to_bytes,
)
from jackhunt_tui.table.records.lines import record_text
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import Joined, phrase

RECONNECT_SECONDS = 180.0
"""How long a guest with nobody at the keyboard tries to get back."""
_RETRY_SECONDS = 1.0
_TRIES_BETWEEN_QUESTIONS = 3
_SECONDS_AT_ANOTHER_CERTIFICATE = 3.0
"""Enough to hear the table announced, if it has only had to take another port."""
_MAX_UNREAD_EVENTS = 500
_ASK_AGAIN = phrase("The table may have been opened anew, so ask the host for a new invitation.")
_ASK_FOR_AN_OUTSIDE_ADDRESS = phrase("From another network, you need an invitation with an outside address.")


class GuestSession(Session):
    """A session at a table on another machine, over TLS. It rejoins by itself after a drop."""

    _connection: FramedConnection

    def __init__(self, target: Target, options: JoinOptions, serve_phones: ServePhones | None = None) -> None:
        super().__init__()
        self._serve_phones = serve_phones
        self._tell: Callable[[str], None] = self.warn
        self._handshake = GuestHandshake(target, options, lambda text: self._tell(text))
        self._listening: asyncio.Task[None] | None = None
        self._ticket_is_current = False
        self._package: PackageReader | None = None
        """Set from when this guest agrees to take the table."""
        self._standby: Standby | None = None

    async def open(self, tell: Callable[[str], None]) -> None:
        """Joins the table. `tell` gets what the player should hear before there is a table to show it at."""
        self._tell, is_invited = tell, self._handshake.target.invitation is not None
        try:
            await self._settle_in(*await self._handshake.enter())
        except BaseException as error:
            self._put_ticket_away(keep=bool(self._handshake.held and self._handshake.held.ticket.admitted))
            if isinstance(error, TimeoutError):
                raise JoinError(phrase("The table did not answer in time.")) from None
            if isinstance(error, NetError):
                advice = _ASK_AGAIN if isinstance(error, WrongCertificate) else _ASK_FOR_AN_OUTSIDE_ADDRESS
                raise JoinError(Joined([sentence_of(error), advice]) if is_invited else sentence_of(error)) from None
            raise
        self._tell = self.warn
        self._listening = asyncio.create_task(self._listen())

    def send(self, message: Message) -> None:
        if (needed := NEEDS.get(type(message))) and needed not in self.client.features:
            self.warn(phrase("The host's jackhunt is too old for that."))
            return
        if isinstance(message, TakeOver) and message.agreed and self.client.is_offered_the_table:
            self._package = self._package or PackageReader()
        elif isinstance(message, TakeOver) and not message.agreed:
            self._end_standby()  # the old host may go on, even after a yes
        self._connection.send_frame(framed(to_bytes(message)))

    async def close(self, goodbye: bool = True) -> None:
        self._end_standby()
        if self.successor:
            await self.hand_on().close(goodbye)
        if self._listening:
            self._listening.cancel()
            await asyncio.gather(self._listening, return_exceptions=True)
        room, held = self.client.room, self._handshake.held
        unfinished = bool(room and room.phase != "lobby" and self.client.record is None)
        has_seat = bool(self.client.seats) or self.client.has_stood
        seat_waits = (has_seat and unfinished) or (self._has_a_place and not goodbye)
        if goodbye and self.client.connected:
            self.send(Leave())
            if held and seat_waits:
                held.ticket.left = True
                self._handshake.save_ticket()
        self._put_ticket_away(keep=seat_waits)
        await self._connection.finish()

    @property
    def _has_a_place(self) -> bool:
        return bool(self.client.seats) or self.client.has_stood or self.client.is_queued

    def _put_ticket_away(self, keep: bool) -> None:
        held, self._handshake.held = self._handshake.held, None
        if held and keep:
            held.release()
        elif held:
            held.discard()

    async def _settle_in(self, connection: FramedConnection, welcome: Welcome) -> None:
        self._connection, self._ticket_is_current = connection, False
        self._take(welcome)
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                while self.client.room is None:
                    if isinstance(event := self._take(from_wire(await connection.receive())), Goodbye):
                        raise JoinError(event.reason)
        except BaseException:
            connection.abort()
            raise

    async def _listen(self) -> None:
        try:
            while True:
                try:
                    goodbye = await self._hear_until_goodbye()
                    if goodbye is None or not (goodbye.cause == "moved" or self.awaits_host(goodbye)):
                        return
                except ConnectionLost:
                    self.events.put_nowait(self.client.lost())
                finally:
                    self._end_standby()
                self._connection.abort()
                await self._reconnect()
        except (BadFrame, ProtocolError) as error:
            left = phrase("The host sent something that makes no sense, so you left the table.")
            self._give_up(Joined([left, sentence_of(error)]))
        except JackhuntError as error:
            self._give_up(error.sentence)

    async def _hear_until_goodbye(self) -> Goodbye | None:
        """Takes messages until a goodbye, and returns it. None once this guest has become the host."""
        while True:
            message = from_wire(await self._connection.receive())
            if isinstance(message, Position):
                self._hear(message)
            elif isinstance(message, Ping):
                self.send(message)
            elif isinstance(message, TablePart | Yours):
                self._take_over(message)
                if self.successor:
                    self._connection.close()
                    return None
            elif isinstance(message, Goodbye) and message.cause == "moved":
                self._follow(message)
                return message
            elif isinstance(event := self._take(message), Goodbye):
                if event.cause == "removed":
                    self._put_ticket_away(keep=False)
                return event
            while self.events.qsize() > _MAX_UNREAD_EVENTS:
                await asyncio.sleep(0.05)

    def _follow(self, moved: Goodbye) -> None:
        """Aims at the table's new host. The old addresses stay, in case the old host has to take the table back."""
        target = self._handshake.target
        addresses = (*(Address(*address) for address in moved.addresses), *target.addresses)
        self._handshake.target = Target(tuple(dict.fromkeys(addresses)), target.fingerprint)
        if held := self._handshake.held:
            held.ticket.addresses = [(host, port) for host, port in self._handshake.target.addresses]
        self.client.lost()  # no event, since nothing has gone wrong: the table said that it was moving

    def _take_over(self, message: TablePart | Yours) -> None:
        try:
            if isinstance(message, TablePart) and self._package and (table := self._package.take(message)):
                self._end_standby()
                self._standby = Standby(table, self._handshake.target.fingerprint)
                self.send(self._standby.listening)
            elif isinstance(message, Yours) and not message.granted:
                self._end_standby()
            elif isinstance(message, Yours) and self._standby:
                hosting, self._standby = self._standby.host(self._serve_phones), None
                self.send(Taken())
                self._put_ticket_away(keep=False)
                self.successor = hosting.sit_down(self.client.names[0], self.client.heard)
                self.client.lost()
                self.events.put_nowait(TookOver())
        except JackhuntError as error:
            self.send(TakeOver(agreed=False, why=str(error)))

    def _end_standby(self) -> None:
        standby, self._standby, self._package = self._standby, None, None
        if standby:
            standby.close()

    async def _reconnect(self) -> None:
        """Tries the old addresses, and wherever the same certificate is announced now."""
        browser, tries, stranger_since = Browser(interface()), 0, math.inf
        deadline = time.monotonic() + RECONNECT_SECONDS
        try:
            while self.is_attended or time.monotonic() < deadline:
                await asyncio.sleep(_RETRY_SECONDS if tries else 0.2)
                tries += 1
                pinned = self._handshake.target.fingerprint
                heard = [each for each in browser.heard.values() if each.fingerprint == pinned]
                last = str(self._handshake.target.addresses[0])
                try:
                    addresses = sum((each.addresses for each in heard), ())
                    await self._settle_in(*await self._handshake.enter(addresses, self.client.heard))
                    return
                except (NetError, TimeoutError) as error:
                    # Its other addresses may lead to anyone, such as a table on this guest's own network.
                    is_stranger = isinstance(error, WrongCertificate) and error.address == last
                    stranger_since = min(stranger_since, time.monotonic()) if is_stranger else math.inf
                if time.monotonic() - stranger_since >= _SECONDS_AT_ANOTHER_CERTIFICATE:
                    raise JoinError(
                        phrase(
                            "The table at {address} was opened anew, with another certificate, so you must join again.",
                            address=last,
                        )
                    )
                if tries % _TRIES_BETWEEN_QUESTIONS == 0:
                    await browser.ask_again()
        finally:
            await browser.close()
        raise JoinError(
            phrase("The host has not come back. If they resume the game, join again to get your seat back.")
        )

    def _give_up(self, reason: str) -> None:
        self._connection.abort()
        self.client.lost()
        self.events.put_nowait(Goodbye("lost", reason))

    def _take(self, message: Message | None) -> Event | None:
        event = self._hear(message)
        if isinstance(event, Recorded):
            self._keep_copy(event.match)
        elif isinstance(event, Room) and self._has_a_place and not self._ticket_is_current and self._handshake.held:
            self._ticket_is_current = True
            self._handshake.held.ticket.name = self.client.names[0]
            self._handshake.save_ticket()
        if isinstance(message, RecordPart) and self.client.record:
            self.hurry()
        return event

    def _keep_copy(self, match: Match) -> None:
        seats = tuple(seat for seat, name in enumerate(match.names) if name in self.client.names)
        about = match.header.about
        # A game that began as a typed record has no id or date, and its copy needs a name of its own.
        match_id = about.id or hashlib.sha256(record_text(match).encode()).hexdigest()[:16]
        about = replace(
            about, id=match_id, started=about.started or int(time.time()), mode="guest", you=seats, you_as=""
        )
        copy = Match(replace(match.header, about=about), match.entries)
        try:
            save_record(record_path(copy.header, "".join(f"-seat{seat}" for seat in seats)), copy)
        except RecordError as error:
            self.warn(error.sentence)


async def join_table(
    target: Target, options: JoinOptions, tell: Callable[[str], None], serve_phones: ServePhones | None = None
) -> GuestSession:
    session = GuestSession(target, options, serve_phones)
    await session.open(tell)
    return session
