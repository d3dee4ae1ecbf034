"""The host goes home, over real connections."""

import errno
import socket

import pytest

from jackhunt_net.addresses import Address
from jackhunt_tui.analysis.history import latest
from jackhunt_tui.errors import RecordError
from jackhunt_tui.live import runner
from jackhunt_tui.live.guest import session as guest
from jackhunt_tui.live.host import taking_back, taking_over
from jackhunt_tui.live.host.taking_over import Standby
from jackhunt_tui.store import files
from jackhunt_tui.store.journals import stored_evenings
from jackhunt_tui.table.protocol.client import Recorded
from jackhunt_tui.table.protocol.messages import (
    GiveSeat,
    HandOver,
    Listening,
    Notice,
    Said,
    Say,
    Start,
    Taken,
    TakeOver,
    Yours,
)
from tests.support.matches import each_game
from tests.support.stage import HOSTS_FOLDER, play_out
from tests.support.wire import eventually


@pytest.fixture(autouse=True)
def no_wait_to_take_back(monkeypatch):
    monkeypatch.setattr(taking_back, "GRANT_SECONDS", 0)
    monkeypatch.setattr(taking_back, "LISTEN_SECONDS", 0)


def statuses():
    return sorted(stored.evening.outline.status for stored in stored_evenings())


async def party_of_three(stage, game_id="thirteen", starts=True):
    hosting = stage.host(game_id, seats=3, owner="North", private=True)
    north = stage.seat(hosting.sit_down("North"))
    south, west = [await stage.join(hosting, name, code=hosting.code) for name in ("South", "West")]
    if starts:
        north.session.send(Start())
        await eventually(lambda: west.client.shown and south.client.shown)
    return hosting, north, south, west


async def hand(host, heir):
    host.session.send(HandOver(heir.client.names[0]))
    await eventually(lambda: heir.client.is_offered_the_table)
    heir.session.send(TakeOver(agreed=True))


@each_game
async def test_the_game_goes_on_at_the_guests_with_the_same_seats_position_and_code(stage, game_id):
    hosting, north, south, west = await party_of_three(stage, game_id)
    before = west.client.shown
    await hand(north, south)
    assert (await north.goodbye()).cause == "handed"
    assert (await west.notice("South hosts now")).endswith("Otter takes over from North.")
    assert not any("is back" in each.text for each in south.heard(Notice)) and not south.client.room.waiting
    assert (south.client.owner, south.session.hosting.code) == (True, hosting.code)
    assert (west.client.seats, west.client.room.seats[0].bot) == ([2], "normal")
    await play_out(south, west)
    match = west.client.record
    assert [match.game.view(state, 2) for _, state in match.steps()][before.turn - 1] == before.view
    assert latest(lambda summary: summary.resumable) is None  # the old host's record is not offered for a resume


async def test_after_a_game_the_lobby_and_the_standings_move_and_can_move_again(stage):
    _, north, south, west = await party_of_three(stage)
    await play_out(north, south, west)
    await hand(north, south)
    await west.notice("South hosts now")
    await hand(south, west)
    assert (await south.goodbye()).cause == "handed"
    assert (west.client.room.phase, west.client.player_names) == ("lobby", ["West"])
    assert sorted(player.name for player in west.client.standings.players) == ["North", "South", "West"]
    assert statuses() == ["handed", "handed", "open"]


async def test_the_old_hosts_seat_goes_to_whoever_waits(stage):
    hosting, north, south, _ = await party_of_three(stage)
    east = await stage.join(hosting, "East", code=hosting.code, queue=True)
    await hand(north, south)
    await eventually(lambda: east.client.seats == [0] and east.client.shown.view.seat == 0)


async def test_the_new_host_can_resume_after_a_crash(stage):
    _, north, south, west = await party_of_three(stage)
    await hand(north, south)
    await west.notice("South hosts now")
    await south.leave(goodbye=False)
    again = stage.seat(stage.resume(seated=True).sit_down("South"))
    assert again.client.seats == [1]
    await play_out(again, west)


async def test_only_the_host_offers_and_only_to_a_program_that_can_take_it(stage):
    hosting, north, south, west = await party_of_three(stage, starts=False)
    await stage.join(hosting, "Robot", code=hosting.code, bot="easy", watch=True)
    south.session.send(HandOver("West"))
    await south.notice("Only the host")
    north.session.send(HandOver("Robot"))
    await north.notice("Robot cannot take the table")
    north.session.send(HandOver("South"))
    west.session.send(TakeOver(agreed=True))
    await west.notice("not been offered to you")
    south.session.send(TakeOver(agreed=False))
    await north.notice("South does not take the table")


@pytest.mark.parametrize("fault", ["unreachable", "heir's disk", "host's disk"])
async def test_a_handover_that_fails_leaves_the_table_where_it_was(stage, monkeypatch, home, fault):
    _, north, south, west = await party_of_three(stage)

    def refuse(*args):
        raise OSError(errno.ENOSPC, "No space")

    target = {
        "unreachable": (runner.asyncio, "open_connection"),
        "heir's disk": (taking_over, "save_keys"),
        "host's disk": (files, "sync"),
    }
    with monkeypatch.context() as broken:
        broken.setattr(*target[fault], refuse)
        await hand(north, south)
        await west.notice("stays here")
    await eventually(lambda: not north.client.is_still and north.session.is_saved)
    assert statuses() == ["open"] and len(list(home.glob("games/*"))) == 1
    await play_out(north, south, west)


