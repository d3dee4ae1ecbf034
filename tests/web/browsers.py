"""Real browsers: Chromium through Playwright, with touch and a phone's size, and the checks made on their pages."""

import json
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tests.support.wire import PATIENCE, eventually

SIZES = {
    "small": (360, 640),
    "large": (430, 932),
    "landscape": (740, 360),
    "tablet": (820, 1180),
    "desktop": (1280, 800),
}
NOT_LOOPBACK = "192.0.2.1"
"""Browsers treat loopback as secure. Chromium is told that this, like every other host, is at 127.0.0.1."""
_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_POLL = """async ([wanted, seconds]) => {
    for (const end = Date.now() + seconds * 1000; Date.now() < end; await new Promise(go => setTimeout(go, 10))) {%s}
    throw Error(`Waited in vain for ${wanted}: ${document.body.innerText}`);
}"""
_FIRST = _POLL % "const found = wanted.find(each => document.querySelector(each)); if (found) return found;"
_SPOT = (
    _POLL
    % """for (const target of document.querySelectorAll(wanted)) {
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const spot = [x + width / 3, y + height / 3];
    if (target.contains(document.elementFromPoint(...spot))) return spot;
}"""
)
_CUT_OFF = """[...document.querySelectorAll("#app *")].filter(each => {
    if (!each.innerText || each.closest(".unseen, aside, .card, .corner, .suggestions, .name, select")) return false;
    const { left, right } = each.getBoundingClientRect();
    const mustFit = each.matches(".button, .scrolls") || getComputedStyle(each).overflowX === "hidden";
    return left < 0 || right > innerWidth || (mustFit && each.scrollWidth > each.clientWidth);
}).map(each => each.innerText)"""
_FLAGS = [
    "--host-resolver-rules=MAP * 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
]


def needed(found, what):
    """`.ci/run` sets the variable, so that no browser test is skipped there."""
    if not found:
        (pytest.fail if os.environ.get("JACKHUNT_BROWSERS_NEEDED") else pytest.skip)(f"There is no {what} here.")
    return found


def program(*names):
    return needed(next(filter(None, map(shutil.which, names)), None), f"{names[0]} on the PATH")


class Handset:
    """One phone in Chromium. A fault in its page, or anything that its security policy refuses, fails the test."""

    def __init__(self, page):
        self.page, self.faults, self.picture = page, [], {}
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))

    async def resize(self, size):
        await self.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))

    async def scan(self, url):
        await self.page.goto(url.replace("127.0.0.1", NOT_LOOPBACK))

    async def join(self, url, name):
        await self.scan(url)
        return await self.sit_down(name)

    async def sit_down(self, name):
        await self.page.locator("input").fill(name)
        await self.page.keyboard.press("Enter")
        await self.first_of(".room")
        return self

    async def tap(self, selector):
        """A real touch, once nothing covers the spot. Playwright's own checks would take several frames for each."""
        await self.page.touchscreen.tap(*await self.page.evaluate(_SPOT, [selector, PATIENCE]))

    async def first_of(self, *selectors):
        """Waits for any of them, and returns the first that is there."""
        return await self.page.evaluate(_FIRST, [selectors, PATIENCE])

    async def tap_button(self, key):
        await self.tap(f'[data-key="{key}"]:not([aria-disabled])')

    async def close_sheet(self):
        await self.tap('dialog [data-icon="close"]')
        await self.first_of(".room:not(:has(dialog))")

    async def changing(self, action):
        """Does something, and waits until none of the moves that were on offer is any more."""
        before = self._moves
        await action
        await eventually(lambda: not before & self._moves)

    @property
    def _moves(self):
        return {each["id"] for each in self.picture.get("buttons") or () if "@" in (each["id"] or "")}

    def _hear(self, frame):
        self.picture |= json.loads(frame)

    async def sees(self, text):
        await self.page.get_by_text(text).first.wait_for(state="attached")

    async def marked(self):
        return await self.page.eval_on_selector_all(
            '.hand [aria-pressed="true"]', "all => all.map(it => it.dataset.card)"
        )

    async def out_of_reach(self):
        """The buttons that are off the screen, other than in a part that scrolls."""
        return await self.page.evaluate(
            """[...document.querySelectorAll("button")].filter(each => {
                const { left, top, right, bottom } = each.getBoundingClientRect();
                const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
                return !isInside && !each.closest(".scrolls, .suggestions");
            }).map(each => each.outerHTML)"""
        )

    async def cut_off(self):
        """The text that spills out of a button or off the screen, or that is clipped. Only a name may be."""
        return await self.page.evaluate(_CUT_OFF)

    async def serious_faults(self):
        """What axe finds, once nothing is moving."""
        needed(_AXE.exists(), "axe-core (run npm install)")
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(_AXE.read_text("utf-8"))
        await self.page.evaluate("document.getAnimations().forEach(each => each.finish())")
        found = (await self.page.evaluate("axe.run({ resultTypes: ['violations'] })"))["violations"]
        return [
            (each["id"], node["html"][:150], node["failureSummary"])
            for each in found
            if each["impact"] in ("serious", "critical")
            for node in each["nodes"]
        ]


class Chromium:
    def __init__(self, browser):
        self._browser, self._handsets = browser, []

    @classmethod
    @asynccontextmanager
    async def launched(cls):
        path = program("chromium", "chromium-browser")
        from playwright.async_api import async_playwright

        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
            chromium = cls(browser)
            try:
                yield chromium
                faults = [fault for handset in chromium._handsets for fault in handset.faults]
                assert not faults, faults
            finally:
                await browser.close()

    async def phone(self, size="small", scheme="dark", motion=False, scale=1, locale="en-US"):
        context = await self._browser.new_context(
            viewport=dict(zip(("width", "height"), SIZES[size], strict=True)),
            locale=locale,
            has_touch=True,
            is_mobile=size != "desktop",
            device_scale_factor=scale,
            color_scheme=scheme,
            reduced_motion="no-preference" if motion else "reduce",
        )
        return await self.tab(context)

    async def tab(self, context):
        self._handsets.append(Handset(await context.new_page()))
        return self._handsets[-1]
