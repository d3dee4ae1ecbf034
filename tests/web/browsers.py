"""Real browsers: Chromium through Playwright, with touch and a phone's size, and the checks made on their pages."""

import json
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tests.support.wire import PATIENCE, eventually
from tests.web.pages import buttons_of

SIZES = {
    "least": (320, 454),
    "short": (360, 512),
    "small": (360, 640),
    "large": (430, 932),
    "least-turned": (568, 270),
    "landscape": (740, 360),
    "tablet": (820, 1180),
    "desktop": (1280, 800),
}
SWEEP = [
    (320, 454),
    (568, 270),
    (360, 512),
    (375, 553),
    (320, 601),
    (360, 721),
    (820, 1180),
    (640, 280),
    (667, 331),
    (900, 501),
]
"""What a browser's bars leave of real phones, and the least size of each layout."""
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
_MISFITS = f"() => {{ {Path(__file__).with_name('geometry.js').read_text('utf-8')} return _misfits(); }}"
_MOVED_IN_SAFARI_16 = """() => {
    const [sheet, all] = [document.styleSheets[0], [...document.querySelectorAll("#app *")]];
    const places = () => all.map(each => Object.values(each.getBoundingClientRect().toJSON()));
    const before = places();
    const declared = [...sheet.cssRules].filter(rule => rule instanceof CSSPropertyRule);
    for (const rule of declared) sheet.deleteRule([...sheet.cssRules].indexOf(rule));
    const after = places();
    for (const rule of declared) sheet.insertRule(rule.cssText);
    const moved = all.filter((_, at) => before[at].some((side, which) => Math.abs(side - after[at][which]) > 0.1));
    return moved.map(each => `${each.getAttribute("class")} lies elsewhere without @property`);
}"""
_OVERHEAR = """const { decode } = TextDecoder.prototype;
TextDecoder.prototype.decode = function (bytes) {
    const text = decode.call(this, bytes);
    overheard(text);
    return text;
};"""
"""Passes on each message once the page has unsealed it."""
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
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))

    async def follow_picture(self):
        await self.page.expose_function("overheard", self._hear)
        await self.page.add_init_script(_OVERHEAR)

    async def resize(self, size):
        await self.page.set_viewport_size(dict(zip(("width", "height"), SIZES.get(size, size), strict=True)))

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

    async def slide(self, first, *later):
        touch = await self.page.context.new_cdp_session(self.page)
        for kind, points in (("touchStart", [first]), *(("touchMove", [each]) for each in later), ("touchEnd", [])):
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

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
        return {each["id"] for each in buttons_of(self.picture) if "@" in (each["id"] or "")}

    async def switch_language(self, tag):
        await self.tap('[data-icon="menu"]')
        await self.page.locator("dialog select").select_option(tag)
        await self.close_sheet()

    def _hear(self, frame):
        self.picture |= json.loads(frame)

    async def sees(self, text):
        await self.page.get_by_text(text).first.wait_for(state="attached")

    async def marked(self):
        return await self.page.eval_on_selector_all(
            '.hand [aria-pressed="true"]', "all => all.map(it => it.dataset.card)"
        )

    async def misfits(self, sizes):
        """By size: what is too small, covered, clipped or off the screen. Only a name may be cut."""
        before, found = self.page.viewport_size, {}
        for size in sizes:
            await self.resize(size)
            found[size] = await self.page.evaluate(_MISFITS)
        await self.page.set_viewport_size(before)
        return {size: faults for size, faults in found.items() if faults}

    async def moved_in_safari_16(self):
        """What lies elsewhere in a browser that skips the stylesheet's `@property` rules."""
        return await self.page.evaluate(_MOVED_IN_SAFARI_16)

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
        path = program("chromium-headless-shell", "chromium", "chromium-browser")
        from playwright.async_api import async_playwright

        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
            chromium = cls(browser)
            try:
                yield chromium
                await chromium.close_phones()
            finally:
                await browser.close()

    async def close_phones(self):
        """Leaves the browser as it was launched, and fails on any fault that a page had."""
        faults, self._handsets = [fault for handset in self._handsets for fault in handset.faults], []
        for context in self._browser.contexts:
            await context.close()
        assert not faults, faults

    async def phone(self, size="small", scheme="dark", motion=False, scale=1, locale="en-US", is_followed=True):
        context = await self._browser.new_context(
            viewport=dict(zip(("width", "height"), SIZES[size], strict=True)),
            locale=locale,
            has_touch=True,
            is_mobile=size != "desktop",
            device_scale_factor=scale,
            color_scheme=scheme,
            reduced_motion="no-preference" if motion else "reduce",
        )
        return await self.tab(context, is_followed)

    async def tab(self, context, is_followed=True):
        self._handsets.append(Handset(await context.new_page()))
        if is_followed:
            await self._handsets[-1].follow_picture()
        return self._handsets[-1]
