"""The phones' page beside a bare aiohttp page, in Chromium: uv run python -m tests.bench.phones [--taps N]

Each host is a process of its own. Times are read inside the pages, from one clock.
"""

import argparse
import asyncio
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
import psutil

from jackhunt_tui.game_interface.registry import GAME_IDS
from tests.support.programs import Program, Programs
from tests.web.browsers import Chromium
from tests.web.pages import Page

LOADS, SLOWED_BY, PHONES, CROWD = 3, 4, 3, 30
_STOPWATCH = """
const now = () => performance.timeOrigin + performance.now();
const afterTheFrame = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(0);
});
const drawn = (selector, clock) => new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    afterTheFrame(() => done(clock()));
}).observe(document, { childList: true, subtree: true, attributes: true }));
window.usable = drawn("input:not([hidden])", () => performance.now());
window.seated = drawn(".room, [data-key]", now);
addEventListener("click", () => (window.tapped = now()), true);
WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        this.addEventListener("message", () => (window.heard = now()));
    }
    send(data) {
        if (window.tapped > (window.sent ?? 0)) window.sent = now();
        super.send(data);
    }
};
window.watch = () => void (window.painted = new Promise((done) => new MutationObserver((changes, observer) => {
    if (changes.every(({ target }) => target.closest?.(".notices"))) return;
    observer.disconnect();
    const [arrived, changed] = [heard, now()];
    afterTheFrame(() => done([now(), changed, arrived]));
}).observe(document.getElementById("app"), { childList: true, subtree: true, characterData: true })));
"""
"""`usable`: when the name field has been drawn. `painted`: when the next change, notices aside, was drawn, was
made, and arrived."""
_BYTES = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"


class Times(NamedTuple):
    """Of one tap, in milliseconds."""

    whole: float
    away: float
    """From one page to the other. The bare page's is taken for the wire, and the rest for the host."""
    script: float
    """In both pages, sealing included."""
    paint: float
    """The wait for a frame, and its style, layout and paint."""


@contextmanager
def bare_host(folder):
    command = [sys.executable, str(Path(__file__).with_name("phones_bare.py"))]
    program = Program(command, folder, folder / "bare", os.environ, subprocess.PIPE)
    try:
        yield program
    finally:
        program.kill()


@contextmanager
def real_host(folder, game_id, seats, phones=True):
    """Its own player stands up, so that the seats are all phones'."""
    programs = Programs(folder)
    flags = f"host --plain --port 0 --pace instant --seed 1 --game {game_id} --seats {seats}".split()
    host = programs(
        f"{game_id}-{seats}", *flags, *(["--phone-port", 0] if phones else []), JACKHUNT_INTERFACE="127.0.0.1"
    )
    try:
        host.type("stand")
        yield host
    finally:
        programs.kill_all()


def address_of(host):
    return host.expect(r"^or open (\S+)\n")[1]


def seconds_worked():
    """By the browser and the hosts."""
    seconds = 0.0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds


async def at_rest():
    """Waits for up to five seconds. A new window, or the last tap's motion, would slow whatever is timed next."""
    for _ in range(50):
        before = seconds_worked()
        await asyncio.sleep(0.1)
        if seconds_worked() - before < 0.015:
            return


async def new_phone(chromium):
    phone = await chromium.phone(motion=True, is_followed=False)
    await phone.page.add_init_script(_STOPWATCH)
    return phone


async def first_load(chromium, address):
    """Bytes, and milliseconds until the name can be typed, with an empty cache and a slowed CPU."""
    phone = await new_phone(chromium)
    devtools = await phone.page.context.new_cdp_session(phone.page)
    await at_rest()
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_BY})
    await phone.scan(f"http://{address}/")
    milliseconds = await phone.page.evaluate("usable")
    size = await phone.page.evaluate(f"{_BYTES}.reduce((sum, each) => sum + each.transferSize, 0)")
    await phone.page.context.close()
    return size, milliseconds


async def join_time(chromium, address, name):
    """Milliseconds from the tap on the form until the table is drawn, with a slowed CPU. It agrees on new keys."""
    phone = await new_phone(chromium)
    await phone.scan(f"http://{address}/")
    await phone.page.locator("input").fill(name)
    devtools = await phone.page.context.new_cdp_session(phone.page)
    await at_rest()
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_BY})
    await phone.tap("button.lit")
    milliseconds = await phone.page.evaluate("seated.then(then => then - tapped)")
    await phone.page.context.close()
    return milliseconds


