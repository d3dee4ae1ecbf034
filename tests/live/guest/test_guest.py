import asyncio
from types import SimpleNamespace

import pytest

from jackhunt_net.frames import pack
from jackhunt_tui.errors import JackhuntError, JoinError
from jackhunt_tui.live.guest import handshake as guest_handshake
from jackhunt_tui.live.guest import session as guest
from jackhunt_tui.live.guest.finder import Target
from jackhunt_tui.table.protocol.client import LinkChanged
from jackhunt_tui.table.protocol.messages import Door, Goodbye, Position, RecordPart, Remove, Start, Welcome
from tests.support.garbage import HOSTILE, is_safe
from tests.support.matches import each_game
from tests.support.party import Party
from tests.support.stage import address_of, frames, play_out
from tests.support.wire import eventually, fingerprint, serving

DOOR = Door(1, "Kitchen", "jack-hunt", 2, 1, "lobby", False)
SEATED = frames(DOOR, Welcome(("South",), False), Party.playing()[0].room)


class Recital:
    """A host that sends fixed bytes, and notes what it hears."""

    def __init__(self, script):
        self.script, self.heard, self.calls = script, [], 0

    async def __call__(self, connection, admit):
        self.calls += 1
        connection.send_frame(self.script)
        while True:
            self.heard.append(await connection.receive())


@each_game
async def test_a_guest_who_drops_gets_back_by_themselves(stage, game_id):
    south = await stage.join(stage.host(game_id, bots=1))
    await eventually(lambda: south.client.may_move)
    before = south.client.shown.view
    south.session._connection.abort()
    await eventually(lambda: len(south.heard(LinkChanged)) == 3 and south.client.may_move)
    assert ([link.connected for link in south.heard(LinkChanged)], south.client.shown.view) == ([1, 0, 1], before)
    await play_out(south)


async def test_a_new_program_gets_a_dead_ones_seat_and_never_a_live_ones(stage):
    hosting = stage.host(seats=3, bots=1)
    first, second = await stage.join(hosting, insists=False), await stage.join(hosting, insists=False)
    assert (first.client.names, second.client.names) == (("South",), ("South 2",))
    await second.leave(goodbye=False)
    third = await stage.join(hosting, insists=False)
    assert (third.client.seats, first.client.connected) == (second.client.seats, True)


async def test_the_token_is_shown_only_to_the_certificate_that_it_was_made_for(stage, home):
    hosting = stage.host(bots=1)
    south, address = await stage.join(hosting), address_of(hosting)
    token, impostor = south.session._handshake.held.ticket.token, Recital(SEATED)
    await stage.crash(hosting)
    async with serving(impostor, "impostor", address.port):
        await eventually(lambda: impostor.calls >= 2)
        assert (impostor.heard, south.client.connected) == ([], False)
        await south.leave(goodbye=False)
        await stage.join(address)
        await eventually(lambda: len(impostor.heard) == 2)
    assert impostor.heard[1]["token"] != token


async def test_an_announced_certificate_is_pinned_from_the_first_call(stage):
    with pytest.raises(JoinError, match="does not have that table's certificate"):
        await stage.join(Target((address_of(stage.host()),), fingerprint("impostor")))


async def test_a_guest_waits_minutes_for_a_host_that_vanished_and_keeps_the_ticket(stage, home, monkeypatch):
    assert guest.RECONNECT_SECONDS >= 120
    monkeypatch.setattr(guest, "RECONNECT_SECONDS", 0.3)
    hosting = stage.host(bots=1)
    south = await stage.join(hosting)
    await eventually(lambda: south.client.shown)
    await stage.crash(hosting)
    assert "has not come back" in (await south.goodbye()).reason
    await south.leave()
    assert (await stage.join(stage.resume(port=0))).client.seats == [1]


async def test_a_removed_guest_does_not_come_back(stage, home):
    hosting = stage.host(owner="North")
    north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting)
    north.session.send(Start())
    north.session.send(Remove("South"))
    assert (await south.goodbye()).cause == "removed"
    assert list(home.glob("seats/*")) == []


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        (pack({"type": "door", "protocol": 2}), "protocol version 2 and the guest version 1"),
        (pack({"type": "door", "protocol": 1}), "malformed"),
        (pack("hello"), "no type"),
        (b"HTTP/1.1 400 Bad Request\r\n", "past the limit"),
        (frames(Goodbye("closed", HOSTILE)), "^South$"),
        (frames(DOOR, Goodbye("closed", "\x00")), "gave no reason"),
        (frames(DOOR, DOOR), "welcome message was due"),
        (frames(DOOR, Welcome(("South",), False), Position(1, 1, {})), "before the game had started"),
        (frames(DOOR, Welcome(("South",), False)) + b"\0\0\0\1\xc1", "not valid msgpack"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_garbage_at_the_door_gets_a_sentence(stage, script, reason):
    async with serving(Recital(script)) as address:
        with pytest.raises(JackhuntError, match=reason):
            await stage.join(address)


@pytest.mark.parametrize("script", [frames(DOOR), frames(DOOR, Welcome(("South",), False))], ids=["door", "welcome"])
async def test_a_host_that_stops_halfway_does_not_hang_the_guest(stage, monkeypatch, script):
    for module in (guest_handshake, guest):
        monkeypatch.setattr(module, "HANDSHAKE_SECONDS", 0.1)
    async with serving(Recital(script)) as address:
        with pytest.raises(JoinError, match="did not answer in time"):
            await stage.join(address)


@pytest.mark.parametrize(
    "garbage",
    [frames(Position(1, 1, {"seat": HOSTILE})), frames(RecordPart(HOSTILE, True)), b"\xff" * 4, pack(None)],
    ids=["position", "record", "frame", "message"],
)
async def test_garbage_at_the_table_ends_the_visit_with_a_sentence(stage, garbage):
    async with serving(Recital(SEATED + garbage)) as address:
        reason = (await (await stage.join(address)).goodbye()).reason
    assert "makes no sense" in reason and is_safe(reason)


async def test_a_host_that_floods_a_slow_screen_is_made_to_wait(monkeypatch):
    waits = []

    def wait(seconds):
        waits.append(seconds)
        return asyncio.sleep(0)

    monkeypatch.setattr(guest, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": wait}))
    flood = Recital(SEATED + pack({"type": "notice", "text": "x" * 100}) * 3000 + frames(Goodbye("closed", "Bye.")))
    async with serving(flood) as address:
        session = await guest.join_table(Target((address,), None), guest_handshake.JoinOptions("South"), print)
        await eventually(lambda: len(waits) > 100)
        assert session.events.qsize() == 501
        while not isinstance(await session.events.get(), Goodbye):
            pass
        await session.close()
