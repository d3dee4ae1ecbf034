"""`host --phones` as a process."""

import socket
from types import SimpleNamespace

HEADLESS = "host --headless --seats 2 --bots 1 --level easy --port 0 --pace instant --seed 3"


async def page_at(party, address):
    page = party.page(SimpleNamespace(phones=SimpleNamespace(address=address, table_id="")))
    page.table = (await page.open()).picture["door"]["table"]
    return page


async def test_a_headless_host_says_its_url_and_is_resumed_there_after_a_kill(party, start):
    host = start("host", *HEADLESS.split(), "--private", "--phones", "--phone-port", 0)
    code, address = host.expect(r"\Alistening on \S+\ncode: (\S+)\nphones: http://(\S+)/#\1\n").groups()
    page = await (await page_at(party, address)).open(code=code)
    await page.part("turn", lambda turn: turn["isMine"])
    board = page.picture["board"]
    host.kill()
    resumed = start("host", "host", "--resume", "--headless", "--pace", "instant")
    assert resumed.expect(r"^phones: (\S+)\n")[1] == f"http://{address}/#{code}"
    assert (await page.open()).picture["board"] == board
    await page.play_out()
    assert (await page.part("parting"))["text"] == "The host closed the table." and resumed.finish() == 0


async def test_a_plain_host_imports_no_web_server_until_asked_and_goes_on_past_a_taken_port(party, start):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        host = start("host", "host", "--plain", "--port", 0, "--phone-port", port, python=("-X", "importtime"))
        host.expect("Type start")
    assert f"Port {port} is taken" in host.err and "aiohttp" not in host.err and "segno" not in host.err
    host.type("phones")
    address = host.expect(r"^or open (\S+)\n")[1]
    forgotten = await (await page_at(party, address)).open()
    host.type("start")
    await forgotten.part("board")
    await forgotten.sleep()
    fresh = await (await page_at(party, address)).open()
    host.expect("type admit Mai")
    host.type("admit mai")
    host.expect("Mai is back")
    assert (await fresh.open()).picture["board"] and "aiohttp" in host.err
