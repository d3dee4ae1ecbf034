"""Measures how long a message takes to reach one guest and come back, through whatever tunnel lies between."""

import asyncio
from collections import deque
from collections.abc import Callable
from statistics import median_low

from jackhunt_net.connection import FramedConnection
from jackhunt_tui.table.protocol.messages import Ping, to_wire

SECONDS_BETWEEN_PINGS = 3.0
_PINGS_COUNTED = 5


class RoundTrips:
    """Pings a guest by the clock alone, so that nothing in their hand changes the measure."""

    def __init__(self, connection: FramedConnection, report: Callable[[float], None]) -> None:
        self._connection, self._report = connection, report
        self._loop = asyncio.get_running_loop()
        self._latest = deque[float](maxlen=_PINGS_COUNTED)
        self._sent_at: float | None = None
        self._next: asyncio.TimerHandle | None = None

    def ping(self) -> None:
        self._sent_at = self._loop.time()
        self._connection.send(to_wire(Ping()))

    def take_answer(self) -> bool:
        """False if none was due."""
        if self._sent_at is None:
            return False
        self._latest.append(self._loop.time() - self._sent_at)
        wait = SECONDS_BETWEEN_PINGS if len(self._latest) == _PINGS_COUNTED else 0  # the first finds the guest busy
        self._sent_at, self._next = None, self._loop.call_later(wait, self.ping)
        self._report(median_low(self._latest))
        return True

    def close(self) -> None:
        if self._next:
            self._next.cancel()
