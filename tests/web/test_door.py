"""Getting in: names, the code, a second tab, and a seat given back."""

import pytest

from jackhunt_tui.live.host.handshake import FREE_TRIES
from jackhunt_tui.present.room.people import offers_for
from jackhunt_tui.table.protocol.messages import Lock, Remove
from tests.support.groups import store_evening
from tests.support.wire import eventually


def names(hosting):
    return [seat.name for seat in hosting.runner.room.seats]


async def test_a_page_from_another_release_loads_itself_again(party):
    assert (await party.join(party.host(), build="older")).picture == {"reload": True}


async def test_a_name_kept_from_another_table_takes_no_seat(party):
    page = await party.join(hosting := party.host(), table="last week's")
    assert page.picture["door"]["name"] == "Kitchen" and names(hosting) == ["North"]


async def test_names_are_checked_cleaned_and_numbered(party):
    hosting = party.host(seats=4)
    assert "at most 32" in (await party.join(hosting, "x" * 33)).picture["door"]["refusal"]
    assert "visible" in (await party.join(hosting, "\u202e ")).picture["door"]["refusal"]
    for name in ("\x1b[31mMai", "Mai"):
        await party.join(hosting, name)
    assert names(hosting) == ["North", "Mai", "Mai 2"]


async def test_a_private_table_tells_a_stranger_no_more_than_its_door(party):
    hosting = party.host(private=True, seats=3)
    assert hosting.phones.url.endswith(f"/#{hosting.code}")
    for changes in ({}, {"watch": True}, {"code": "-".join(["maple"] * 3)}, {"name": None}):
        page = await party.join(hosting, **changes)
        assert set(page.picture) == {"door"} and page.picture["door"]["private"]
        assert not {"North", hosting.code} & set("".join(page.heard).split('"'))
    page = await party.join(hosting, code=hosting.code.upper().replace("-", " "))
    assert page.picture["lobby"] and (await page.open()).picture["lobby"]


async def test_wrong_codes_use_up_the_same_tries_as_a_terminals(party):
    hosting = party.host(private=True)
    for _ in range(FREE_TRIES):
        assert (await party.join(hosting, code="maple-maple-maple")).picture["door"][
            "refusal"
        ] == "That is not this table's code."
    assert "Too many wrong codes" in (await party.join(hosting, code=hosting.code)).picture["door"]["refusal"]
    told = []
    await party.stage.join(hosting, code=hosting.code, tell=told.append)
    assert any("Too many wrong codes" in text for text in told)


@pytest.mark.parametrize("typed", ["maple maple maple", "tent torch violet", "maple"])
async def test_any_slip_in_the_code_has_the_page_ask_for_it_again(party, typed):
    door = (await party.join(party.host(private=True), code=typed)).picture["door"]
    assert door["refusal"] and door["cause"] == "code"


async def test_a_token_from_a_link_gets_no_new_seat(party):
    page = await party.join(hosting := party.host(), is_carried=True)
    assert page.picture["door"] and names(hosting) == ["North"]


async def test_the_newer_tab_has_the_seat_until_it_sleeps(party):
    older = await party.join(hosting := party.host(), opened=1)
    newer = party.page(hosting)
    newer.token = older.token
    await newer.open(opened=2)
    assert (await older.part("parting"))["next"] == "yield"
    assert set((await older.open(opened=1)).picture) == {"parting"}
    assert newer.picture["lobby"] and not newer.picture.get("parting")
    await newer.sleep()
    assert (await older.open(opened=1)).picture["lobby"] and names(hosting) == ["North", "Mai"]


async def test_only_the_host_gives_a_seat_back_and_only_to_the_phone_that_asked(party):
    hosting = party.host("thirteen", seats=2)
    forgotten = await party.join(hosting)
    hosting.start()
    hand = (await forgotten.part("board"))["hand"]
    await forgotten.sleep()

    fresh = await party.join(hosting, "mai")
    assert not fresh.picture["board"]["hand"]
    await hosting.host.notice("Another device says it is Mai's")
    assert "Another device" in (await party.join(hosting)).picture["door"]["refusal"]
    give, _ = offers_for(hosting.host.client, "Mai").seats
    hosting.host.session.send(give.message)

    await eventually(lambda: fresh.picture["board"]["hand"] == hand)
    assert not offers_for(hosting.host.client, "Mai").seats
    assert "another device" in (await forgotten.open()).picture["parting"]["text"]
    assert not (await forgotten.open()).picture["board"]["hand"]


