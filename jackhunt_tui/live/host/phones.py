"""A hosted table's way in for phones: its switch, its address and its code."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from jackhunt_net.addresses import Address, local_addresses
from jackhunt_net.client import dial
from jackhunt_net.codes import read_code
from jackhunt_net.errors import NetError, PortTaken
from jackhunt_net.server import Acceptor, listen
from jackhunt_tui.errors import JackhuntError, Refusal
from jackhunt_tui.live.host.handshake import HostHandshake
from jackhunt_tui.live.network import expect, interface, is_offline, sentence_of
from jackhunt_tui.live.phone_server import PhoneServer, ServePhones
from jackhunt_tui.live.runner import Runner
from jackhunt_tui.table.protocol.messages import PROTOCOL, Addresses, Door, Knock, to_wire
from jackhunt_tui.text.phrases import Joined, phrase

DEFAULT_PHONE_PORT = 13014
_SECONDS_TO_FIND_THE_HEIR = 4.0


class PhoneAccess:
    """Turns a table's web server on and off, and answers what that server must ask of the host."""

    def __init__(
        self,
        runner: Runner,
        handshake: HostHandshake,
        port_changed: Callable[[int | None], None],
        serve: ServePhones | None,
    ) -> None:
        self.runner, self._serve = runner, serve
        self.table_id = handshake.fingerprint[:16]
        self.port: int | None = None
        self._handshake, self._port_changed = handshake, port_changed
        self._server: PhoneServer | None = None
        self._acceptor: Acceptor | None = None
        self._last_port = DEFAULT_PHONE_PORT
        self._closing: set[asyncio.Task[None]] = set()
        self._failure: str | None = None

    @property
    def code(self) -> str | None:
        return self._handshake.keys.shown_code

    @property
    def address(self) -> str | None:
        """What to type into a browser, while phones are on."""
        return str(Address(local_addresses(interface())[0], self.port)) if self.port else None

    @property
    def url(self) -> str | None:
        """What the QR code holds. A browser does not send the part after the `#` when it asks for the page."""
        address = self.address
        return address and f"http://{address}/" + (f"#{self.code}" if self.code else "")

    @property
    def problem(self) -> str | None:
        if self.port and is_offline():
            return phrase("This computer is not on a network, so no phone can reach it yet.")
        return self._failure

    @property
    def has_phones(self) -> bool:
        return bool(self._server and self._server.has_phones)

    def turn_on(self, port: int | None = None, preferred: int | None = None) -> None:
        """Serves phones on `port`. Without one: on `preferred`, where they were, or any. A failure is `problem`."""
        if self.port and port in (None, self.port):
            return
        self._failure = None if self._serve else phrase("This program has no page for phones.")
        if self._serve is None:
            return
        try:
            try:
                listener = listen(interface(), (preferred or self._last_port) if port is None else port)
            except NetError:
                if port is not None:
                    raise
                listener = listen(interface(), 0)
        except PortTaken:
            self._failure = phrase("Port {port} is taken, so phones cannot join on it.", port=port or 0)
            return
        except NetError as error:
            self._failure = Joined([phrase("Phones cannot join."), sentence_of(error)])
            return
        self.turn_off()
        try:
            self._server = self._serve(self)
        except JackhuntError as error:
            listener.close()
            self._failure = error.sentence
            return
        self._acceptor = Acceptor(listener, self._server.serve)
        self.port = self._last_port = listener.getsockname()[1]
        self._handshake.phone_port = self.port
        self._port_changed(self.port)

    def turn_off(self) -> None:
        """Stops serving phones. Those who play from a phone leave the table."""
        if self._server:
            self._server.dismiss_all()
            self._stop()
            self._handshake.phone_port = None
            self._port_changed(None)

    async def close(self) -> None:
        """Stops serving, for a table that has closed. Its stored port stays, for a resume."""
        self._stop()
        await asyncio.gather(*self._closing)

    async def page_at(self, addresses: Addresses) -> str | None:
        """The URL of the new host's page after a handover, if it answers and has one."""
        with suppress(NetError, JackhuntError, TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_FIND_THE_HEIR):
                connection = await dial([Address(*address) for address in addresses], self._handshake.fingerprint)
                try:
                    connection.send(to_wire(Knock(PROTOCOL)))
                    port = (await expect(connection, Door)).phone_port
                    return f"http://{Address(connection.peer[0], port)}/" if port else None
                finally:
                    connection.abort()
        return None

    def check_code(self, typed: str, caller: str) -> None:
        """Checks a typed code, and raises `Refusal`. A guess counts against the same limit as a terminal's."""
        if self.code is None:
            return
        try:
            guess = read_code(typed)
        except NetError as error:  # by its cause, the page forgets what was typed and asks again
            raise Refusal(sentence_of(error), "code") from None
        self._handshake.spend_try(caller)
        if guess != self._handshake.keys.now.code:
            raise Refusal(self._handshake.wrong_code, "code")
        self._handshake.refund_try(caller)

    def _stop(self) -> None:
        server, acceptor = self._server, self._acceptor
        self._server = self._acceptor = self.port = None
        if server and acceptor:
            acceptor.free_the_port()  # at once, so that phones can come on again there
            task = asyncio.create_task(_close(server, acceptor))
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)


async def _close(server: PhoneServer, acceptor: Acceptor) -> None:
    await server.close()
    await acceptor.close()
