"""Separate processes, over real TCP, found through real zeroconf."""

import json
import os
import secrets
import signal

import pytest

from tests.support.programs import PROMPT
from tests.support.wire import PATIENCE

HEADLESS = ("host", "--headless", "--pace", "instant", "--level", "easy", "--port", 0)
THIRTEEN = ("--game", "thirteen", "--rule", "rounds=1")
BOT = ("--pace", "instant", "--bot")


@pytest.fixture
def table():
    """Other tests announce on loopback at the same time."""
    return f"Kitchen {secrets.token_hex(4)}"


@pytest.mark.parametrize("game", [(), THIRTEEN], ids=["jack-hunt", "thirteen"])
def test_a_whole_game_at_a_private_table_found_by_name(start, table, game):
    host = start("host", *HEADLESS, *game, "--table", table, "--seats", 3, "--bots", 1, "--private")
    address, code = host.address(), host.expect(r"code: (\S+)\n")[1]
    watcher = start("west", "join", address, "--watch", "--code", code)
    watcher.expect("At the table")
    guests = [start(name, "join", table, "--name", name, "--code", code, *BOT, "easy") for name in ("North", "South")]
    assert [program.finish() for program in (*guests, host, watcher)] == [0] * 4
    assert all(guest.record.entries == host.record.entries for guest in guests)
    result = f"{host.record.names[host.record.winner]} wins"
    assert result in host.out and result in watcher.out and not list(watcher.home.glob("games/*"))


def test_tables_lists_the_living_and_not_the_killed(start, table):
    living, killed = (start(who, *HEADLESS, *THIRTEEN, "--table", table, "--bots", 1) for who in ("living", "killed"))
    address = living.address()
    killed.address()
    killed.kill()
    for _ in range(5):  # three seconds can be too few on a busy machine
        lister = start("north", "tables", "--json")
        assert lister.finish() == 0
        if heard := [each for each in json.loads(lister.out) if each["name"] == table]:
            break
    expected = {"name": table, "game": "thirteen", "address": address, "seats": 4, "taken": 1}
    assert heard == [expected | {"private": False, "phase": "lobby"}]


def test_a_killed_guest_gets_the_seat_and_the_hand_back(start, table):
    host = start("host", *HEADLESS, *THIRTEEN, "--table", table, "--seats", 2, "--bots", 1, "--private")
    address, code = host.address(), host.expect(r"code: (\S+)\n")[1]
    south = start("south", "join", address, "--name", "South", "--code", code)
    hand = south.expect("^Your (hand|cards).*\n")[0]
    south.kill()
    host.expect("South is away")
    impostor = start("impostor", "join", address, "--name", "South", "--code", code)
    assert impostor.finish() == 1 and "under way" in impostor.err

    back = start("south", "join")
    back.type(*[""] * 9)  # on a busy machine it may have to look again
    assert back.expect("^Your (hand|cards).*\n")[0] == hand
    assert (back.play_out(), host.finish()) == (0, 0)
    assert back.record.entries == host.record.entries


def test_after_kill_9_the_host_resumes_and_its_guests_come_back_by_themselves(start, table):
    host = start("host", *HEADLESS, *THIRTEEN, "--table", table, "--seats", 2)
    address = host.address()
    bot = start("north", "join", address, "--name", "North", *BOT, "greedy")
    south = start("south", "join", address, "--name", "South")
    south.expect(PROMPT)
    south.answer_prompt()
    south.expect(PROMPT)
    host.kill()
    seen = host.record.entries
    south.expect("reconnecting")

    resumed = start("host", "host", "--resume", "--headless", "--pace", "instant")
    south.expect("Connected again")
    assert (south.play_out(), bot.finish(), resumed.finish()) == (0, 0, 0)
    assert len(seen) >= 2 and resumed.record.entries[: len(seen)] == seen
    assert bot.record.entries == south.record.entries == resumed.record.entries
    assert f"Thirteen at {table}" in resumed.out


def test_each_refusal_at_the_door_is_a_plain_sentence(start, run):
    host = start("host", "host", "--seats", 2, "--port", 0, "--name", "North", "--pace", "instant")
    address = host.address()

    def refusal(*flags):
        status, out, err = run("join", address, *flags)
        assert (out, err.count("\n")) == ("", 1)
        return status, err.removeprefix("jackhunt: ").partition(".")[0]

    assert refusal("--name", "north") == (1, "The name north is taken at this table")
    assert refusal("--bot", "greedy") == (2, 'Jack Hunt has no bot called "greedy"')
    south = start("south", "join", address, "--name", "South")
    host.expect("South joined")
    assert refusal() == (1, "The table is full")
    host.type("start")
    host.expect(PROMPT + "|South (is|goes|plays|places)")
    assert refusal() == (1, "The table is full and its game is under way")
    host.type("quit")
    assert (host.finish(), south.process.wait(PATIENCE)) == (0, 1)
    assert south.err == "jackhunt: The host left, so the table is closed.\n"


def test_another_protocol_version_is_a_plain_sentence(start, run, monkeypatch):
    address = start("host", *HEADLESS).address()
    monkeypatch.setattr("jackhunt_tui.live.guest.finder.PROTOCOL", 2)
    sentence = "The table speaks protocol version 1 and the guest version 2. Update the older jackhunt."
    assert run("join", address) == (1, "", f"jackhunt: {sentence}\n")


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_a_host_stopped_with_ctrl_c_says_goodbye(start):
    ignored = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass that on
    host = start("host", *HEADLESS)
    signal.signal(signal.SIGINT, ignored)
    guest = start("south", "join", host.address(), *BOT, "easy")
    host.expect("joined")
    host.process.send_signal(signal.SIGINT)
    assert (host.finish(), guest.finish()) == (130, 1)
    assert guest.err.endswith("jackhunt: The host left, so the table is closed.\n")
