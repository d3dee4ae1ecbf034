"""What the web server gives to whom, and its limits."""

import asyncio
import gzip
import re
import socket

import aiohttp
import pytest

from jackhunt_net import server
from jackhunt_tui.live.host import phones as phones_module
from jackhunt_tui.present.room.touch import WRONG_ADDRESS
from jackhunt_tui.web import page_link
from jackhunt_tui.web.files import site
from tests.support.wire import eventually


async def raw_connection(hosting):
    return await asyncio.open_connection("127.0.0.1", hosting.phones.port)


async def is_cut(reader):
    try:
        return await reader.read() == b""
    except ConnectionResetError:
        return True


async def test_the_first_load_is_small_and_all_from_this_origin(party):
    origin = f"http://{party.host().phones.address}"
    async with party.http.get(origin) as answer:
        page, headers = await answer.text(), answer.headers
    assert headers["Cache-Control"] == "no-store"
    assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
    assert '<html lang="en"' in page and not re.search(r"<script>|<style| style=| on\w+=", page)
    paths = set(re.findall(r'(?:href|src)="([^"]+)"', page))
    assert paths == set(site().files) and all(site().build in path for path in paths)
    for path in paths:
        async with party.http.get(origin + path) as answer:
            assert (answer.status, answer.headers["Content-Encoding"]) == (200, "gzip")
            assert await answer.read() == gzip.decompress(site().files[path].packed)
    assert sum(len(file.packed) for file in (site().pages["en"], *site().files.values())) < 100_000


@pytest.mark.parametrize(
    "path", ["/page/main.js", "/{build}/", "/{build}/types.js", "/{build}/%2e%2e/server.py", "/old/main.js"]
)
async def test_nothing_else_is_served(party, path):
    async with party.http.get(f"http://{party.host().phones.address}{path.format(build=site().build)}") as answer:
        assert (answer.status, await answer.text()) == (404, WRONG_ADDRESS)


@pytest.mark.parametrize("name", ["rebound.test", "127.0.0.1.rebound.test", "127.0.0.1:1; script-src *", ""])
async def test_a_name_that_points_here_gets_nothing(party, name):
    address = party.host().phones.address
    async with party.http.get(f"http://{address}/", headers={"Host": name}) as answer:
        assert answer.status in (400, 403) and b"<html" not in await answer.read()
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await party.http.ws_connect(f"ws://{address}/table", origin=f"http://{name}", headers={"Host": name})


