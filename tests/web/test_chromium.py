"""The page in real Chromium, with touch, a phone's size, and an origin that the browser does not trust."""

import asyncio

import pytest

from jackhunt_tui.table.protocol.messages import HandOver, Say, TakeOver
from jackhunt_tui.text.cleaning import MAX_CHAT
from tests.support.matches import each_game
from tests.support.wire import eventually
from tests.web.scenes import TOURS, stack, take_turn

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
_UNDER_A_NOTICE = """[...document.querySelectorAll("button, select")].filter(each => {
    const [one, other] = [each, document.querySelector(".trouble, .toast")].map(it => it.getBoundingClientRect());
    return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}).map(each => each.outerHTML)"""
_KEEP_SOCKETS = """window.sockets = []; window.buzzes = 0; navigator.vibrate = () => ++window.buzzes;
WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };"""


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
    phones = [await seated(chromium, hosting), await seated(chromium, hosting, "Lan", size="landscape")]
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


@pytest.mark.parametrize("tour", TOURS)
async def test_axe_finds_nothing_serious_and_nothing_is_off_the_screen(party, chromium, monkeypatch, tour):
    phone, schemes = await chromium.phone(locale="vi"), ["dark", "light"]  # its words are the longer
    async for screen in TOURS[tour](party, phone, monkeypatch):
        schemes.reverse()
        await phone.page.emulate_media(color_scheme=schemes[0])
        assert (screen, await phone.serious_faults()) == (screen, [])
        assert (screen, await phone.out_of_reach()) == (screen, [])
        assert (screen, await phone.cut_off()) == (screen, [])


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
    touch = await page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [spots["3S"]]), ("touchMove", [spots["7S"]]), ("touchEnd", [])):
        await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    await page.touchscreen.tap(**spots["7S"])
    await page.locator('[data-card="2S"]').press("Enter")
    assert await phone.marked() == ["3S", "4C", "5D", "6H", "2S"]

    await page.locator('[data-card="2S"]').press("Enter")
    await phone.tap_button("play")  # into the dead socket
    async with page.expect_websocket() as woken:
        await page.evaluate(_WAKE)
    await (await woken.value).wait_for_event("framereceived")
    await phone.tap('[data-card="3S"]')
    await phone.sees("Your turn: single")
    assert hosting.runner.evening.match.turn == 1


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
    await eventually(lambda: phone.picture["selection"] == ["3S", "KD"])
    await phone.tap_button("unmark")
    await eventually(lambda: phone.picture["selection"] == [])
    await phone.first_of('[data-key="sort"]')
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


@pytest.mark.parametrize("game_id", ["jack-hunt", "thirteen"])
async def test_the_longest_notice_covers_no_button(party, chromium, monkeypatch, game_id):
    if game_id == "thirteen":
        stack(monkeypatch, _OTHER_HAND, _HAND)
    hosting = party.host(game_id, seed=3)
    phone = await seated(chromium, hosting)
    await phone.page.add_init_script(_HOLD_TOASTS)
    await phone.page.reload()
    await phone.first_of(".lobby")
    hosting.start()
    hosting.host.play()
    await phone.first_of(".guide")
    hosting.host.session.send(Say("word " * (MAX_CHAT // 5)))
    await phone.first_of(".toast.chat")
    for size in ("small", "landscape", "tablet"):
        await phone.resize(size)
        assert (size, await phone.page.evaluate(_UNDER_A_NOTICE)) == (size, [])
    await hosting.host.leave()
    await phone.first_of(".trouble")
    await phone.resize("small")
    assert await phone.page.evaluate(_UNDER_A_NOTICE) == []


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
