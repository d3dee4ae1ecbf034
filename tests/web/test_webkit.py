"""A whole game in WebKit, the engine of every iPhone, through WebDriver on a screen of its own."""

import asyncio
import os
import socket
import subprocess
from contextlib import asynccontextmanager, suppress
from itertools import count

import aiohttp
import psutil

from tests.support.wire import PATIENCE
from tests.web.browsers import program

_ENTER = "\ue007"
_WATCH_THE_NEXT_TAP = """(() => {
    const [{ decode }, { dataset }] = [TextDecoder.prototype, document.documentElement];
    dataset.unanswered = "";
    TextDecoder.prototype.decode = function (bytes) {
        const text = decode.call(this, bytes);
        if (text.includes('"news"')) {
            TextDecoder.prototype.decode = decode;
            delete dataset.unanswered;
        }
        return text;
    };
})()"""
"""Marks the page until it has unsealed the news of a move. Before that, `.my-turn` is still the last turn's."""


class WebKit:
    """The few WebDriver commands that a game needs."""

    def __init__(self, http, url):
        self._http, self._url = http, url

    async def call(self, path, **body):
        async with self._http.post(f"{self._url}/{path}", json=body) as answer:
            value = (await answer.json())["value"]
        assert answer.ok, value
        return value

    async def run(self, expression):
        return await self.call("execute/sync", script=f"return {expression}", args=[])

    async def has(self, selector):
        return await self.run(f"!!document.querySelector('{selector}')")

    async def find(self, selector):
        [element] = (await self.call("element", using="css selector", value=selector)).values()
        return f"element/{element}"

    async def click(self, selector):
        await self.call(f"{await self.find(selector)}/click")


@asynccontextmanager
async def webkit(http, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), f"--port={port}"]
    environment = {key: value for key, value in os.environ.items() if "proxy" not in key.lower()}
    environment |= {
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    driver = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        browser, session = WebKit(http, f"http://127.0.0.1:{port}"), None
        wanted = {"alwaysMatch": {"timeouts": {"implicit": int(PATIENCE * 1000)}}}
        async with asyncio.timeout(PATIENCE):
            while session is None:
                with suppress(aiohttp.ClientConnectorError):
                    session = await browser.call("session", capabilities=wanted)
                await asyncio.sleep(0.05)
        yield WebKit(http, f"http://127.0.0.1:{port}/session/{session['sessionId']}")
    finally:
        for process in (*driver.children(recursive=True), driver):
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        driver.wait(PATIENCE)


async def test_a_whole_game_in_webkit_with_a_reload(party, tmp_path):
    async with webkit(party.http, tmp_path) as browser:
        hosting = party.host("tien-len", seats=3, bots=1, owner=None, private=True, seed=4)
        await browser.call("url", url=hosting.phones.url)
        await browser.call(f"{await browser.find('input')}/value", text=f"Mai{_ENTER}")
        await browser.find(".lobby")
        (await party.stage.join(hosting, code=hosting.code)).play()
        for turn in count():
            await browser.find(".my-turn, .result")
            if await browser.has(".result"):
                break
            if turn == 1:
                await browser.call("refresh")
                await browser.find(".my-turn")
            has_a_play, before = await browser.has(".chip"), hosting.runner.evening.match.turn
            if has_a_play:
                await browser.click(".chip")
                await browser.find('.hand [aria-pressed="true"]')
            await browser.run(_WATCH_THE_NEXT_TAP)
            await browser.click(f'[data-key="{"play" if has_a_play else "pass"}"]:not([aria-disabled])')
            await browser.find("html:not([data-unanswered])")
            async with asyncio.timeout(PATIENCE):
                await hosting.runner.until(lambda before=before: hosting.runner.evening.match.turn > before)
        match = hosting.runner.evening.match
        assert turn > 2 and f"{match.names[match.winner]} wins the game" in await browser.run("document.body.innerText")