async def test_a_table_whose_heir_died_on_the_word_is_resumed_only_when_taken_back(stage, monkeypatch):
    _, north, south, west = await party_of_three(stage)
    take_over = guest.GuestSession._take_over

    def die_on_the_word(session, message):
        return session._connection.abort() if isinstance(message, Yours) else take_over(session, message)

    monkeypatch.setattr(guest.GuestSession, "_take_over", die_on_the_word)
    await hand(north, south)
    assert (await north.goodbye()).cause == "unconfirmed"
    await north.leave()
    with pytest.raises(RecordError, match="--take-back"):
        stage.resume(seated=True)
    given, unknown = await taking_back.take_back()
    assert "cannot know whether South" in unknown
    await play_out(stage.seat(stage.resume(seated=True, taken_back=given).sit_down("North")), south, west)


async def test_a_table_that_its_heir_does_host_is_not_taken_back(stage, monkeypatch):
    _, north, south, west = await party_of_three(stage)
    send = guest.GuestSession.send
    monkeypatch.setattr(guest.GuestSession, "send", lambda self, it: None if it == Taken() else send(self, it))
    await hand(north, south)
    assert (await north.goodbye()).cause == "unconfirmed"
    with pytest.raises(RecordError, match="South has that table open"):
        await taking_back.take_back()
    await play_out(south, west)


async def test_a_table_with_another_certificate_is_not_taken(stage, monkeypatch):
    _, north, south, _ = await party_of_three(stage)
    monkeypatch.setattr(guest, "Standby", lambda table, fingerprint: Standby(table, "0" * 64))
    await hand(north, south)
    await north.notice("is not this one")


async def test_a_guest_that_slept_through_the_word_does_not_wake_up_as_a_host(stage, monkeypatch, home):
    _, north, south, west = await party_of_three(stage)
    monkeypatch.setattr(taking_over, "GRANT_SECONDS", -1)
    await hand(north, south)
    await north.notice("came too late")
    assert len(statuses()) == len(list(home.glob("games/*"))) == 1
    await play_out(north, south, west)


async def test_a_port_that_is_open_and_silent_may_still_be_a_host(monkeypatch):
    monkeypatch.setattr(taking_back, "_DIAL_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as stopped:
        target = Address(*stopped.getsockname()), "0" * 64
        assert await taking_back._is_open_at(*target)
    assert not await taking_back._is_open_at(*target)


async def test_the_old_host_is_given_no_second_hand_of_the_deal(stage):
    hosting, north, south, west = await party_of_three(stage)
    await stage.join(hosting, "East", code=hosting.code, queue=True)
    await hand(north, south)
    await west.notice("South hosts now")
    await west.leave()
    back = await stage.join(south.session.hosting, "Another name", folder=HOSTS_FOLDER, code=hosting.code, queue=True)
    await south.notice("West left")
    south.session.send(GiveSeat("Another name", "West"))
    await south.notice("hand")
    assert back.client.seats == []


async def test_a_table_that_was_handed_on_again_is_found_and_not_taken_back(stage, monkeypatch):
    _, north, south, west = await party_of_three(stage)
    send = guest.GuestSession.send
    with monkeypatch.context() as lost:
        lost.setattr(guest.GuestSession, "send", lambda self, it: None if it == Taken() else send(self, it))
        await hand(north, south)
        assert (await north.goodbye()).cause == "unconfirmed"
    await west.notice("South hosts now")
    stage.announce()
    await hand(south, west)
    assert (await south.goodbye()).cause == "handed"
    await south.leave()
    monkeypatch.setattr(taking_back, "LISTEN_SECONDS", 3)
    with pytest.raises(RecordError, match="That table is open at"):
        await taking_back.take_back()


async def test_the_chat_and_a_record_that_is_owed_move_with_the_table(stage):
    _, north, south, west = await party_of_three(stage)
    await west.leave()
    await play_out(north, south)
    north.session.send(Say("See you"))
    await hand(north, south)
    await south.notice("South hosts now")
    await south.leave(goodbye=False)
    resumed = stage.resume(seated=True)
    back = await stage.join(resumed, "West")
    assert (await eventually(lambda: back.heard(Recorded)))[0].match.entries == north.heard(Recorded)[0].match.entries
    assert [said.text for said in back.heard(Said)] == ["See you"]


@pytest.mark.parametrize("has_journal", (True, False))
async def test_a_copy_from_before_the_handover_cannot_be_hosted(stage, home, tmp_path, has_journal):
    hosting, north, south, _ = await party_of_three(stage)
    [journal], copy = home.glob("evenings/*"), tmp_path / "copy.jsonl"
    copy.write_bytes(next(home.glob("games/*")).read_bytes())
    await hand(north, south)
    assert (await north.goodbye()).cause == "handed"
    if not has_journal:
        await hosting.close()  # Windows deletes no file that is open
        journal.unlink()
    with pytest.raises(RecordError, match="was handed to South"):
        stage.resume(copy, seated=True, port=0)


async def test_a_no_just_after_a_yes_leaves_one_host(stage):
    _, north, south, _ = await party_of_three(stage)
    send = south.session.send
    south.session.send = lambda it: (send(it), isinstance(it, Listening) and send(TakeOver(agreed=False)))
    await hand(north, south)
    await north.notice("stays here")  # for the no, or for the port that it closed, whichever the host meets first
    assert statuses() == ["open"] and not south.client.owner
