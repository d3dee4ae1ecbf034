"""Phones that sleep, and hosts that crash."""

import pytest

from jackhunt_tui.table.protocol.messages import Notice
from jackhunt_tui.web import phone
from tests.support.matches import each_game
from tests.support.wire import eventually


def presence(hosting):
    return {seat.name: seat.presence for seat in hosting.runner.room.seats}


async def at_its_turn(party, game_id="jack-hunt", **setup):
    hosting = party.host(game_id, **setup)
    page = await party.join(hosting, code=hosting.code or "")
    hosting.start()
    hosting.host.play()
    await eventually(lambda: page.may_move)
    return hosting, page


@each_game
async def test_a_sleep_before_every_move_is_nobodys_news(party, game_id):
    hosting, page = await at_its_turn(party, game_id, seed=3)

    async def nap():
        board = page.picture["board"]
        assert (await page.open()).picture["board"] == board

    await page.play_out(nap)
    assert [notice.text for notice in hosting.host.heard(Notice)] == ["Mai joined."]


async def test_the_table_hears_of_a_sleep_once_it_waits_for_that_phone(party, monkeypatch):
    monkeypatch.setattr(phone, "SECONDS_TO_WAKE", 0.0)
    hosting = party.host()
    page = await party.join(hosting)
    await page.sleep()
    await party.join(hosting, "Lan", watch=True)
    assert presence(hosting)["Mai"] == "here"
    hosting.start()
    hosting.host.play()
    await hosting.host.notice("Mai is away.")
    assert (await page.open()).may_move and presence(hosting)["Mai"] == "here"


async def test_no_bot_plays_on_once_every_phone_is_cut_off(party, monkeypatch):
    monkeypatch.setattr(phone, "SECONDS_TO_WAKE", 0.0)
    hosting = party.host(owner=None)
    for page in [await party.join(hosting, name) for name in ("Mai", "Lan")]:
        await page.sleep()
    await eventually(lambda: hosting.runner.room.waiting == ("Mai", "Lan"))


async def test_a_phone_that_never_wakes_does_not_stay_for_ever(party, monkeypatch):
    monkeypatch.setattr(phone, "LONGEST_SLEEP_SECONDS", 0.01)
    await (await party.join(hosting := party.host())).sleep()
    await eventually(lambda: presence(hosting)["Mai"] == "away")


@each_game
async def test_a_late_tap_is_not_played_into_another_turn(party, game_id):
    hosting, page = await at_its_turn(party, game_id, seed=3)
    late = [button["id"] for button in page.picture["buttons"] if button["key"] in ("play", "pass") and button["id"]]
    await page.move()
    await eventually(lambda: page.may_move)
    turn, board = hosting.runner.evening.match.turn, page.picture["board"]
    for button in late:
        await page.send("tap", button=button, marks=page.marks([*board.get("suggestions", ()), [None]][0][0]))
    await page.catch_up()
    assert late and hosting.runner.evening.match.turn == turn and page.may_move


@pytest.mark.parametrize("goodbye", [False, True])
async def test_a_resumed_table_has_its_phones_on_the_same_port(party, goodbye):
    hosting, page = await at_its_turn(party, "thirteen", private=True, seed=3)
    url, board = hosting.phones.url, page.picture["board"]
    await hosting.host.leave(goodbye)
    await page.hung_up()
    if goodbye:
        assert page.picture["parting"]["next"] == "retry" and "If they resume" in page.picture["parting"]["text"]

    resumed = party.stage.resume(seated=True)
    party.stage.seat(resumed.sit_down("North")).play()
    assert resumed.phones.url == url
    assert (await page.open()).picture["board"] == board
    await page.play_out()


async def test_a_resumed_lobby_has_its_phones_unless_they_were_turned_off(party):
    page = await party.join(hosting := party.host())
    await hosting.host.leave(goodbye=False)
    resumed = party.stage.resume(seated=True)
    assert [seat["name"] for seat in (await page.open()).picture["lobby"]["seats"]] == ["North", "Mai"]
    resumed.phones.turn_off()
    await party.stage.crash(resumed)
    assert party.stage.resume(seated=True).phones.url is None