async def tap_time(tapper, phones, key):
    """Milliseconds from the tap until the last of the other phones has drawn it, and their parts."""
    others = [phone for phone in phones if phone is not tapper]
    await at_rest()
    for phone in others:
        await phone.page.evaluate("watch()")
    await asyncio.sleep(0.05)
    await tapper.tap_button(key)
    await asyncio.sleep(0.1)  # so that asking does not slow the pages
    painted = [await phone.page.evaluate("painted") for phone in others]
    for phone in phones:
        await phone.page.evaluate("document.getAnimations().forEach(each => each.finish())")
    (drawn, changed, arrived), (tapped, sent) = max(painted), await tapper.page.evaluate("[tapped, sent]")
    return Times(drawn - tapped, arrived - sent, sent - tapped + changed - arrived, drawn - changed)


async def next_move(phones):
    """Makes the selection of the phone whose turn it is. Returns it and the button to tap, or None after the game."""
    while not await phones[0].page.locator(".result").count():
        for corner, phone in enumerate(phones, 1):
            if await phone.page.locator(".my-turn").count():
                found = await phone.first_of(f'.corner{corner}[aria-pressed="false"]', ".pawns", ".chip", ".hand")
                if found not in (".pawns", ".hand"):
                    await phone.tap(found)
                return phone, "pass" if found == ".hand" else "play"
        await asyncio.sleep(0.01)
    return None


async def taps(chromium, folder, game_id, bare_phones, count):
    """The two are timed by turns, so that both meet the same load."""
    with real_host(folder, game_id, PHONES) as host:
        url = f"http://{address_of(host)}/"
        phones = [await (await new_phone(chromium)).join(url, f"Phone {number}") for number in range(PHONES)]
        host.type("start")
        ours, theirs = [], []
        while len(ours) < count and (move := await next_move(phones)):
            ours.append(await tap_time(move[0], phones, move[1]))
            theirs.append(await tap_time(bare_phones[len(ours) % PHONES], bare_phones, "play"))
        for phone in phones:
            await phone.page.context.close()
    return *(Times(*map(median, zip(*each, strict=True))) for each in (ours, theirs)), len(ours)


def mebibytes(program):
    return psutil.Process(program.process.pid).memory_info().rss / 2**20


async def memory(folder):
    """The host's, with phones off, and then after a whole game of six phones that the others watched."""
    with real_host(folder, GAME_IDS[0], 6, phones=False) as host:
        host.expect("stood up")
        before = mebibytes(host)
        host.type("phones")
        table = SimpleNamespace(address=address_of(host), table_id="")
        async with aiohttp.ClientSession() as http:
            table.table_id = (await Page(http, table, "").open()).picture["door"]["table"]
            pages = [await Page(http, table, f"Phone {number}").open() for number in range(CROWD)]
            host.type("start")
            await asyncio.gather(*(page.play_out() for page in pages))
            return before, mebibytes(host)


async def main(count):
    with TemporaryDirectory() as name, bare_host(folder := Path(name)) as bare:
        bare_address = address_of(bare)
        async with Chromium.launched() as chromium:
            with real_host(folder, GAME_IDS[0], 2) as host:
                addresses = {"ours": address_of(host), "bare": bare_address}
                loads = [{key: await first_load(chromium, it) for key, it in addresses.items()} for _ in range(LOADS)]
                joins = [await join_time(chromium, addresses["ours"], f"Guest {number}") for number in range(LOADS)]
            print(f"From the form to the table: {median(joins):.0f} ms, CPU / {SLOWED_BY}")
            for key in addresses:
                size, milliseconds = (median(load[key][part] for load in loads) for part in (0, 1))
                print(f"First load, {key}: {size / 1000:.1f} kB, usable in {milliseconds:.0f} ms, CPU / {SLOWED_BY}")
            bare_phones = [await new_phone(chromium) for _ in range(PHONES)]
            for phone in bare_phones:
                await phone.scan(f"http://{bare_address}/")
                await phone.page.evaluate("usable")
            for game_id in GAME_IDS:
                ours, theirs, made = await taps(chromium, folder, game_id, bare_phones, count)
                print(
                    f"Tap, {game_id}: {ours.whole:.1f} ms, bare {theirs.whole:.1f} ms, "
                    f"{ours.whole / theirs.whole:.2f}x (medians of {made})\n"
                    f"  host {ours.away - theirs.away:.1f}, wire {theirs.away:.1f}, "
                    f"script {ours.script:.1f} (bare {theirs.script:.1f}), "
                    f"paint {ours.paint:.1f} (bare {theirs.paint:.1f})"
                )
        before, after = await memory(folder)
        print(f"Memory: {before:.1f} MiB with phones off, {after:.1f} with {CROWD}: {after - before:+.1f} MiB")
    if hasattr(os, "getloadavg"):
        print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=25, help="for each game")
    asyncio.run(main(parser.parse_args().taps))
