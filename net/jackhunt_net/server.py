"""Accepts connections, plain or TLS, within limits that junk cannot use up."""

import asyncio
import errno
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from jackhunt_net import tls
from jackhunt_net.asyncio_fixes import ignore_resets
from jackhunt_net.connection import FramedConnection
from jackhunt_net.errors import NetError, PortTaken, phrase

MAX_FRAME_FROM_GUEST = 4 * 1024
MAX_CONNECTIONS = 200
MAX_FROM_ONE_ADDRESS = 80
HANDSHAKE_SECONDS = 10.0

Handler = Callable[[FramedConnection, Callable[[], None]], Awaitable[None]]
"""Serves one connection. It calls its second argument once the caller has been let in."""
SocketHandler = Callable[[socket.socket, Callable[[], None]], Awaitable[None]]
"""The same for a bare socket, which it must close, also when it is cancelled."""


@dataclass(eq=False)
class _Caller:
    """One accepted connection, as the limits count it."""

    host: str
    deadline: asyncio.TimerHandle | None = None
    """None once the caller has been let in."""

    def admit(self) -> None:
        if self.deadline:
            self.deadline.cancel()
            self.deadline = None


def listen(interface: str | None, port: int) -> socket.socket:
    try:
        listener = socket.create_server((interface or "0.0.0.0", port), backlog=MAX_CONNECTIONS)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(
                phrase("Port {port} is taken. Choose another with --port, or leave it out.", port=port)
            ) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise NetError(
                phrase("This computer has no network with the address {interface}.", interface=str(interface))
            ) from None
        raise NetError(
            phrase("Port {port} could not be opened: {cause}.", port=port, cause=str(error.strerror))
        ) from None
    listener.setblocking(False)
    return listener


class Acceptor:
    """Accepts callers within the limits. asyncio's server cannot count them before TLS, and on Windows it closes its
    port for good after one that resets its connection.
    """

    def __init__(self, listener: socket.socket, serve: SocketHandler) -> None:
        self._listener, self._serve_socket = listener, serve
        self._callers: dict[_Caller, asyncio.Task[None]] = {}
        ignore_resets()
        self._accepting = asyncio.create_task(self._accept())

    def free_the_port(self) -> None:
        """Stops accepting. Those who are connected stay, until `close`."""
        self._accepting.cancel()
        self._listener.close()

    async def close(self) -> None:
        tasks = [self._accepting, *self._callers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._listener.close()

    async def _accept(self) -> None:
        while True:
            try:
                sock, (host, _) = await asyncio.get_running_loop().sock_accept(self._listener)
            except OSError:  # a caller that hung up early, or no file handles for the moment
                await asyncio.sleep(0.05)
                continue
            if self._make_room(host):
                self._take(sock, host)
            else:
                sock.close()
            await asyncio.sleep(0)

    def _take(self, sock: socket.socket, host: str) -> None:
        caller = _Caller(host)
        task = self._callers[caller] = asyncio.create_task(self._serve(sock, caller))
        caller.deadline = asyncio.get_running_loop().call_later(HANDSHAKE_SECONDS, task.cancel)
        task.add_done_callback(lambda _: self._callers.pop(caller, None))

    def _make_room(self, host: str) -> bool:
        """Makes room at a limit: the longest-waiting stranger from the busiest address gives way to the newcomer."""
        rivals = [caller for caller in self._callers if caller.host == host]
        if len(rivals) < MAX_FROM_ONE_ADDRESS:
            rivals = list(self._callers)
            if len(rivals) < MAX_CONNECTIONS:
                return True
        strangers = [caller for caller in rivals if caller.deadline]
        if not strangers:
            return False
        hosts = [caller.host for caller in strangers]
        self._callers.pop(max(strangers, key=lambda caller: hosts.count(caller.host))).cancel()
        return True

    async def _serve(self, sock: socket.socket, caller: _Caller) -> None:
        try:
            # asyncio sets this only on sockets that name their protocol, and accepted ones do not.
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        except OSError:
            sock.close()
            return
        await self._serve_socket(sock, caller.admit)


class Server(Acceptor):
    """A TLS server."""

    def __init__(self, listener: socket.socket, identity: str, handler: Handler) -> None:
        self._context, self._handler = tls.server_context(identity), handler
        super().__init__(listener, self._serve_tls)

    async def _serve_tls(self, sock: socket.socket, admit: Callable[[], None]) -> None:
        try:
            _, connection = await asyncio.get_running_loop().connect_accepted_socket(
                lambda: FramedConnection(MAX_FRAME_FROM_GUEST), sock, ssl=self._context
            )
        except OSError:
            sock.close()
            return
        try:
            with suppress(NetError):
                await self._handler(connection, admit)
        finally:
            await connection.finish()