@pytest.mark.parametrize("origin", [None, "null", "http://another.test", "http://127.0.0.1:1"])
async def test_another_site_cannot_open_the_socket(party, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await party.http.ws_connect(f"ws://{party.host().phones.address}/table", origin=origin)


async def test_junk_is_refused_without_a_word_on_the_hosts_screen(party, capsys, caplog):
    hosting = party.host()
    for junk in (
        b"\x16\x03\x01 junk\r\n\r\n",
        b"GET /" + b"a" * 9000,
        b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9999999\r\n\r\n",
    ):
        reader, writer = await raw_connection(hosting)
        writer.write(junk)
        assert re.match(rb"HTTP/1.\d 40[05]", await reader.read())
        writer.close()
    assert (await party.join(hosting)).picture["lobby"]
    assert (capsys.readouterr().err, caplog.text) == ("", "")


@pytest.mark.parametrize(
    "text", ["[", '{"type": "start"}', '{"type": "chat", "text": 5}', "[" * 3000, '"' + "a" * 5000 + '"'], ids=len
)
async def test_what_is_no_gesture_ends_the_connection_and_keeps_the_seat(party, text):
    page = await party.join(hosting := party.host())
    await page.send_text(text)
    await page.hung_up()
    assert (await page.open()).picture["lobby"] and len(hosting.runner.room.seats) == 2


async def test_a_flood_is_dropped_and_then_cut_off(party):
    page = await party.join(party.host())
    for _ in range(300):
        await page.send("show", sheet="")
    assert (await page.part("parting"))["text"] == "You sent far too many messages."
    await page.hung_up()


async def test_strangers_give_way_at_the_limit_and_players_do_not(party, monkeypatch):
    monkeypatch.setattr(server, "MAX_FROM_ONE_ADDRESS", 3)
    hosting = party.host(seats=4)
    first = await party.join(hosting)
    strangers = [await raw_connection(hosting) for _ in range(2)]
    later = [await party.join(hosting, name) for name in ("Lan", "Minh")]
    assert all(await asyncio.gather(*(is_cut(reader) for reader, _ in strangers)))
    strangers.append(await raw_connection(hosting))
    assert await is_cut(strangers[-1][0])
    await first.send("chat", text="still here")
    await eventually(lambda: "Mai: still here" in later[1].news)
    for _, writer in strangers:
        writer.close()


async def test_only_a_player_outstays_the_time_to_get_in(party, monkeypatch):
    page = await party.join(hosting := party.host())
    monkeypatch.setattr(server, "HANDSHAKE_SECONDS", 0.01)
    reader, writer = await raw_connection(hosting)
    assert await is_cut(reader)
    writer.close()
    await page.send("show", sheet="rules")
    assert (await page.part("sheet"))["title"] == "Rules"


async def test_a_silent_page_is_taken_to_be_asleep(party, monkeypatch):
    page = await party.join(hosting := party.host())
    monkeypatch.setattr(page_link, "SILENCE_SECONDS", 0.01)
    await page.send("beat")
    await page.hung_up()
    assert [seat.presence for seat in hosting.runner.room.seats] == ["here", "here"]


async def test_a_taken_port_is_a_sentence_and_the_table_goes_on(party):
    hosting = party.stage.host(owner="North")
    assert hosting.phones.url is None
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        hosting.phones.turn_on(taken)
        assert (hosting.phones.url, hosting.phones.problem) == (
            None,
            f"Port {taken} is taken, so phones cannot join on it.",
        )
        assert (await party.stage.join(hosting)).client.seats == [1]
        hosting.phones.turn_on(preferred=taken)
    assert hosting.phones.problem is None and hosting.phones.port not in (None, taken)


async def test_a_missing_network_is_a_sentence(party, monkeypatch):
    monkeypatch.setattr(phones_module, "is_offline", lambda: True)
    assert "not on a network" in party.host().phones.problem


async def test_turning_phones_off_closes_the_port_and_frees_their_seats(party):
    page = await party.join(hosting := party.host())
    hosting.phones.turn_off()
    assert (await page.part("parting"))["text"] == "The host turned phones off."
    assert [seat.name for seat in hosting.runner.room.seats] == ["North"]
    with pytest.raises(aiohttp.ClientConnectionError):
        await page.open()


async def test_phones_come_on_again_at_the_port_that_they_had(party):
    page = await party.join(hosting := party.host())
    hosting.phones.turn_off()
    hosting.phones.turn_on()
    assert hosting.phones.address == page.address and (await page.part("parting"))["next"] == "ask"
    assert (await page.open()).picture["lobby"]


async def test_the_hosts_own_local_name_is_served_and_no_other(party, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Mais-MacBook.lan")
    phones = party.host().phones
    for name, status in (("mais-macbook.local", 200), ("Mais-MacBook-2.local", 200), ("another.local", 403)):
        async with party.http.get(f"http://{phones.address}/", headers={"Host": f"{name}:{phones.port}"}) as answer:
            assert answer.status == status


async def test_a_ping_does_not_drop_the_phone(party):
    page = await party.join(party.host())
    await page.socket.ping()
    await page.send("chat", text="still here")
    await eventually(lambda: "Mai: still here" in page.news)


async def test_the_port_outlasts_a_caller_that_resets_while_it_is_accepted(party, monkeypatch):
    loop = asyncio.get_running_loop()
    accept, failures = loop.sock_accept, [ConnectionResetError()]

    async def accept_after_a_reset(listener):
        if failures and listener.getsockname()[1] == hosting.phones.port:
            raise failures.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", accept_after_a_reset)
    hosting = party.host()
    assert (await party.join(hosting)).picture["lobby"] and not failures
