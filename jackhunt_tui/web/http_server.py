"""HTTP on sockets that have been accepted already, with limits on a request's size."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from logging import CRITICAL, Logger

from aiohttp import web

_LONGEST_LINE = 4096
_MOST_HEADERS = 40


class HttpServer(web.Server):
    """Answers requests on each socket that it is given. Whoever accepts them bounds their number and their time."""

    def __init__(self, handler: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(
            handler,
            access_log=None,
            logger=Logger(__name__, CRITICAL),  # a stranger's junk must not be printed over the host's screen
            max_line_size=_LONGEST_LINE,
            max_field_size=_LONGEST_LINE,
            max_headers=_MOST_HEADERS,
            lingering_time=0,
            auto_decompress=False,
        )
        self._callers: dict[web.RequestHandler, tuple[Callable[[], None], asyncio.Event]] = {}

    async def serve(self, sock: socket.socket, admit: Callable[[], None]) -> None:
        """Serves one connection until it ends. Cancelling this hangs up."""
        handler, ended = self(), asyncio.Event()
        self._callers[handler] = admit, ended
        try:
            with suppress(OSError):
                await asyncio.get_running_loop().connect_accepted_socket(lambda: handler, sock)
                await ended.wait()
        finally:
            del self._callers[handler]
            if handler.transport:
                handler.transport.abort()

    def admit(self, request: web.BaseRequest) -> None:
        """Says that a request's caller is at the table, and so may stay."""
        if caller := self._callers.get(request.protocol):
            caller[0]()

    def hang_up(self) -> None:
        for _, ended in self._callers.values():
            ended.set()

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        if caller := self._callers.get(handler):
            caller[1].set()
