import os

import pytest

from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.guest import session as guest
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.protocol.client import LinkChanged
from jackhunt_tui.table.protocol.messages import Reopen, Start
from tests.support.matches import ONE_HAND, each_game, played, written
from tests.support.stage import address_of, play_out
from tests.support.wire import dead_address, eventually


@each_game
async def test_guests_rejoin_a_resumed_table_by_themselves(stage, home, game_id):
    hosting = stage.host(game_id, bots=1, private=True, timer=600)
    south = await stage.join(hosting, code=hosting.code)
    await eventually(lambda: south.client.may_move)
    before, terms = south.client.shown.view, south.client.room
    await stage.crash(hosting)
    await eventually(lambda: not south.client.connected)
    assert not south.session.play("anything")
    [record] = home.glob("games/*")
    written(record, record.read_bytes() + b'{"seat": 1, "mo')

    resumed = stage.resume()
    await eventually(lambda: south.client.may_move)
    assert (south.client.shown.view, south.client.room, resumed.code) == (before, terms, hosting.code)
    await play_out(south)
    assert load_record(record).match.entries == south.client.record.entries


async def test_guests_find_a_table_that_is_resumed_on_another_port(stage):
    hosting = stage.host(bots=1)
    south = await stage.join(hosting)
    with dead_address() as spare:
        await stage.crash(hosting)
    stage.announce()
    assert address_of(stage.resume(port=spare.port)) != address_of(hosting)
    await eventually(lambda: len(south.heard(LinkChanged)) == 3)
    await play_out(south)


async def test_a_host_killed_after_the_last_move_still_hands_out_the_record(stage, home):
    hosting = stage.host(owner="North")
    north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting)
    north.session.send(Start())
    await eventually(lambda: south.client.shown)
    await south.leave()
    await play_out(north)
    await north.leave(goodbye=False)

    resumed = stage.resume(seated=True)
    assert stage.seat(resumed.sit_down("North")).client.seats == [0]
    back = await stage.join(resumed)
    assert (await eventually(lambda: back.client.record)).entries == north.client.record.entries


async def test_a_host_killed_in_the_lobby_between_games_resumes_there_with_the_standings(stage):
    hosting = stage.host(owner="North")
    north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting)
    north.session.send(Start())
    await play_out(north, south)
    north.session.send(Reopen())
    await eventually(lambda: south.client.room.phase == "lobby")
    await stage.crash(hosting)

    north = stage.seat(stage.resume(seated=True).sit_down("North"))
    await eventually(lambda: len(south.heard(LinkChanged)) == 3)
    assert (north.client.room.phase, north.client.standings) == ("lobby", south.client.standings)
    north.session.send(Start())
    await play_out(north, south)
    assert [player.played for player in north.client.standings.players] == [2, 2]


async def test_the_first_lobby_resumes_with_its_queue(stage, home):
    hosting = stage.host(owner="North", private=True)
    stage.seat(hosting.sit_down("North"))
    await stage.join(hosting, code=hosting.code)
    west = await stage.join(hosting, "West", code=hosting.code, queue=True)
    before = hosting.runner.room
    with pytest.raises(RecordError, match="Kitchen is open in another jackhunt"):
        stage.resume()
    await stage.crash(hosting)
    await west.leave(goodbye=False)

    resumed = stage.resume(seated=True)
    north = stage.seat(resumed.sit_down("North"))
    assert (await stage.join(resumed, "West")).client.is_queued
    await eventually(lambda: north.client.room.seats == before.seats)
    assert (north.client.room.queue, resumed.code) == (("West",), hosting.code)


async def test_typed_records_can_be_hosted_and_each_guest_keeps_a_copy_of_each(stage, tmp_path, home):
    for number in (1, 2):
        hosting = stage.resume(written(tmp_path / f"{number}.jsonl", ONE_HAND), port=0, seed=number)
        south, north = await stage.join(hosting, "South"), await stage.join(hosting, "Another")
        assert (south.client.seats, north.client.seats) == ([1], [0])
        await play_out(north, south)
    copies = [load_record(path).match for path in home.glob("games/*")]
    assert len(copies) == 4 and all(copy.header.about.started for copy in copies)


async def test_what_cannot_be_resumed_says_why(stage, tmp_path):
    with pytest.raises(RecordError, match="no unfinished hosted game"):
        stage.resume()
    with pytest.raises(RecordError, match="is over"):
        stage.resume(written(tmp_path / "over.jsonl", played("jack-hunt")))
    running = written(tmp_path / "running.jsonl", ONE_HAND)
    stage.resume(running, port=0)
    with pytest.raises(RecordError, match="another jackhunt"):
        stage.resume(running, port=0)


async def test_a_second_resume_says_that_the_latest_game_is_in_use_and_opens_no_older_one(stage):
    for _ in range(2):
        hosting = stage.host(bots=1)
        await (await stage.join(hosting)).leave(goodbye=False)
        await stage.crash(hosting)
    stage.resume()
    with pytest.raises(RecordError, match="is open in another jackhunt"):
        stage.resume()


async def test_a_guest_at_the_keyboard_waits_for_a_host_who_left_for_as_long_as_it_takes(stage, monkeypatch):
    monkeypatch.setattr(guest, "RECONNECT_SECONDS", 0)
    hosting = stage.host(bots=1)
    south = await stage.join(hosting)
    south.session.is_attended = True
    await eventually(lambda: south.client.may_move)
    await hosting.close()
    assert south.session.awaits_host(await south.goodbye())
    stage.resume()
    await play_out(south)


async def test_a_bot_that_raises_does_not_stop_the_game(stage, monkeypatch):
    game = game_named("jack-hunt")
    choose = game.choose
    monkeypatch.setattr(game, "choose", lambda bot, *rest: {}[7] if bot == "easy" else choose(bot, *rest))
    hosting = stage.host(owner="North", bots=1)
    north = stage.seat(hosting.sit_down("North"))
    north.session.send(Start())
    await play_out(north)
    await north.notice("The easy bot failed (KeyError: 7)")


async def test_a_damaged_newest_game_is_named_when_an_older_one_is_resumed(stage, home):
    hosting = stage.host(bots=1)
    await (await stage.join(hosting)).leave(goodbye=False)
    await stage.crash(hosting)
    os.utime(written(home / "games" / "newer.jsonl", ONE_HAND.strip() + ","), (2**31, 2**31))
    assert "newer.jsonl, line 4" in await stage.seat(stage.resume().look_on()).notice("passed over")


async def test_a_guest_is_told_when_the_game_goes_back_to_an_earlier_move(stage, home):
    hosting = stage.host(bots=1)
    south = await stage.join(hosting)
    await eventually(lambda: south.client.may_move)
    [record] = home.glob("games/*")
    saved, turn = record.read_bytes(), south.client.shown.turn
    south.session.play("1 reversed")
    await eventually(lambda: south.client.shown.turn > turn)
    await stage.crash(hosting)
    written(record, saved)
    stage.resume()
    await south.notice("goes on from an earlier one")
