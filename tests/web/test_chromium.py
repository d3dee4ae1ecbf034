"""The page in real Chromium, with touch, a phone's size, and an origin that the browser does not trust."""

import asyncio
import os
import re
from types import SimpleNamespace

import pytest
import pytest_asyncio

from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.messages import HandOver, Say, TakeOver
from tests.support.matches import each_game
from tests.support.wire import eventually
from tests.web.browsers import SWEEP, Chromium
from tests.web.pages import Party
from tests.web.scenes import LONGEST_CAST, TOURS, stack, take_turn

pytestmark = pytest.mark.asyncio(loop_scope="module")  # one browser serves them all, since a launch costs a second

_SWEEPS_ALL = bool(os.environ.get("JACKHUNT_ALL_SIZES"))
_HAND = "3S 4C 5D 6H 7S 8C 9D 10H JS QC KD AH 2S"
_OTHER_HAND = "3C 4D 5H 6S 7C 8D 9H 10S JC QD KH AS 2C"
_SLEEP = """() => {
    for (const socket of sockets.splice(0)) Object.assign(socket, { onmessage: null, onclose: null, send() {} });
}"""
"""As iOS does it: the socket is dead, and the page gets no event."""
_WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
_COUNT_MOTION = """window.moved = []; const { animate } = Element.prototype;
Element.prototype.animate = function (...how) { moved.push(this.className); return animate.apply(this, how); };"""
_HOLD_MOTION = """const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
    const motion = animate.apply(this, how);
    motion.pause();
    return motion;
};"""
_TAPS_THAT_THE_DEAL_TAKES = """() => {
    const [motions, taken] = [document.getAnimations(), []];
    for (let ms = 0; ms < 900; ms += 20) {
        for (const motion of motions) motion.currentTime = ms;
        for (const chip of document.querySelectorAll(".chip")) {
            const { x, y } = chip.getBoundingClientRect();
            taken.push(document.elementFromPoint(x + 20, y + 20)?.closest("[data-card]")?.dataset.card);
        }
    }
    for (const motion of motions) motion.finish();
    return taken.filter(Boolean);
}"""
_HOLD_TOASTS = "const wait = setTimeout; window.setTimeout = (then, ms) => (ms === 4000 ? 0 : wait(then, ms));"
_COUNT_NOTES = """window.notes = 0; const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); }; 0;"""
_CONNECT_FOR_EVER = """window.sockets = [];
WebSocket = class {
    static CONNECTING = 0; static OPEN = 1; readyState = 0; isClosed = false;
    constructor() { sockets.push(this); }
    close() { this.isClosed = true; }
};
const wait = setTimeout; window.setTimeout = (then, ms) => wait(then, ms / 100);"""
_KEEP_SOCKETS = """window.sockets = []; window.buzzes = 0; navigator.vibrate = () => ++window.buzzes;
WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with Chromium.launched() as launched:
        yield launched


@pytest_asyncio.fixture(loop_scope="module")
async def party(monkeypatch):
    async with Party.opened(monkeypatch) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="module")
async def chromium(browser, party):
    yield browser
    await browser.close_phones()


async def seated(chromium, hosting, name="Mai", **options):
    phone = await chromium.phone(**options)
    await phone.page.add_init_script(_KEEP_SOCKETS)
    return await phone.join(hosting.phones.url, name)


async def leading_thirteen(party, chromium, monkeypatch, **setup):
    stack(monkeypatch, _OTHER_HAND, _HAND)
    hosting = party.host("thirteen", **setup)
    phone = await seated(chromium, hosting)
    hosting.start()
    await phone.first_of(".my-turn")
    return hosting, phone


@each_game
async def test_a_whole_game_between_phones_a_terminal_and_a_bot_with_sleeps_and_reloads(party, chromium, game_id):
    hosting = party.host(game_id, seats=4, bots=1, owner=None, private=True, seed=4)
    tap = await party.wiretap(hosting)
    phones = [
        await seated(chromium, SimpleNamespace(phones=tap), "Phương Mai"),
        await seated(chromium, hosting, "Lan", size="landscape"),
    ]
    terminal = await party.stage.join(hosting, code=hosting.code)
    terminal.play()

    async def play(phone, corner):
        page = phone.page
        turn = 0
        while await phone.first_of(".my-turn", ".result") == ".my-turn":
            if turn == 1:
                await page.reload()
                await phone.first_of(".my-turn")
            elif turn == 2:
                await page.evaluate(_SLEEP)
                async with page.expect_websocket() as woken:
                    await page.evaluate(_WAKE)
                await (await woken.value).wait_for_event("framereceived")
            await take_turn(phone, corner)
            turn += 1
        return turn

    assert min(await asyncio.gather(*map(play, phones, (2, 3)))) > 2
    match = hosting.runner.evening.match
    assert not any(getattr(entry, "by", None) for entry in match.entries)
    for phone in phones:
        await phone.sees(f"{match.names[match.winner]} wins the game")
        assert await phone.page.evaluate("[isSecureContext, location.hash]") == [False, ""]
    captured = b"".join([tap.requests, *tap.frames["page"], *tap.frames["host"]])
    token = await phones[0].page.evaluate("JSON.parse(localStorage.jackhunt).token")
    secrets = "|".join([token, hosting.code, "Phương", "Otter", "South", "selection", '"(10|[2-9JQKA])[SCDH]"'])
    assert len(tap.frames["host"]) > 10 and not re.search(secrets.encode(), captured)


@pytest.mark.parametrize("language", ["vi", "en"] if _SWEEPS_ALL else ["vi"])  # its words are the longer
@pytest.mark.parametrize("tour", TOURS)
async def test_every_screen_fits_and_axe_finds_nothing_serious(party, chromium, monkeypatch, tour, language):
    phone, schemes, faults = await chromium.phone("least", locale=language), ["dark", "light"], {}
    await phone.page.add_init_script(_HOLD_TOASTS)
    async for screen in TOURS[tour](party, phone, monkeypatch, LONGEST_CAST):
        schemes.reverse()
        await phone.page.emulate_media(color_scheme=schemes[0])
        found = await phone.misfits(SWEEP if _SWEEPS_ALL else SWEEP[:2]) or await phone.moved_in_safari_16()
        if found := found or (not screen.endswith("-step") and await phone.serious_faults()):
            faults[screen] = found
    assert not faults, faults


async def test_thirteen_cards_fit_a_thumb_and_are_marked_without_the_network(party, chromium, monkeypatch):
    hosting, phone = await leading_thirteen(party, chromium, monkeypatch)
    page = phone.page
    assert await page.evaluate("buzzes") == 1 and await page.title() == "Your turn - jackhunt"
    spots = {}
    for card in _HAND.split():
        box = await page.locator(f'[data-card="{card}"]').bounding_box()
        corners = [(box["x"] + across, box["y"] + down) for across in (4, 44) for down in (4, 44)]
        under = "all => all.map(([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.card)"
        assert await page.evaluate(under, corners) == [card] * 4
        spots[card] = {"x": box["x"] + 20, "y": box["y"] + 30}

    await page.evaluate(_SLEEP)
    await phone.slide(spots["3S"], spots["7S"])
    await page.touchscreen.tap(**spots["7S"])
    await page.locator('[data-card="2S"]').press("Enter")
    assert await phone.marked() == ["3S", "4C", "5D", "6H", "2S"]

    await page.locator('[data-card="2S"]').press("Enter")
    await phone.tap_button("play")  # into the dead socket
    async with page.expect_websocket() as woken:
        await page.evaluate(_WAKE)
    await (await woken.value).wait_for_event("framereceived")
    await eventually(lambda: phone.picture["marks"]["selection"] == ["3S", "4C", "5D", "6H"])
    assert hosting.runner.evening.match.turn == 1

    await phone.slide(spots["3S"], spots["5D"])  # a marked card is dragged
    await eventually(lambda: phone.picture["marks"]["order"][:4] == ["4C", "5D", "3S", "6H"])
    assert await phone.marked() == ["4C", "5D", "3S", "6H"]


async def test_the_deal_and_a_play_move_unless_the_phone_asks_for_less_motion(party, chromium, monkeypatch):
    hosting, phone = await leading_thirteen(party, chromium, monkeypatch)
    await phone.page.add_init_script(_COUNT_MOTION)
    for motion, least, most in (("reduce", 0, 0), ("no-preference", 13, 20)):
        await phone.page.emulate_media(reduced_motion=motion)
        await phone.page.reload()
        await phone.first_of(".my-turn")
        assert least <= await phone.page.evaluate("moved.length") <= most
    await take_turn(phone)
    await phone.first_of(".pile .card")
    assert "spread depth0" in await phone.page.evaluate("moved") and hosting.runner.evening.match.turn == 2


async def test_a_card_in_flight_takes_no_tap_and_one_button_clears_the_marks(party, chromium, monkeypatch):
    _, phone = await leading_thirteen(party, chromium, monkeypatch)
    await phone.page.add_init_script(_HOLD_MOTION)
    await phone.page.emulate_media(reduced_motion="no-preference")
    await phone.page.reload()
    await phone.first_of(".my-turn")
    assert await phone.page.evaluate(_TAPS_THAT_THE_DEAL_TAKES) == []
    for card in ("3S", "KD"):
        await phone.tap(f'[data-card="{card}"]')
    await eventually(lambda: phone.picture["marks"]["selection"] == ["3S", "KD"])
    await phone.tap_button("unmark")
    await eventually(lambda: phone.picture["marks"]["selection"] == [])
    assert await phone.marked() == []


async def test_back_closes_a_sheet_and_with_none_open_leaves_the_page(party, chromium):
    phone = await seated(chromium, party.host())
    await phone.tap('[data-icon="menu"]')
    await phone.tap_button("rules")
    await phone.first_of("dialog.rules")
    await phone.page.go_back()
    await phone.first_of(".room:not(:has(dialog))")
    await phone.tap('[data-icon="chat"]')
    await phone.close_sheet()
    await phone.page.wait_for_function("() => history.state === null")
    await phone.page.go_back()
    assert phone.page.url == "about:blank"


async def test_a_turn_chimes_and_closes_a_sheet_and_the_sound_switch_is_remembered(party, chromium):
    hosting = party.host("thirteen", seed=3)
    phone = await seated(chromium, hosting)
    await phone.page.evaluate(_COUNT_NOTES)
    await phone.tap('[data-icon="rules"]')
    await phone.first_of("dialog.rules")
    hosting.start()
    hosting.host.play()
    await phone.first_of(".my-turn:not(:has(dialog))")
    assert await phone.page.evaluate("notes") == 2
    await phone.tap('[data-icon="menu"]')
    await phone.tap_button("sound")
    await phone.page.reload()
    await phone.page.evaluate(_COUNT_NOTES)
    await phone.tap('[data-icon="menu"]')
    await phone.first_of('[data-key="sound"][aria-checked="false"]')
    await phone.close_sheet()
    await take_turn(phone)
    await phone.first_of(".my-turn")
    assert await phone.page.evaluate("notes") == 0


async def test_a_code_outlasts_a_reload_and_a_refusal_and_a_double_tap_counts_once(party, chromium):
    hosting, phone = party.host(seats=6, bots=3, private=True), await chromium.phone("least")
    hosting.runner.evening.pace, page = PACES["fast"], phone.page
    await phone.scan(f"http://{hosting.phones.address}/")
    await page.locator('[name="name"]').fill("Mai")
    await page.locator('[name="code"]').fill("maple maple maple")
    await page.keyboard.press("Enter")
    await phone.sees("not this table's code")
    assert await page.input_value('[name="code"]') == "maple maple maple"
    await page.goto("about:blank")
    await phone.scan(hosting.phones.url)
    await phone.first_of("input")
    await page.reload()
    await phone.sit_down("Mai")

    await page.evaluate("const now = performance.now(); performance.now = () => window.clock ?? now; clock = now + 999")
    await phone.tap_button("ready")
    await phone.tap_button("not_ready")  # by the page's clock, at the same moment
    await phone.tap('[data-icon="rules"]')
    await phone.first_of("dialog")
    assert hosting.runner.room.ready == ("Mai",)
    await page.go_back()
    await phone.first_of(".room:not(:has(dialog))")

    box = await page.locator(".seats .name").nth(3).bounding_box()
    await phone.slide(*({"x": box["x"] + 10, "y": box["y"] + 10 - up} for up in range(0, 100, 20)))
    await page.wait_for_function("() => document.querySelector('.scrolls').scrollTop > 0")


async def test_a_spoiled_picture_ends_the_connection_and_the_phone_comes_back_by_itself(party, chromium):
    tap = await party.wiretap(hosting := party.host())
    phone = await seated(chromium, SimpleNamespace(phones=tap))
    for sockets, how in enumerate(("changed", "repeated", "reordered"), tap.sockets_opened + 1):
        tap.spoil("host", how)
        for line in ("first", "second"):
            frames = len(tap.frames["host"])
            hosting.host.session.send(Say(f"{line} {how}"))
            await eventually(lambda frames=frames: len(tap.frames["host"]) > frames)
        await eventually(lambda sockets=sockets: tap.sockets_opened == sockets)
        await phone.sees(f"second {how}")
        await phone.first_of(".room:not(.cut-off)")
    assert not any(b"reordered" in frame for frame in tap.frames["host"])


async def test_a_socket_that_is_still_connecting_is_never_closed(party, chromium):
    phone = await chromium.phone()
    await phone.page.add_init_script(_CONNECT_FOR_EVER)
    await phone.scan(party.host().phones.url)
    await phone.page.wait_for_function("() => sockets.length > 2")
    assert not await phone.page.evaluate("sockets.some(each => each.isClosed)")
    assert await phone.page.evaluate("sockets[0].onopen(), sockets[0].isClosed")


async def test_names_and_chat_stay_text(party, chromium):
    markup = "<img src=x onerror=alert(1)>"
    hosting = party.host(owner=markup, name=markup)
    phone = await seated(chromium, hosting)
    hosting.host.session.send(Say(markup))
    await phone.tap(".unread")
    await phone.page.locator("dialog").get_by_text(f"{markup}: {markup}").wait_for()
    assert await phone.page.locator("img").count() == 0


async def test_a_second_scan_takes_the_seat_and_the_first_tab_stays_out(party, chromium, monkeypatch):
    hosting, first = await leading_thirteen(party, chromium, monkeypatch)
    second = await chromium.tab(first.page.context)
    await second.scan(hosting.phones.url)
    await second.first_of(".my-turn")
    await first.sees("in another tab")
    async with first.page.expect_websocket() as retried:
        await first.page.evaluate(_WAKE)
    await eventually((await retried.value).is_closed)
    assert await second.page.locator(".my-turn").count() and not await first.page.locator(".room").count()
    await first.page.bring_to_front()
    await first.tap("button")
    await first.first_of(".my-turn")
    await second.sees("in another tab")


async def test_a_phone_comes_back_after_a_crash_and_follows_a_handover(party, chromium, monkeypatch):
    hosting, phone = await leading_thirteen(party, chromium, monkeypatch, private=True)
    await hosting.host.leave(goodbye=False)
    await phone.sees("Reconnecting")
    hosting = party.stage.resume(seated=True)
    host = party.stage.seat(hosting.sit_down("North"))
    await phone.first_of(".my-turn")

    heir = await party.stage.join(hosting, code=hosting.code, queue=True)
    host.session.send(HandOver("South"))
    await eventually(lambda: heir.client.is_offered_the_table)
    heir.session.send(TakeOver(True))
    new = await eventually(lambda: heir.session.hosting)
    await phone.page.wait_for_url(f"http://{new.phones.address}/")
    await phone.first_of(".my-turn")
    await take_turn(phone)
    assert new.runner.evening.match.view(1).hand.bit_count() < 13
