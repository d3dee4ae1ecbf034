"""An evening whose files are closed, damaged or deleted keeps its score, and shows nobody another's hand."""

import codecs

import pytest

from jackhunt_tui.errors import RecordError
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import Answer, Notice, Stand, Start
from tests.support.matches import written
from tests.support.stage import play_out
from tests.support.wire import eventually

SPOILERS = {
    "deleted": lambda path: path.unlink(),
    "garbage": lambda path: written(path, b"\x00garbage{"),
    "emptied": lambda path: written(path, b""),
    "a line spoiled": lambda path: written(
        path, path.read_bytes().replace(b'"people"', b'"people', 1).replace(b"-----B", b"")
    ),
}


async def second_game(stage):
    hosting = stage.host("thirteen", seats=3, owner="North")
    north = stage.seat(hosting.sit_down("North"))
    guests = [await stage.join(hosting, name) for name in ("South", "West")]
    north.session.send(Start())
    await play_out(north, *guests)
    for player in (north, *guests):
        player.stop()
    north.session.send(Start())
    await eventually(lambda: all(guest.client.shown.match == 2 for guest in guests))
    for player in (*guests, north):
        await player.leave(goodbye=False)
    return north.client.standings


def hands(player):
    return {shown.view.seat for shown in player.heard(Shown)} - {None}


@pytest.mark.parametrize("how", SPOILERS)
@pytest.mark.parametrize("folders", [["tables"], ["evenings"], ["tables", "evenings"]], ids="+".join)
async def test_without_its_tokens_a_game_goes_on_by_the_hosts_word_and_nothing_is_written_over(
    stage, home, how, folders
):
    standings = await second_game(stage)
    paths = [next(home.glob(f"{folder}/*.json*")) for folder in folders]
    for path in paths:
        SPOILERS[how](path)
    spoiled = [path.read_bytes() for path in paths if path.exists()]

    resumed = stage.resume(seated=True, port=0)
    north = stage.seat(resumed.sit_down("North"))
    stranger, west = [await stage.join(resumed, name, queue=True) for name in ("Stranger", "West")]
    await eventually(lambda: stranger.client.shown and west.client.shown)
    assert (hands(north), hands(stranger), hands(west)) == ({0}, set(), set())
    north.session.send(Answer("West", True))
    await eventually(lambda: hands(west) == {2})
    kept = [path.read_bytes() for path in home.rglob("*") if path.is_file()]
    assert all(content in kept for content in spoiled)
    assert any("set aside" in each.text for each in north.heard(Notice)) == bool(spoiled)
    assert north.client.standings.players == standings.players


async def test_a_host_who_had_no_seat_is_shown_no_hand_from_a_record_alone(stage, home):
    hosting = stage.host("thirteen", seats=3, owner="North")
    north = stage.seat(hosting.sit_down("North"))
    north.session.send(Stand())
    guests = [await stage.join(hosting, name) for name in ("South", "West")]
    north.session.send(Start())
    for player in (*guests, north):
        await player.leave(goodbye=False)
    for path in (*home.glob("tables/*"), *home.glob("evenings/*")):
        path.unlink()
    north = stage.seat(stage.resume(seated=True).sit_down("South"))
    assert (await eventually(lambda: north.client.shown)).view.seat is None


async def test_a_journal_that_was_cut_short_goes_on_from_the_record_and_a_copy_is_kept(stage, home):
    await second_game(stage)
    [journal] = home.glob("evenings/*")
    cut = journal.read_bytes()[:-20]
    written(journal, cut)
    north = stage.seat(stage.resume(seated=True).sit_down("North"))
    assert (await eventually(lambda: north.client.shown)).match == 2 and len(north.client.standings.games) == 1
    assert journal.with_suffix(".damaged").read_bytes() == cut


async def test_a_byte_order_mark_and_windows_line_ends_are_no_damage(stage, home):
    standings = await second_game(stage)
    for path in (*home.glob("tables/*"), *home.glob("evenings/*"), *home.glob("seats/*.json"), home / "key.json"):
        written(path, codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    west = await stage.join(stage.resume(seated=True), "West")
    assert (west.client.seats, west.client.standings, list(home.rglob("*.damaged"))) == ([2], standings, [])


async def test_an_evening_whose_game_in_play_was_deleted_opens_in_its_lobby_with_its_standings(stage, home):
    standings = await second_game(stage)
    max(home.glob("games/*"), key=lambda path: path.stat().st_mtime_ns).unlink()
    north = stage.seat(stage.resume(seated=True).sit_down("North"))
    assert (north.client.room.phase, north.client.standings) == ("lobby", standings)
    await north.notice("record of the game in play is lost")


async def test_an_evening_that_was_closed_opens_again_with_its_standings_and_knows_its_guests(stage):
    hosting = stage.host(owner="North", private=True)
    for games in (1, 2):
        north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting, code=hosting.code)
        north.session.send(Start())
        await play_out(north, south)
        await north.leave()
        await south.leave()
        assert [(row.name in ("North", "South"), row.played) for row in north.client.standings.players] == [
            (True, games)
        ] * 2
        hosting = stage.resume(seated=True)


async def test_a_headless_table_that_has_played_its_game_stays_finished(stage, home):
    hosting = stage.host(bots=1)
    await play_out(await stage.join(hosting))
    await hosting.close()
    with pytest.raises(RecordError, match="no unfinished hosted game"):
        stage.resume()
    with pytest.raises(RecordError, match="is over"):
        stage.resume(min(home.glob("games/*"), key=lambda path: len(path.name)))


async def test_a_copy_of_a_running_game_is_not_hosted_beside_it(stage, home, tmp_path):
    hosting = stage.host(bots=1)
    await stage.join(hosting)
    with pytest.raises(RecordError, match="another jackhunt"):
        stage.resume(written(tmp_path / "copy.jsonl", next(home.glob("games/*")).read_bytes()), port=0)


async def test_a_damaged_ticket_is_set_aside_and_its_guest_is_told(stage, home):
    hosting, told = stage.host(bots=1), []
    written(home / "seats" / "1.json", "{")
    await stage.join(hosting, tell=told.append)
    assert "1.json is damaged" in told[0] and (home / "seats" / "1.damaged").read_text() == "{"


@pytest.mark.parametrize("how", ("deleted", "a result spoiled"))
async def test_games_that_the_journal_lost_are_counted_again_from_their_records(stage, home, how):
    standings = await second_game(stage)
    journal = next(home.glob("evenings/*.jsonl"))
    journal.unlink() if how == "deleted" else written(journal, journal.read_bytes().replace(b'"played"', b'"played'))
    north = stage.seat(stage.resume(seated=True, port=0).sit_down("North"))
    assert north.client.standings.players == standings.players and await north.notice("counted again")


async def test_a_terminal_on_another_computer_gets_an_absent_players_seat_only_by_the_hosts_word(stage, home):
    await second_game(stage)
    for ticket in home.glob("seats/*"):
        ticket.unlink()
    resumed = stage.resume(seated=True, port=0)
    north = stage.seat(resumed.sit_down("North"))
    borrowed = await stage.join(resumed, "West", folder="borrowed", queue=True)
    await eventually(lambda: borrowed.client.shown)
    assert (north.client.room.claiming, hands(borrowed)) == (("West",), set())
    north.session.send(Answer("West", True))
    await eventually(lambda: hands(borrowed) == {2})
