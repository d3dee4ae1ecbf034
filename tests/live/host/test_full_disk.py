"""What the disk refused is saved later, and a private table stays private meanwhile."""

import pytest

from jackhunt_tui.cli import main
from jackhunt_tui.errors import CodeNeeded, JackhuntError, RecordError
from jackhunt_tui.live.solo import open_solo
from jackhunt_tui.store import files, records, unsaved
from jackhunt_tui.store.journals import stored_evenings
from jackhunt_tui.store.records import load_record
from jackhunt_tui.store.settings import load_settings, save_setting
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.protocol.messages import InTurn, Notice, PlayUnsaved, Rejected, Remove, Start
from tests.support.matches import ONE_HAND, written
from tests.support.stage import INSTANT, play_out
from tests.support.wire import eventually


async def test_everything_is_saved_once_there_is_room_with_no_further_move(stage, home, full_disk):
    with full_disk():
        hosting = stage.host(bots=1, private=True)
        south = await stage.join(hosting, code=hosting.code)
        await south.notice("so the table stands still")
        assert south.client.shown is None
        assert not (hosting.runner.is_saved or south.session.is_saved)
    await eventually(lambda: all(list(home.glob(f"{folder}/*.json*")) for folder in ("tables", "games", "seats")))
    await eventually(lambda: south.client.may_move)
    assert hosting.runner.is_saved
    view = south.client.shown.view
    await south.leave(goodbye=False)
    await stage.crash(hosting)

    resumed = stage.resume()
    assert resumed.code == hosting.code
    back = await stage.join(resumed)
    assert (await eventually(lambda: back.client.shown)).view == view


async def test_games_that_ended_on_a_full_disk_are_saved_after_the_table_has_closed(stage, home, full_disk):
    with full_disk():
        hosting = stage.host(owner="North")
        north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting)
        north.session.send(PlayUnsaved())
        for number in (1, 2):
            north.session.send(Start())
            await eventually(lambda number=number: south.client.shown and south.client.shown.match == number)
            await play_out(north, south)
        await south.leave()
        await north.leave()
    assert unsaved.retry() == []
    assert [load_record(path).match.winner is not None for path in home.glob("games/*")] == [True] * 4
    assert not any(map(files.is_locked, home.glob("games/*"))) and len(next(stored_evenings()).evening.played) == 2


@pytest.mark.parametrize("typed", [False, True])
async def test_a_private_game_whose_code_is_lost_resumes_private_with_a_new_one(stage, home, tmp_path, typed):
    path = written(tmp_path / "typed.jsonl", ONE_HAND) if typed else None
    hosting = stage.resume(path, port=0, private=True) if typed else stage.host(bots=1, private=True)
    await (await stage.join(hosting, code=hosting.code)).leave(goodbye=False)
    await stage.crash(hosting)
    next(home.glob("tables/*")).unlink()

    resumed = stage.resume(path, port=0)
    await stage.seat(resumed.look_on()).notice("old code was lost")
    with pytest.raises(CodeNeeded):
        await stage.join(resumed, "Stranger")
    south = await stage.join(resumed, code=resumed.code)
    await eventually(lambda: south.client.seats == [1])


async def test_a_removed_player_does_not_get_the_hand_back_from_seats_that_were_not_saved(stage, full_disk):
    hosting = stage.host("thirteen", owner="North")
    north, _ = stage.seat(hosting.sit_down("North")), await stage.join(hosting)
    north.session.send(Start())
    with full_disk(appends_work=True):
        north.session.send(Remove("South"))
        await stage.crash(hosting)
        unsaved._saves.clear()  # as a kill would
    assert [seat.bot for seat in stage.resume(seated=True).runner.room.seats] == [None, "normal"]


