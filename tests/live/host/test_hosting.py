import errno
import json
import os
import stat
import sys

import pytest

from jackhunt_net.connection import FramedConnection
from jackhunt_net.errors import ConnectionLost, NetError
from jackhunt_net.frames import PREFIX_BYTES, pack, unpack
from jackhunt_net.server import listen
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.host import hosting as hosting_module
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.protocol.messages import (
    Goodbye,
    Hello,
    Knock,
    PlayUnsaved,
    Said,
    Say,
    Start,
    Welcome,
    from_wire,
)
from tests.support.matches import each_game, written
from tests.support.stage import address_of, frames, play_out
from tests.support.wire import eventually


@each_game
async def test_every_player_ends_with_the_whole_record_of_each_game(stage, home, game_id):
    hosting = stage.host(game_id, seats=3, bots=1, owner="North")
    north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting)
    await stage.join(hosting, "West", watch=True)
    games = []
    for number in (1, 2):
        north.session.send(Start())
        await eventually(lambda number=number: south.client.shown and south.client.shown.match == number)
        await play_out(north, south)
        games.append(hosting.runner.evening.match.entries)
    stored = [load_record(path).match for path in home.glob("games/*")]
    found = [(games.index(match.entries), match.header.about.mode, match.header.about.you) for match in stored]
    assert sorted(found) == [(0, "guest", (2,)), (0, "host", (0,)), (1, "guest", (2,)), (1, "host", (0,))]


async def test_a_move_is_synced_before_anyone_is_told(stage, home, monkeypatch):
    synced, told = [0], []
    send_frame = FramedConnection.send_frame

    def sync(handle):
        synced[0] = max((path.read_text().count("\n") - 1 for path in home.glob("games/*.jsonl")), default=0)

    def send(connection, frame):
        if b"\xa8position" in frame:
            told.append((from_wire(unpack(frame[PREFIX_BYTES:])).turn, synced[0]))
        send_frame(connection, frame)

    monkeypatch.setattr("jackhunt_tui.store.files.sync", sync)
    monkeypatch.setattr(FramedConnection, "send_frame", send)
    await play_out(await stage.join(stage.host(bots=1)))
    assert told and all(turn <= on_disk for turn, on_disk in told)


async def test_with_nowhere_to_write_both_sides_are_warned_and_the_host_may_play_on(stage, home):
    written(home, "a file where the folder should be")
    hosting, told = stage.host(owner="North"), []
    north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting, tell=told.append)
    north.session.send(Start())
    await south.notice("so the table stands still")
    north.session.send(PlayUnsaved())
    await play_out(north, south)
    assert "Your seat could not be saved" in told[0]
    assert await north.notice("Nothing can be saved") and await south.notice("record could not be saved")
    assert await south.notice("Play goes on, although")


async def test_secrets_are_only_in_private_files_and_only_while_they_are_needed(stage, home, caplog):
    caplog.set_level("DEBUG")
    hosting = stage.host(bots=1, private=True)
    south = await stage.join(hosting, code=hosting.code)
    [table], [ticket] = home.glob("tables/*.json"), home.glob("seats/*.json")
    token, keys = json.loads(ticket.read_text())["token"], json.loads(table.read_text())["keys"]
    assert token not in table.read_text() and hosting.code not in ticket.read_text()
    if sys.platform != "win32":
        modes = [stat.S_IMODE(path.stat().st_mode) for path in (table, ticket, table.parent, ticket.parent)]
        assert modes == [0o600, 0o600, 0o700, 0o700]
    await play_out(south)
    await south.leave()
    await hosting.close()
    left = caplog.text + "".join(path.read_text() for path in home.rglob("*") if path.is_file())
    assert '"move"' in left
    assert not any(secret in left for secret in (token, keys["identity"][40:80], hosting.code, "PRIVATE KEY"))


@pytest.mark.parametrize(
    ("junk", "cause"),
    [
        (pack({"type": "knock", "protocol": 2, "in a shape": "of its own"}), "version"),
        (frames(Hello("South", "ab" * 16)), "protocol"),
        (frames(Knock(1), Say("before hello")), "protocol"),
        (frames(Knock(1)) + pack({"type": "hello", "name": 13}), "protocol"),
        (frames(Knock(1), Hello("West", "ab" * 16, watch=True)) + pack([1, 2]), "protocol"),
        (frames(Knock(1)) + b"\xff\xff\xff\xff", "protocol"),
        (frames(Knock(1), Hello("West", "ab" * 16, watch=True), *[Say("flood")] * 600), "flood"),
    ],
    ids=["version", "no knock", "no hello", "bad hello", "no type", "large frame", "flood"],
)
async def test_a_caller_who_breaks_the_protocol_is_told_why_and_the_game_goes_on(stage, junk, cause):
    hosting = stage.host(bots=1)
    south, caller = await stage.join(hosting), await stage.dial(hosting)
    caller.connection.send_frame(junk)
    assert (await caller.until(Goodbye)).cause == cause
    with pytest.raises(ConnectionLost):
        await caller.until(Welcome)
    await play_out(south)
    assert hosting.runner.room.watchers == ()


async def test_messages_from_all_sides_in_one_instant_all_count(stage):
    hosting = stage.host(seats=4)
    guests = [await stage.join(hosting, name) for name in ("North", "South", "West")]
    for guest in guests * 2:
        guest.session.send(Say("now"))
    assert await eventually(lambda: all(len(guest.heard(Said)) == 6 for guest in guests))


async def test_a_taken_port_is_refused_if_it_was_asked_for_and_else_avoided(stage, monkeypatch):
    taken = address_of(stage.host()).port
    with pytest.raises(JackhuntError, match=f"Port {taken} is taken"):
        stage.host(port=taken)
    monkeypatch.setattr(hosting_module, "DEFAULT_PORT", taken)
    assert address_of(stage.host(port=None)).port != taken


async def test_a_default_port_that_the_system_forbids_is_avoided_too(stage, monkeypatch):
    def listen_elsewhere(interface, port):
        if port:
            raise NetError(os.strerror(errno.EACCES))
        return listen(interface, port)

    monkeypatch.setattr(hosting_module, "listen", listen_elsewhere)
    assert (await stage.join(stage.host(port=None))).client.connected
