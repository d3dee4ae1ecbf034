"""Remakes the phones' pictures in screenshots/: uv run python -m tests.web.screenshots

With a folder, and perhaps a language and sizes, it draws every screen there instead, light and dark,
with the longest names.
"""

import asyncio
import sys
from base64 import b64encode
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from jackhunt_tui.live.host import hosting as hosting_module
from jackhunt_tui.live.host import phones as phones_module
from tests.ui.film import film
from tests.ui.player import at_table, strips
from tests.web.browsers import SIZES, Chromium
from tests.web.pages import Party
from tests.web.scenes import LONGEST_CAST, TOURS, USUAL_CAST

FOLDER = Path(__file__).parents[2] / "screenshots"
ON_SHOW = [
    ("en", "tien-len", "turn", "dark"),
    ("en", "jack-hunt", "turn", "dark"),
    ("en", "jack-hunt", "reveal", "light"),
    ("vi", "tien-len", "round", "light"),
]
_FRAME = "border: 7px solid #20242a; border-radius: 26px; box-sizing: content-box"
_A_HOME_ADDRESS = "192.168.1.20"


@asynccontextmanager
async def new_party():
    with pytest.MonkeyPatch.context() as monkeypatch, TemporaryDirectory() as home:
        monkeypatch.setenv("JACKHUNT_HOME", home)  # or the last party's people would be known
        monkeypatch.setenv("JACKHUNT_INTERFACE", "127.0.0.1")
        async with Party.opened(monkeypatch) as party:
            yield party, monkeypatch


async def shoot(chromium, language, looks_of, scale=1, cast=USUAL_CAST):
    """`looks_of` gives the sizes and schemes in which to draw a screen. Returns PNG files by all of those."""
    shots = {}
    for tour, screens in TOURS.items():
        phone = await chromium.phone(scale=scale, locale=language)
        async with new_party() as (party, monkeypatch):
            async for screen in screens(party, phone, monkeypatch, cast):
                for size, scheme in looks_of(language, tour, screen):
                    await phone.resize(size)
                    await phone.page.emulate_media(color_scheme=scheme)
                    await phone.page.evaluate("document.querySelector('.toast')?.style.setProperty('display', 'none')")
                    shots[language, tour, screen, size, scheme] = await phone.page.screenshot()
                await phone.resize("small")
        await phone.page.close()
    return shots


def looks_on_show(*wanted):
    return [("small", scheme) for *screen, scheme in ON_SHOW if tuple(screen) == wanted]


async def lobby(chromium):
    """The host's screen, with an address such as a home's Wi-Fi gives in place of loopback."""
    async with new_party() as (party, monkeypatch):
        hosting = party.stage.host("tien-len", seats=4, owner="North", port=None, rules={})
        hosting.phones.turn_on()
        for name in ("Mai", "Lan"):
            await (await chromium.phone()).join(hosting.phones.url, name)
        for module in (hosting_module, phones_module):
            monkeypatch.setattr(module, "local_addresses", lambda interface: [_A_HOME_ADDRESS])
        async with at_table(hosting.sit_down("North")) as player:
            return film([(strips(player.app), 1)])


def image(content, kind, style):
    return f'<img src="data:image/{kind};base64,{b64encode(content).decode()}" style="{style}">'


async def side_by_side(chromium, name, images):
    page = (await chromium.phone("desktop", scale=1.5)).page
    await page.set_content(
        f'<main style="display: inline-flex; gap: 16px; align-items: center">{"".join(images)}</main>'
    )
    await page.locator("main").screenshot(path=FOLDER / name, omit_background=True)


async def main(folder=None, language="en", *sizes):
    async with Chromium.launched() as chromium:
        if folder:
            Path(folder).mkdir(exist_ok=True)
            looks = [(size, scheme) for size in sizes or SIZES for scheme in ("dark", "light")]
            for names, shot in (await shoot(chromium, language, lambda *_: looks, cast=LONGEST_CAST)).items():
                Path(folder, "-".join(names) + ".png").write_bytes(shot)
            return
        shots = {}
        for language in dict.fromkeys(language for language, *_ in ON_SHOW):
            shots |= await shoot(chromium, language, looks_on_show, 2)
        phones = [
            image(shots[*screen, "small", scheme], "png", f"width: 240px; {_FRAME}") for *screen, scheme in ON_SHOW
        ]
        terminal = await lobby(chromium)
        (FOLDER / "phones-lobby.svg").write_text(terminal, "utf-8")
        await side_by_side(chromium, "phones.png", phones)
        await side_by_side(chromium, "phone-and-terminal.png", [image(terminal.encode(), "svg+xml", ""), phones[0]])


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
