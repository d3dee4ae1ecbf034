"""One page's WebSocket. It sends the parts of the picture that changed, and a slow reader only skips pictures."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from msgspec.structs import astuple

from jackhunt_tui.text import languages
from jackhunt_tui.text.phrases import ENGLISH
from jackhunt_tui.web.gestures import FromPage, read_gesture
from jackhunt_tui.web.picture import Picture

BEAT_SECONDS = 3.0
"""The longest that a page goes without a message. It answers an empty one, since its own timers may be stopped."""
SILENCE_SECONDS = 10.0
_SECONDS_TO_FINISH = 2.0


class PageLink:
    """Gestures come out of it, and pictures go in."""

    def __init__(self, websocket: web.WebSocketResponse) -> None:
        self.language = ENGLISH
        self._socket = websocket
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
        self.language = languages.load(languages.best_code([tag]))

    async def receive(self) -> FromPage | None:
        """The next gesture. None once the page is gone, has been silent for too long, or has sent something else."""
        with suppress(TimeoutError, msgspec.DecodeError, RecursionError):
            message = await self._socket.receive(SILENCE_SECONDS)
            if message.type == WSMsgType.TEXT:
                return read_gesture(message.data)
        return None

    async def finished(self) -> None:
        """Sends what is left, and closes."""
        self.show(self._picture, last=True)
        await asyncio.wait([self._writing], timeout=_SECONDS_TO_FINISH)
        self._writing.cancel()
        self._beat.cancel()

    def _ask_for_a_beat(self) -> None:
        self._owes_a_beat = True
        self._has_news.set()
        self._beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._ask_for_a_beat)

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while not self._is_ending or self._has_news.is_set():
                await self._has_news.wait()
                self._has_news.clear()
                if changes := self._changes():
                    await self._socket.send_frame(self._encode(changes), WSMsgType.TEXT)
                if self._owes_a_beat:
                    self._owes_a_beat = False
                    await self._socket.send_str("{}")
            await self._socket.close()

    def _changes(self) -> dict[str, msgspec.Raw]:
        """The parts that differ from those last sent. One that is gone is null."""
        before, parts = self._sent, zip(Picture.__struct_encode_fields__, astuple(self._picture), strict=True)
        self._sent = {name: self._encode(part) for name, part in parts if part is not None or name in before}
        return {name: msgspec.Raw(part) for name, part in self._sent.items() if part != before.get(name)}
