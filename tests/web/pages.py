"""Tables with phones on, and pages with no browser: they speak the page's JSON, and keep every byte."""

import asyncio
import json
import secrets
from itertools import count
from random import Random

from jackhunt_tui.table.protocol.messages import Start
from jackhunt_tui.web.files import site
from tests.support.wire import eventually


class Page:
    def __init__(self, http, phones, name):
        self.name, self.token = name, secrets.token_hex(16)
        self.picture, self.heard = {}, []
        self.address, self.table = phones.address, phones.table_id
        self._http, self._socket, self._listening = http, None, None
        self._selections, self._rng = count(1), Random(name)

    async def open(self, **changes):
        """Returns once it has the first picture."""
        await self.sleep()
        self.picture = {}
        self._socket = await self._http.ws_connect(f"ws://{self.address}/table", origin=f"http://{self.address}")
        self._listening = asyncio.create_task(self._listen(self._socket))
        await self.send(
            "enter", **{"build": site().build, "token": self.token, "table": self.table, "name": self.name} | changes
        )
        await eventually(lambda: self.picture)
        return self

    async def sleep(self):
        if self._socket:
            await self._socket.close()
            await self._listening

    async def hung_up(self):
        await eventually(self._listening.done)

    async def send(self, kind, **fields):
        await self.send_text(json.dumps({"type": kind, **fields}))

    async def send_text(self, text):
        await self._socket.send_str(text)

    async def part(self, name, wanted=bool):
        await eventually(lambda: self.picture.get(name) and wanted(self.picture[name]))
        return self.picture[name]

    def button(self, key):
        buttons = [*(self.picture.get("buttons") or ()), *(self.picture.get("sheet") or {}).get("buttons", ())]
        return next((button["id"] for button in buttons if button["key"] == key), None)

    async def tap(self, key, selection=None):
        await self.send("tap", button=await eventually(lambda: self.button(key)), selection=selection)

    async def select(self, *selection):
        await self.send("select", number=(number := next(self._selections)), selection=selection)
        await eventually(lambda: self.picture["echo"] == number)

    @property
    def news(self):
        return [text for _, text, _ in self.picture["news"]]

    @property
    def may_move(self):
        return bool((self.picture.get("turn") or {}).get("isMine"))

    async def move(self):
        """A straight pawn, or the first play that is suggested. Returns once the table has gone on."""
        board = self.picture["board"]
        if board["kind"] == "JackHuntPicture":
            key, selection = "play", [self._rng.choice("1234"), "straight"]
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

    async def _listen(self, socket):
        async for message in socket:
            self.heard.append(message.data)
            self.picture |= json.loads(message.data)
            if message.data == "{}":
                await socket.send_json({"type": "beat"})


class Party:
    def __init__(self, stage, http):
        self.stage, self.http = stage, http
        self._pages = []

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

    async def clear(self):
        for page in self._pages:
            await page.sleep()
        await self.stage.clear()
