"""A tap does what the player saw, or nothing. `test_fumbling.py` plays whole games that way."""

import json

from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.messages import Undo
from tests.support.wire import eventually
from tests.web.pages import buttons_of
from tests.web.scenes import CHOPPER, HOLDS_A_TWO, stack

FOUR_PAIRS = CHOPPER.split()[:8]


def moment(page):
    return page.picture["moment"][0]


async def answering_a_three(party, monkeypatch):
    stack(monkeypatch, HOLDS_A_TWO, CHOPPER)
    hosting = party.host("tien-len", seats=3, hints=True)
    page, last = await party.join(hosting), await party.stage.join(hosting)
    hosting.start()
    await eventually(lambda: hosting.host.session.play("3S"))
    await eventually(lambda: page.may_move)
    return hosting, page, last


async def test_a_page_is_told_to_wait_for_a_finger_at_every_pace_but_instant(party):
    hosting = party.host(seats=3)
    instant = await party.join(hosting)
    hosting.runner.evening.pace = PACES["fast"]
    assert [page.picture["moment"][1] for page in (instant, await party.join(hosting, "Lan"))] == [0, 0.3]


async def test_a_double_tap_turns_ready_and_a_seat_on_and_not_off_again(party):
    page = await party.join(hosting := party.host())
    for first, second in (("ready", "not_ready"), ("stand", "sit")):
        aimed = moment(page)
        await page.tap(first, since=aimed)
        await page.tap(second, since=aimed)
        await page.catch_up()
        assert page.button(second)
    await page.tap("sit", since=moment(page))
    await eventually(lambda: len(hosting.runner.room.seats) == 2)


async def test_each_action_keeps_its_place_and_a_chop_plays_no_cards_but_the_marked(party, monkeypatch):
    hosting, page, last = await answering_a_three(party, monkeypatch)
    await page.tap("play", ["9C"])
    await eventually(lambda: last.session.play("pass"))
    await page.catch_up()
    aimed = moment(page)
    await page.tap("pass", since=aimed)
    await page.tap("undo_pass", since=aimed)
    await page.select("KS")
    await eventually(lambda: hosting.host.session.play("2H"))
    await page.part("board", lambda board: "cleared" in board["pile"]["caption"][0])
    assert page.selection == ["KS"]

    await page.tap("chop")
    await page.part("status", lambda status: "marked cards cannot chop" in status[0])
    await page.tap("chop", [*FOUR_PAIRS, "2S"])  # a card that is not theirs
    await page.catch_up()
    assert len(page.picture["board"]["hand"]) == 12
    await page.tap("chop", FOUR_PAIRS)
    await page.part("board", lambda board: board["pile"]["plays"][-1][1] == FOUR_PAIRS)
    rows = [
        [each["key"].removeprefix("undo_") for each in it["buttons"]]
        for it in map(json.loads, page.heard)
        if "buttons" in it
    ]
    assert {tuple(row) for row in rows if "stand" not in row} == {("hint", "sort", "chop", "pass", "play")}


async def test_a_question_that_rises_under_a_finger_takes_no_tap_and_can_be_opened_again(party, monkeypatch):
    hosting, page, _ = await answering_a_three(party, monkeypatch)
    await page.catch_up()
    aimed, host = moment(page), hosting.host.session
    host.send(Undo(*host.client.shown[:2]))
    await page.tap("yes", since=aimed)
    await page.send("close", since=aimed)
    await page.catch_up()
    assert page.picture["sheet"]["isAwaited"] and "Mai" in hosting.runner.room.undo.waiting
    assert (await page.open()).picture["sheet"]["name"] == "consent"
    assert page.picture["sheet"]["blocks"][0]["text"] == "North asks to take their last move back: 3♠."
    await page.send("close", since=moment(page))
    await page.catch_up()
    assert page.picture["status"][0].endswith("Waiting for you.") and not page.picture["sheet"]
    await page.tap("answer")
    await page.part("sheet", lambda sheet: sheet["name"] == "consent")
    await page.send("show", sheet="menu")
    await page.tap("consent")
    await page.tap("yes", since=None)
    await eventually(lambda: hosting.runner.room.undo.waiting == ("South",))


async def test_a_phone_pauses_goes_on_and_asks_for_its_move_back(party, monkeypatch):
    hosting, page, _ = await answering_a_three(party, monkeypatch)
    await page.select("9C")
    await page.send("show", sheet="menu")
    await page.tap("pause")
    await page.part("isPaused")
    assert [each["key"] for each in buttons_of(page.picture) if each["id"]] == ["sort", "unpause"]
    await page.tap("unpause")
    await page.tap("play")
    await page.send("show", sheet="menu")
    await page.tap("undo")
    await page.part("status", lambda status: "Mai asks for a move back" in status[0])
    assert hosting.runner.room.undo.name == "Mai" and page.picture["board"]["pile"]["plays"][-1][1] == ["9C"]


async def test_marks_and_an_order_outlast_a_resume_and_those_of_another_deal_are_dropped(party, monkeypatch):
    hosting, page, _ = await answering_a_three(party, monkeypatch)
    order = CHOPPER.split()[::-1]
    await page.select("JC", order=order)
    marks = page.marks()
    await hosting.host.leave(goodbye=False)
    party.stage.resume(seated=True)
    assert (await page.open(marks=marks)).marks() == marks
    assert [card for card, _ in page.picture["board"]["hand"]] == order
    await page.select("QH", deal="1.2")
    await page.tap("sort")
    await page.part("marks", lambda it: (it["selection"], it["order"]) == (["JC"], []))


async def test_a_chosen_corner_outlasts_a_resume(party):
    page = await party.join(hosting := party.host(seed=3))
    hosting.start()
    await page.part("marks")
    await page.select("3", "hunt")
    marks = page.marks()
    await hosting.host.leave(goodbye=False)
    party.stage.resume(seated=True)
    assert (await page.open(marks=marks)).selection == ["3", "hunt"]
