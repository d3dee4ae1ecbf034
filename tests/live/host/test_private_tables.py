import asyncio

import pytest

from jackhunt_net import tls
from jackhunt_net.client import dial
from jackhunt_net.codes import Proof
from jackhunt_net.connection import FramedConnection
from jackhunt_tui.errors import CodeNeeded, JoinError
from jackhunt_tui.live.host import handshake as host_handshake
from jackhunt_tui.live.host import hosting
from jackhunt_tui.table.protocol.client import LinkChanged
from jackhunt_tui.table.protocol.messages import Confirm, Door, Goodbye, Knock, Share, to_wire
from tests.support.stage import address_of, frames, play_out
from tests.support.wire import eventually, fingerprint, has_second_loopback_address, serving

CODE, WRONG = "maple-tiger-boat", "maple-tiger-book"


@pytest.fixture
def table(stage, monkeypatch):
    monkeypatch.setattr(hosting, "new_code", lambda: CODE)
    monkeypatch.setattr(host_handshake, "SECONDS_A_TRY", 3600)
    monkeypatch.setattr(host_handshake, "FREE_TRIES", 2)
    return lambda **options: stage.host(private=True, **options)


async def guess_wrong(stage, private):
    caller = await stage.knock(private)
    caller.send(Share(Proof("guest", WRONG, "").share), Confirm(bytes(32)))
    goodbye = await caller.until(Goodbye)
    assert b"confirm" not in caller.received  # it would let the guess be checked at leisure
    return goodbye


async def test_the_code_lets_players_and_spectators_in_and_never_travels(stage, table, monkeypatch):
    sent, send_frame = [], FramedConnection.send_frame
    monkeypatch.setattr(
        FramedConnection, "send_frame", lambda self, frame: (sent.append(frame), send_frame(self, frame))
    )
    private = table(seats=3, bots=1)
    await stage.join(private, "West", code=CODE, watch=True)
    await play_out(*[await stage.join(private, name, code="Maple tiger BOAT") for name in ("North", "South")])
    assert sent and not any(word in frame.lower() for frame in sent for word in (b"maple", b"tiger"))


@pytest.mark.parametrize("watch", [False, True])
@pytest.mark.parametrize(("code", "reason"), [(None, "is private"), (WRONG, "not this table's"), ("1", "three words")])
async def test_without_it_nobody_gets_in(stage, table, home, code, reason, watch):
    private = table()
    with pytest.raises(CodeNeeded, match=reason):
        await stage.join(private, code=code, watch=watch)
    assert (private.runner.room.seats, private.runner.room.watchers, list(home.glob("seats/*"))) == ((), (), [])


async def test_wrong_tries_run_out_but_knocks_spend_none_and_a_token_needs_none(stage, table):
    private = table(bots=1)
    for _ in range(5):
        await stage.knock(private)
    south = await stage.join(private, code=CODE)
    refusals = [await guess_wrong(stage, private) for _ in range(3)]
    assert [(refusal.cause, bool(refusal.retry)) for refusal in refusals] == [("code", 0), ("code", 0), ("tries", 1)]
    await south.leave(goodbye=False)
    assert (await stage.join(private)).client.seats == [1]


@pytest.mark.skipif(not has_second_loopback_address(), reason="needs 127.0.0.2")
async def test_a_stranger_uses_up_only_their_own_tries(stage, table):
    private, answers = table(), []
    for _ in range(3):
        reader, writer = await asyncio.open_connection(
            *address_of(private), local_addr=("127.0.0.2", 0), ssl=tls.client_context(), server_hostname=""
        )
        writer.write(frames(Knock(1), Share(b"junk")))
        answers.append(await reader.read())
        writer.close()
    assert b"Too many wrong codes" in answers[-1]
    assert (await stage.join(private, code=CODE, tell=pytest.fail)).client.connected


async def test_a_guest_who_shares_the_strangers_address_waits_and_gets_in(stage, table, monkeypatch):
    monkeypatch.setattr(host_handshake, "SECONDS_A_TRY", 1.0)
    private = table()
    for _ in range(3):
        await guess_wrong(stage, private)
    assert (await stage.join(private, code=CODE)).client.connected


async def test_a_spectator_who_drops_proves_the_code_again(stage, table):
    west = await stage.join(table(), "West", code=CODE, watch=True)
    private_room = west.client.room
    west.session._connection.abort()
    await eventually(lambda: len(west.heard(LinkChanged)) == 3)
    assert west.client.connected and west.client.room == private_room


async def test_a_relay_with_its_own_certificate_learns_nothing_and_gets_nobody_in(stage, table):
    private, overheard = table(), []

    async def relay(guest, admit):
        host = await dial([address_of(private)], None)
        while True:
            overheard.append(await guest.receive())
            host.send(overheard[-1])
            guest.send(await host.receive())

    async with serving(relay, "impostor") as address:
        with pytest.raises(CodeNeeded):
            await stage.join(address, code=CODE)
    assert [message["type"] for message in overheard] == ["knock", "share", "confirm"]


async def test_a_table_must_prove_the_code_too(stage):
    async def bluff(guest, admit):
        share = Share(Proof("host", WRONG, fingerprint()).share)
        for reply in (Door(1, "Kitchen", "jack-hunt", 2, 0, "lobby", True), share, Confirm(bytes(32))):
            await guest.receive()
            guest.send(to_wire(reply))

    async with serving(bluff) as address:
        with pytest.raises(JoinError, match="does not know the code"):
            await stage.join(address, code=CODE)
    with pytest.raises(JoinError, match="has no code"):
        await stage.join(stage.host(), code=CODE)


@pytest.mark.parametrize(
    ("code", "key"),
    [
        (WRONG, "That is not this table's code."),
        (None, "This table is private. Ask the host for its code, and give it with --code."),
        ("maple-tiger-zzz", "Word {place} of the code is not one that codes use. Check its spelling with the host."),
    ],
)
async def test_a_refusal_keeps_its_key_from_each_step_of_the_handshake(stage, table, code, key):
    with pytest.raises(CodeNeeded) as refused:
        await stage.join(table(), code=code)
    assert refused.value.sentence.key == key
