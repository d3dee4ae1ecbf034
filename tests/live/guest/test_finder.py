import secrets
from contextlib import AsyncExitStack

import pytest

from jackhunt_net.addresses import LOOPBACK
from jackhunt_net.discovery import Announcer
from jackhunt_net.frames import pack
from jackhunt_tui.errors import JoinError
from jackhunt_tui.live.guest import finder as finder_module
from jackhunt_tui.live.guest.finder import Finder, locate
from jackhunt_tui.table.protocol.messages import Door
from tests.support.garbage import HOSTILE
from tests.support.stage import address_of, frames
from tests.support.wire import eventually, fingerprint, serving


@pytest.fixture
def name():
    """Other tests announce on loopback at the same time."""
    return f"St. Nguyễn {secrets.token_hex(4)}"


def listed(finder, address):
    return next((table for table in finder.tables if table.target.addresses[0] == address), None)


def answering(script):
    async def answer(connection, admit):
        await connection.receive()
        connection.send_frame(script)
        await connection.receive()

    return answer


async def test_a_table_is_listed_as_it_stands_and_dropped_when_it_dies_unannounced(stage, name):
    stage.announce()
    hosting = stage.host("thirteen", seats=4, bots=1, name=name, private=True)
    async with Finder() as finder:
        table = await eventually(lambda: listed(finder, address_of(hosting)))
        assert table.door == Door(1, name, "thirteen", 4, 1, "lobby", True)
        await hosting._server.close()
        await eventually(lambda: not listed(finder, address_of(hosting)))


async def test_a_table_is_found_by_name_and_namesakes_by_address(stage, name, monkeypatch):
    stage.announce()
    first = stage.host(name=name)
    target = await locate(name.upper(), print)
    assert (target.addresses, bool(target.fingerprint)) == ((address_of(first),), True)
    second = stage.host(name=name)
    named = finder_module._named
    monkeypatch.setattr(finder_module, "_named", lambda *args: found if len(found := named(*args)) == 2 else [])
    with pytest.raises(JoinError, match="Several tables") as refusal:
        await locate(name, print)
    assert first.addresses[0] in str(refusal.value) and second.addresses[0] in str(refusal.value)


async def test_a_table_that_is_not_there_gets_a_sentence(name, monkeypatch):
    monkeypatch.setattr(finder_module, "NAME_SECONDS", 0.1)
    with pytest.raises(JoinError, match=f'No table called "{name}" was found'):
        await locate(name, print)


async def test_a_seat_that_waits_is_listed_even_where_discovery_is_blocked(stage):
    hosting = stage.host(bots=1)
    await (await stage.join(hosting)).leave(goodbye=False)
    async with Finder() as finder:
        assert (await eventually(lambda: listed(finder, address_of(hosting)))).yours


async def test_what_is_announced_is_not_trusted():
    scripts = {
        "hostile": frames(Door(1, HOSTILE, HOSTILE, 2, 0, "lobby", False)),
        "garbled": b"\xff" * 9,
        "newer": pack({"type": "door", "protocol": 99}),
    }
    async with AsyncExitStack() as stack:
        addresses = {}
        for owner, script in scripts.items():
            addresses[owner] = await stack.enter_async_context(serving(answering(script), owner))
            stack.push_async_callback(Announcer(LOOPBACK, addresses[owner].port, fingerprint(owner), {}).close)
        finder = await stack.enter_async_context(Finder())
        door = (await eventually(lambda: finder.other_version and listed(finder, addresses["hostile"]))).door
        assert (door.name, door.game) == ("South", "South") and "version 99" in finder.problem
        assert not (listed(finder, addresses["garbled"]) or listed(finder, addresses["newer"]))
