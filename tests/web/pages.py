"""Tables with phones on, and pages with no browser: they seal the page's JSON, and keep all that they hear."""

import asyncio
import json
import secrets
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from random import Random

import aiohttp
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from jackhunt_tui.live.host import hosting as hosting_module
from jackhunt_tui.table.protocol.messages import Start
from jackhunt_tui.web.files import site
from jackhunt_tui.web.seal import Seal
from tests.support.stage import SilentAnnouncer, Stage
from tests.support.wire import eventually
from tests.web.wiretap import Wiretap


def buttons_of(picture):
    in_a_sheet = (picture.get("sheet") or {}).get("buttons", ())
    return [*in_a_sheet, *(picture.get("buttons") or ()), *filter(None, [picture.get("goOn")])]


class Page:
    def __init__(self, http, phones, name):
        self.name, self.token = name, secrets.token_hex(16)
        self.picture, self.heard = {}, []
        self.address, self.table = phones.address, phones.table_id
        self._http, self.socket, self.seal, self._listening = http, None, None, None
        self._selections, self._rng = count(1), Random(name)

    async def open(self, **changes):
        """Returns once it has the first picture."""
        await self.sleep()
        self.picture = {}
        self.socket = await self._http.ws_connect(f"ws://{self.address}/table", origin=f"http://{self.address}")
        secret = X25519PrivateKey.generate()
        await self.socket.send_bytes(secret.public_key().public_bytes_raw())
        self.seal = Seal(secret, await self.socket.receive_bytes(), is_host=False)
        self._listening = asyncio.create_task(self._listen(self.socket, self.seal))
        await self.send(
            "enter", **{"build": site().build, "token": self.token, "table": self.table, "name": self.name} | changes
        )
        await eventually(lambda: self.picture)
        return self

    async def sleep(self):
        if self.socket:
            await self.socket.close()
            await self._listening

    async def hung_up(self):
        await eventually(self._listening.done)

    async def send(self, kind, **fields):
        await self.send_text(json.dumps({"type": kind, **fields}))

    async def send_text(self, text):
        await self.socket.send_bytes(self.seal.close(text.encode()))

    async def part(self, name, wanted=bool):
        await eventually(lambda: self.picture.get(name) and wanted(self.picture[name]))
        return self.picture[name]

    def button(self, key):
        return next((button["id"] for button in buttons_of(self.picture) if button["key"] == key), None)

    def marks(self, selection=None, **changes):
        marks = self.picture.get("marks") or {"deal": "", "selection": []}
        return marks | changes | ({} if selection is None else {"selection": selection})

    @property
    def selection(self):
        return self.picture["marks"]["selection"]

    async def tap(self, key, selection=None, **fields):
        button = await eventually(lambda: self.button(key))
        await self.send("tap", button=button, marks=self.marks(selection), **fields)

    async def select(self, *selection, **changes):
        await self.send("select", number=(number := next(self._selections)), marks=self.marks(selection, **changes))
        await eventually(lambda: self.picture["echo"] == number)

    async def catch_up(self):
        """Returns once the host has answered all that was sent."""
        await self.select(deal="")

    @property
    def news(self):
        return [text for _, text, _ in self.picture["news"]]

    @property
    def may_move(self):
        return bool((self.picture.get("turn") or {}).get("isMine"))

    async def move(self):
        """A straight pawn if it may be, or the first play that is suggested. Returns once the table has gone on."""
        board = self.picture["board"]
        if board["kind"] == "JackHuntPicture":
            key, selection = "play", [self._rng.choice("1234"), "hunt" if board["pawn"]["forced"] else "straight"]
        else:
            key, selection = ("play", board["suggestions"][0][0]) if board["suggestions"] else ("pass", None)
        button = self.button(key)
        await self.tap(key, selection)
        await eventually(lambda: self.button(key) != button)

    async def play_out(self, before_each_move=None):
        while await eventually(lambda: self.may_move or self.button("go_on") or self.picture.get("result")):
            if self.picture.get("result"):
                return
            if button := self.button("go_on"):
                await self.send("tap", button=button)
                await eventually(lambda button=button: self.button("go_on") != button)
                continue
            if before_each_move:
                await before_each_move()
            await self.move()

    async def _listen(self, socket, seal):
        async for message in socket:
            self.heard.append(text := seal.open(message.data).decode().rstrip())
            self.picture |= json.loads(text)
            if text == "{}":
                await socket.send_bytes(seal.close(b'{"type": "beat"}'))


class Party:
    def __init__(self, stage, http):
        self.stage, self.http = stage, http
        self._pages, self._taps = [], AsyncExitStack()

    @classmethod
    @asynccontextmanager
    async def opened(cls, monkeypatch):
        monkeypatch.setattr(hosting_module, "Announcer", SilentAnnouncer)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
            party = cls(Stage(monkeypatch), http)
            try:
                yield party
            finally:
                await party.clear()

    def host(self, game_id="jack-hunt", seats=2, bots=0, owner="North", **setup):
        """The hosting, with its host's own `Player` as `host`."""
        hosting = self.stage.host(game_id, seats, bots, owner, **setup)
        hosting.phones.turn_on(0)
        hosting.host = owner and self.stage.seat(hosting.sit_down(owner))
        hosting.start = lambda: hosting.host.session.send(Start())
        return hosting

    def page(self, hosting, name="Mai"):
        self._pages.append(Page(self.http, hosting.phones, name))
        return self._pages[-1]

    async def join(self, hosting, name="Mai", **changes):
        return await self.page(hosting, name).open(**changes)

    async def wiretap(self, hosting):
        return await self._taps.enter_async_context(Wiretap.before(hosting.phones))

    async def clear(self):
        for page in self._pages:
            await page.sleep()
        await self._taps.aclose()
        await self.stage.clear()
