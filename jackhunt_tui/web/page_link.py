"""One page's sealed WebSocket. It sends the parts of the picture that changed: a slow reader only skips some."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from msgspec.structs import astuple

from jackhunt_tui.text import languages
from jackhunt_tui.text.phrases import ENGLISH, Language
from jackhunt_tui.web.gestures import Beat, Enter, FromPage, read_gesture
from jackhunt_tui.web.picture import Picture
from jackhunt_tui.web.seal import Seal

BEAT_SECONDS = 3.0
"""The longest that a page goes without a message. It answers an empty one, since its own timers may be stopped."""
SILENCE_SECONDS = 10.0
_SECONDS_TO_FINISH = 2.0
_ENDS_THE_LINK = (TimeoutError, ConnectionError, ValueError, msgspec.DecodeError, RecursionError)


class PageLink:
    """Gestures come out of it, and pictures go in."""

    def __init__(self, websocket: web.WebSocketResponse) -> None:
        self.language = self._catalog = ENGLISH
        self._socket = websocket
        self._seal: Seal | None = None
        self._encode = msgspec.json.Encoder(enc_hook=lambda text: self.language.say(text)).encode
        self._picture = Picture()
        self._sent: dict[str, bytes] = {}
        self._is_ending = self._owes_a_beat = False
        self._has_news = asyncio.Event()
        self._beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._ask_for_a_beat)
        self._writing = asyncio.create_task(self._write())

    def show(self, picture: Picture, last: bool = False) -> None:
        if not self._is_ending:
            self._picture, self._is_ending = picture, last
            self._has_news.set()

    def read_in(self, tag: str) -> None:
        """Changes the language from the next picture on. For one that there is no catalog for, that is English."""
        self.language = self._catalog = languages.load(languages.best_code([tag]))

    def use_names(self, names_in: Callable[[Language], Mapping[str, str]]) -> None:
        """Has some names read as others, from the next picture on."""
        self.language = self._catalog.with_names(names_in(self._catalog))

    async def greeting(self) -> Enter | None:
        """Agrees on keys, and returns the page's first message. None from anything that does not do both."""
        secret = X25519PrivateKey.generate()
        with suppress(*_ENDS_THE_LINK):
            await self._socket.send_bytes(secret.public_key().public_bytes_raw())
            self._seal = Seal(secret, await self._next_frame())
            gesture = read_gesture(self._seal.open(await self._next_frame()))
            return gesture if isinstance(gesture, Enter) else None
        return None

    async def receive(self) -> FromPage | None:
        """The next gesture. None once the page is gone, has been silent for too long, or has sent something else."""
        assert self._seal
        with suppress(*_ENDS_THE_LINK):
            frame = await self._frame()
            return Beat() if frame is None else read_gesture(self._seal.open(frame))
        return None

    async def finished(self) -> None:
        """Sends what is left, and closes."""
        self.show(self._picture, last=True)
        await asyncio.wait([self._writing], timeout=_SECONDS_TO_FINISH)
        self._writing.cancel()
        self._beat.cancel()

    async def _frame(self) -> bytes | None:
        """The next frame's bytes. None for a ping or a pong, which some browsers send by themselves."""
        message = await self._socket.receive(SILENCE_SECONDS)
        if message.type == WSMsgType.BINARY:
            return bytes(message.data)
        if message.type == WSMsgType.PING:
            await self._socket.pong(message.data)
        elif message.type != WSMsgType.PONG:
            raise ConnectionError
        return None

    async def _next_frame(self) -> bytes:
        while (frame := await self._frame()) is None:
            await asyncio.sleep(0)
        return frame

    def _ask_for_a_beat(self) -> None:
        self._owes_a_beat = True
        self._has_news.set()
        self._beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._ask_for_a_beat)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while not self._is_ending or self._has_news.is_set():
                await self._has_news.wait()
                self._has_news.clear()
                if self._seal and (changes := self._changes()):
                    await self._socket.send_bytes(self._seal.close(self._encode(changes)))
                if self._seal and self._owes_a_beat:
                    self._owes_a_beat = False
                    await self._socket.send_bytes(self._seal.close(b"{}"))
            await self._socket.close()

    def _changes(self) -> dict[str, msgspec.Raw]:
        """The parts that differ from those last sent. One that is gone is null."""
        before, parts = self._sent, zip(Picture.__struct_encode_fields__, astuple(self._picture), strict=True)
        self._sent = {name: self._encode(part) for name, part in parts if part is not None or name in before}
        return {name: msgspec.Raw(part) for name, part in self._sent.items() if part != before.get(name)}