async def test_a_game_that_is_not_on_disk_yet_is_not_resumed_from_an_earlier_move(stage, full_disk):
    hosting = stage.host(bots=1)
    south = await stage.join(hosting)
    await eventually(lambda: south.client.may_move)
    with full_disk():
        south.session.play("1 reversed")
        await eventually(lambda: not hosting.runner.is_saved)
        await stage.crash(hosting)
        with pytest.raises(RecordError, match="not on the disk yet"):
            stage.resume()


def test_settings_are_saved_as_the_program_ends(full_disk, capsys):
    missing = ["replay", "missing.jsonl"]
    with full_disk():
        for key, value in (("theme", "light"), ("bell", True)):
            with pytest.raises(JackhuntError, match="no space"):
                save_setting(key, value)
        main(missing)
        assert "settings.toml could not be saved" in capsys.readouterr().err
    main(missing)
    assert (load_settings().theme, load_settings().bell) == ("light", True)


@pytest.mark.parametrize("room", (4150, 5))
async def test_a_game_stops_before_its_record_is_past_what_can_be_read(stage, tmp_path, room):
    path = written(tmp_path / "long.jsonl", ONE_HAND.ljust(records.MAX_RECORD_BYTES - room) + "\n")
    hosting = stage.resume(path, seated=True, port=0, seed=1)
    north = stage.seat(hosting.sit_down("North"))
    for player in (north, await stage.join(hosting)):
        player.play()
    await eventually(lambda: north.client.room.phase == "lobby")
    loaded = load_record(path)
    assert (loaded.match.is_abandoned, loaded.notice) == (room > 20, None)


async def test_a_journal_that_a_full_disk_tore_is_resumed_while_it_is_still_full(stage, home, full_disk):
    await stage.crash(stage.host(owner="North"))
    journal = next(home.glob("evenings/*.jsonl"))
    written(journal, journal.read_bytes() + b'{"said":[{"na')
    with full_disk():
        assert [seat.name for seat in stage.resume(seated=True).runner.room.seats] == ["North"]


async def test_a_lobby_on_a_full_disk_warns_once_and_is_stored_when_there_is_room(stage, full_disk):
    with full_disk():
        hosting = stage.host(owner="North")
        north = stage.seat(hosting.sit_down("North"))
        await stage.join(hosting)
        await stage.join(hosting, "West", queue=True)
        await north.notice("West joined")
        assert sum("Nothing can be saved" in notice.text for notice in north.heard(Notice)) == 1
        assert not hosting.runner.is_saved
    assert hosting.runner.is_saved
    await stage.crash(hosting)
    assert stage.resume(seated=True).runner.room.queue == ("West",)


async def test_a_lobby_that_was_closed_on_a_full_disk_is_stored_later(stage, full_disk):
    with full_disk():
        await stage.host(owner="North").close()
    assert stage.resume(seated=True).runner.room.name == "Kitchen"


async def test_nobody_sees_a_move_that_the_disk_lacks_and_the_table_goes_on_by_itself(stage, home, full_disk):
    hosting = stage.host(bots=1)
    south = await stage.join(hosting)
    await eventually(lambda: south.client.may_move)
    turn = south.client.shown.turn
    with full_disk():
        south.play()
        await south.notice("no space left on device")
        await eventually(lambda: south.client.is_still)
        south.session.send(InTurn(1, turn, "1 reversed"))
        await south.notice("so your move was not played")
        assert (south.client.shown.turn, south.heard(Rejected)) == (turn, [])
    await south.notice("with nothing lost")
    await play_out(south)
    assert load_record(min(home.glob("games/*"), key=lambda path: len(path.name))).match.winner is not None


@pytest.mark.parametrize("waits", [True, False])
async def test_a_solo_game_waits_for_the_disk_unless_a_script_plays_it(stage, full_disk, waits):
    with full_disk():
        seats = with_bots([Seat("North")], ["easy"])
        north = stage.seat(open_solo(Setup(game="jack-hunt", capacity=2), seats, INSTANT, waits))
        assert north.client.is_still == waits
        await north.notice("stands still" if waits else "Play goes on")
        north.session.send(PlayUnsaved())
        await play_out(north)
