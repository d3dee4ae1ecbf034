import asyncio
from contextlib import suppress

import pytest

from jackhunt_net import server, tls
from jackhunt_net.client import dial
from jackhunt_net.errors import NetError, PortTaken
from jackhunt_net.server import listen
from tests.support.wire import has_second_loopback_address, serving


async def admit_after_a_word(connection, admit):
    await connection.receive()
    admit()
    while True:
        connection.send("in")
        await connection.receive()


async def is_in(connection):
    connection.send("hello")
    return await connection.receive() == "in"


async def is_shut(reader):
    with suppress(ConnectionError):
        await reader.read()
    return True


def test_a_taken_port_says_so():
    with listen("127.0.0.1", 0) as first, pytest.raises(PortTaken, match="is taken"):
        listen(*first.getsockname())


async def test_a_caller_who_does_not_get_in_within_the_handshake_time_is_dropped(monkeypatch):
    async with serving(admit_after_a_word) as address:
        monkeypatch.setattr(server, "HANDSHAKE_SECONDS", 0.3)
        while True:
            with suppress(NetError):  # a busy machine may need another try
                if await is_in(member := await dial([address], None)):
                    break
        reader, _before_tls = await asyncio.open_connection(*address)
        with pytest.raises(NetError):
            await (await dial([address], None)).receive()
        assert await is_shut(reader) and await is_in(member)
        await member.finish()


@pytest.mark.parametrize("limit", ["MAX_FROM_ONE_ADDRESS", "MAX_CONNECTIONS"])
async def test_junk_connections_give_way_and_members_do_not(monkeypatch, limit):
    monkeypatch.setattr(server, limit, 3)
    async with serving(admit_after_a_word) as address:
        junk = [await asyncio.open_connection(*address) for _ in range(10)]
        members = []
        for _ in range(3):
            members.append(await dial([address], None))
            assert await is_in(members[-1])
        with pytest.raises(NetError, match="too many connections"):
            await dial([address], None)
        assert all([await is_shut(reader) for reader, _ in junk])
        assert all([await is_in(member) for member in members])
        for _, writer in junk:
            writer.close()


@pytest.mark.skipif(not has_second_loopback_address(), reason="needs 127.0.0.2")
async def test_a_flood_from_one_address_does_not_push_out_a_slow_guest_from_another(monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 4)
    async with serving(admit_after_a_word) as address:
        slow = await dial([address], None)
        junk = [await asyncio.open_connection(*address, local_addr=("127.0.0.2", 0)) for _ in range(10)]
        assert await is_shut(junk[5][0]) and await is_in(slow)
        for _, writer in junk:
            writer.close()


async def test_what_is_not_tls_is_dropped_and_the_server_goes_on():
    async with serving(admit_after_a_word) as address:
        reader, writer = await asyncio.open_connection(*address)
        writer.write(b"GET / HTTP/1.1\r\n\r\n")
        assert await is_shut(reader)
        writer.close()
        assert await is_in(await dial([address], None))


def test_a_damaged_identity_is_refused_in_words():
    for read in (tls.server_context, tls.identity_fingerprint):
        with pytest.raises(NetError, match="certificate"):
            read("no certificate")
