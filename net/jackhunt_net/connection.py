"""One end of a TLS connection: whole messages in and out, and a heartbeat that finds silence."""

import asyncio
from collections import deque
from typing import cast

from jackhunt_net.asyncio_fixes import shrink_tls_buffers
from jackhunt_net.errors import BadFrame, ConnectionLost, NetError, phrase
from jackhunt_net.frames import HEARTBEAT, FrameReader, pack, unpack

HEARTBEAT_SECONDS = 2.0
# Counting beats, not seconds, keeps a stall of our own from looking like their silence.
SILENT_BEATS = 4
MAX_HEARTBEATS_A_BEAT = 200
MAX_UNSENT_BYTES = 3 * 2**20
_MAX_UNREAD_FRAMES = 64
_CLOSED = phrase("The connection was closed.")

shrink_tls_buffers()


class FramedConnection(asyncio.Protocol):
    """A TLS connection that carries whole messages, and ends when the other side falls silent."""

    def __init__(self, max_frame_bytes: int) -> None:
        self._reader = FrameReader(max_frame_bytes)
        self._unread: deque[bytes] = deque()
        self._loop = asyncio.get_running_loop()
        self._arrival: asyncio.Future[None] | None = None
        self._closed = asyncio.Event()
        self._failure: NetError | None = None
        self._paused = False
        self._silent_beats = 0
        self._heartbeats_heard = 0

    @property
    def peer(self) -> tuple[str, int]:
        return self._peer

    @property
    def own(self) -> tuple[str, int]:
        """This end's address."""
        return self._own

    @property
    def peer_certificate(self) -> bytes:
        return self._peer_certificate

    def send(self, message: object) -> None:
        self.send_frame(pack(message))

    def send_frame(self, frame: bytes) -> None:
        """Sends a frame, and never waits: a reader that falls too far behind is dropped, and holds nobody up."""
        if self._transport.is_closing():
            return
        self._transport.write(frame)
        if self._transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.abort(phrase("The other side stopped reading."))

    async def receive(self) -> object:
        if self._unread:
            await asyncio.sleep(0)  # a flood must not starve the other connections
        while not self._unread:
            if self._failure:
                raise self._failure
            if self._paused:
                self._paused = False
                self._transport.resume_reading()
            self._arrival = self._loop.create_future()
            await self._arrival
        return unpack(self._unread.popleft())

    def close(self) -> None:
        """Sends what is waiting, then closes."""
        self._fail(ConnectionLost(_CLOSED))
        if not self._transport.is_closing():
            self._transport.close()

    def abort(self, why: str = _CLOSED) -> None:
        self._fail(ConnectionLost(why))
        if not self._closed.is_set():
            self._transport.abort()

    async def finish(self, seconds: float = 2.0) -> None:
        """Closes, and gives the last messages a moment to get out."""
        self.close()
        try:
            async with asyncio.timeout(seconds):
                await self._closed.wait()
        except TimeoutError:
            pass
        finally:
            self.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._peer = (transport.get_extra_info("peername") or ("", 0))[:2]
        self._own = (transport.get_extra_info("sockname") or ("", 0))[:2]
        self._peer_certificate = transport.get_extra_info("ssl_object").getpeercert(binary_form=True) or b""
        self._next_beat = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)

    def data_received(self, data: bytes) -> None:
        if self._failure:
            return
        self._silent_beats = 0
        try:
            for body in self._reader.feed(data):
                if body:
                    self._unread.append(body)
                    self._wake_reader()
                else:
                    self._hear_heartbeat()
        except BadFrame as error:
            self._fail(error)
        if len(self._unread) > _MAX_UNREAD_FRAMES and not self._paused:
            self._paused = True
            self._transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_beat.cancel()
        self._fail(ConnectionLost(phrase("The other side closed the connection.")))
        self._closed.set()

    def _hear_heartbeat(self) -> None:
        self._heartbeats_heard += 1
        if self._heartbeats_heard > MAX_HEARTBEATS_A_BEAT:
            raise BadFrame(phrase("Heartbeats came far too fast."))

    def _beat(self) -> None:
        self._heartbeats_heard = 0
        self._silent_beats += not self._paused
        if self._silent_beats >= SILENT_BEATS:
            self.abort(phrase("The other side fell silent."))
            return
        self._next_beat = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self.send_frame(HEARTBEAT)

    def _fail(self, error: NetError) -> None:
        self._failure = self._failure or error
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)
