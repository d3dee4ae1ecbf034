"""Bounds the web server's connections, and the time that each has to get in, as for terminals."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from logging import CRITICAL, Logger

from aiohttp import web

MAX_CONNECTIONS = 200
MAX_FROM_ONE_ADDRESS = 80
SECONDS_TO_GET_IN = 10.0
_LONGEST_LINE = 4096
_MOST_HEADERS = 40


@dataclass
class _HttpCaller:
    """One connection, as the limits count it."""

    host: str
    transport: asyncio.Transport
    deadline: asyncio.TimerHandle | None
    """None once the caller is at the table."""


class BoundedServer(web.Server):
    """A server with limits, at which the longest-waiting stranger from the busiest address gives way."""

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
        self._callers: dict[web.RequestHandler, _HttpCaller] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        host = (transport.get_extra_info("peername") or ("",))[0]
        if self._make_room(host):
            deadline = asyncio.get_running_loop().call_later(SECONDS_TO_GET_IN, transport.abort)
            self._callers[handler] = _HttpCaller(host, transport, deadline)
        else:
            transport.abort()

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self.admit(handler)
        self._callers.pop(handler, None)

    def admit(self, handler: web.RequestHandler) -> None:
        if (caller := self._callers.get(handler)) and caller.deadline:
            caller.deadline.cancel()
            caller.deadline = None

    def hang_up(self) -> None:
        for caller in list(self._callers.values()):
            caller.transport.abort()

    def _make_room(self, host: str) -> bool:
        rivals = {handler: caller for handler, caller in self._callers.items() if caller.host == host}
        if len(rivals) < MAX_FROM_ONE_ADDRESS:
            rivals = self._callers
            if len(rivals) < MAX_CONNECTIONS:
                return True
        strangers = {handler: caller.host for handler, caller in rivals.items() if caller.deadline}
        if not strangers:
            return False
        crowd = Counter(strangers.values())
        self._callers.pop(max(strangers, key=lambda handler: crowd[strangers[handler]])).transport.abort()
        return True
