"""A relay in front of a table's phone port. It keeps what a listener on the Wi-Fi would, and can spoil a frame."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import cycle


class Wiretap:
    def __init__(self, phones):
        self._phones, self.address, self.table_id = phones, "", phones.table_id
        self.frames = {"page": [], "host": []}
        """By sender, each WebSocket frame's payload, unmasked."""
        self.requests, self.sockets_opened = b"", 0
        self._spoilers, self._relays = {}, set()

    @property
    def url(self):
        return self._phones.url.replace(self._phones.address, self.address)

    def spoil(self, sender, how):
        """Has the sender's next frame `changed`, `repeated`, or `reordered` with the one after it."""
        self._spoilers[sender] = how

    @classmethod
    @asynccontextmanager
    async def before(cls, phones):
        tap = cls(phones)
        server = await asyncio.start_server(tap._relay, "127.0.0.1", 0)
        tap.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield tap
        finally:
            server.close()
            for writer in tap._relays:
                writer.close()

    async def _relay(self, from_page, to_page):
        self._relays.add(to_page)
        with suppress(OSError, asyncio.IncompleteReadError):
            request = await from_page.readuntil(b"\r\n\r\n")
            from_host, to_host = await asyncio.open_connection("127.0.0.1", self._phones.port)
            self._relays.add(to_host)
            self.requests += request
            if is_socket := request.startswith(b"GET /table"):
                self.sockets_opened += 1
            to_host.write(request if is_socket else request.replace(b"keep-alive", b"close"))
            to_page.write(await (from_host.readuntil(b"\r\n\r\n") if is_socket else from_host.read()))
            if is_socket:
                await asyncio.gather(
                    self._pass_on("page", from_page, to_host), self._pass_on("host", from_host, to_page)
                )
            to_host.close()
        to_page.close()

    async def _pass_on(self, sender, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            while frame := await self._read(sender, reader):
                match self._spoilers.pop(sender, None):
                    case "changed":
                        frame = frame[:-40] + bytes([frame[-40] ^ 1]) + frame[-39:]
                    case "repeated":
                        frame *= 2
                    case "reordered":
                        frame = await self._read(sender, reader) + frame
                writer.write(frame)
        writer.close()

    async def _read(self, sender, reader):
        head = await reader.readexactly(2)
        extra = await reader.readexactly({126: 2, 127: 8}.get(head[1] & 127, 0))
        mask = await reader.readexactly(4 if head[1] & 128 else 0)
        payload = await reader.readexactly(int.from_bytes(extra) if extra else head[1] & 127)
        if head[0] & 15 in (1, 2):
            self.frames[sender].append(bytes(a ^ b for a, b in zip(payload, cycle(mask or b"\0"))))
        return head + extra + mask + payload