async def test_someone_else_of_that_name_gets_their_own_seat(party):
    await (await party.join(hosting := party.host(seats=3))).sleep()
    other = await party.join(hosting)
    assert other.picture["door"]["question"]
    await other.open(is_namesake=False)
    assert names(hosting) == ["North", "Mai", "Mai 2"]


async def test_a_phone_that_was_removed_in_its_sleep_is_told_and_does_not_sit_down_again(party):
    page = await party.join(hosting := party.host())
    await page.sleep()
    hosting.host.session.send(Remove("Mai"))
    await eventually(lambda: names(hosting) == ["North"])
    assert (await page.open()).picture["parting"]["text"] == "The host removed you from the table."
    assert names(hosting) == ["North"]


async def test_a_queued_phone_whose_tab_was_closed_takes_nobodys_seat_and_is_next_once_it_is_back(party):
    hosting = party.host(seats=2)
    seated, closed = await party.join(hosting, "Lan"), await party.join(hosting, "Mai")
    await closed.sleep()
    await eventually(lambda: "Mai" not in hosting.runner.room.watchers)
    assert (hosting.runner.room.queue, names(hosting)) == (("Mai",), ["North", "Lan"])
    await seated.sleep()
    hosting.host.session.send(Remove("Lan"))
    assert names(hosting) == ["North"]
    await closed.open()
    assert names(hosting) == ["North", "Mai"]


async def test_a_phone_that_lost_its_token_takes_its_own_place_in_the_queue(party):
    hosting = party.host(seats=2, bots=1)
    await (await party.join(hosting, "Mai")).sleep()
    await party.join(hosting, "Lan")
    await (await party.join(hosting, "Mai")).open(is_namesake=True)
    assert (hosting.runner.room.queue, hosting.runner.room.watchers) == (("Mai", "Lan"), ("Lan", "Mai"))


async def test_a_lock_lets_back_only_the_phones_that_were_here(party):
    hosting = party.host(seats=4)
    mai = await party.join(hosting)
    hosting.host.session.send(Lock())
    await mai.sleep()
    for name, changes in (("Lan", {}), ("Lan", {"watch": True}), ("Mai", {}), ("Mai", {"is_namesake": True})):
        door = (await party.join(hosting, name, **changes)).picture["door"]
        assert "is locked" in door["refusal"] and not door["question"]
    assert (await mai.open()).picture["lobby"]


async def test_after_a_removal_the_qr_code_has_the_new_code(party):
    hosting = party.host(seats=4, private=True)
    old = hosting.code
    mai, pest = [await party.join(hosting, name, code=old) for name in ("Mai", "Pest")]
    hosting.host.session.send(Remove("Pest"))
    await pest.part("parting")
    assert hosting.phones.url.endswith(f"#{hosting.code}")
    assert "has changed tonight" in (await pest.open(code=old)).picture["door"]["refusal"]
    assert (await mai.open(code=old)).picture["lobby"]
    assert (await party.join(hosting, "Lan", code=hosting.code)).picture["lobby"]


async def test_a_phone_is_asked_about_each_regular_of_its_name_and_sees_all_time(party):
    store_evening(0, "Mai Lan", "Mai Lan")
    store_evening(1, "Lan Mai/another")
    page = await party.join(hosting := party.host(seats=3), "mai")
    assert page.picture["door"]["question"] == "Are you the Mai 2 who played on 19 May 2024?"
    await page.open(is_namesake=False)
    assert page.picture["door"]["question"] == "Are you the Mai who played on 12 May 2024?"
    await page.open(is_namesake=True)
    await page.send("show", sheet="standings")
    rows = [[cell[0][:2] for cell in row[1:4]] for row in (await page.part("sheet"))["blocks"][-1]["rows"]]
    assert names(hosting) == ["North", "mai"] and rows[0] == [["Mai", "accent"], ["2", "text"], ["2", "text"]]

    stranger = await party.join(hosting, "Lan")
    await stranger.open(is_namesake=False)
    assert names(hosting) == ["North", "mai", "Lan"]
    assert [row.tonight for row in hosting.host.client.standings.all_time] == ["mai", "", ""]


async def test_a_regular_is_not_named_to_a_phone_that_lacks_the_code(party):
    store_evening(0, "Mai Lan")
    page = await party.join(hosting := party.host(private=True), "Mai")
    await page.open(is_namesake=True)
    assert (page.picture["door"]["cause"], page.picture["door"]["question"], names(hosting)) == ("code", "", ["North"])
