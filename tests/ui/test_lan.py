"""Real screens on both ends of a real connection."""

import asyncio
import secrets
from contextlib import asynccontextmanager

import pytest

from jackhunt_tui.live.entry import Wish
from jackhunt_tui.live.finder import locate
from jackhunt_tui.live.guest import join_table
from jackhunt_tui.live.hosting import host_table
from jackhunt_tui.table.messages import Configure, Remove, Reopen, Say, Start
from jackhunt_tui.table.pace import PACES
from jackhunt_tui.table.setup import Setup
from jackhunt_tui.ui.menus.tables import TablesScreen
from jackhunt_tui.ui.room.board import Board
from tests.ui.player import at_table, running

HOSTILE = "[/][@click=app.quit]x[/]Z[BOLD]a"


@asynccontextmanager
async def hosted(bots=0, private=False, **setup):
    setup = Setup(**{"game": "jack-hunt", "capacity": 4, "name": f"Table {secrets.token_hex(4)}", "seed": 1, **setup})
    hosting = host_table(setup, "North", ["easy"] * bots, PACES["instant"], port=0, private=private)
    try:
        yield hosting
    finally:
        await hosting.close()


async def join(hosting, name="South", **wish):
    return await join_table(await locate(hosting.addresses[0], print), Wish(name, **wish), print)


async def play_jack_hunt(*players):
    """Each keeps to a corner of their own: two on one corner would tie for ever."""
    while not all("wins the game" in player.text for player in players):
        for corner, player in zip("1234", players, strict=False):
            await player.press(*[corner, "enter"] * ("Your turn" in player.text))
            await player.pilot.pause(0.005)


async def play_hunts(session):
    """A whole game against bots, with no screen."""
    session.send(Start())
    while session.client.room.phase != "over":
        session.play("1 reversed")
        await asyncio.sleep(0)


async def test_a_guest_joins_from_the_list_with_the_code_and_both_play_to_the_end():
    async with (
        hosted(private=True) as hosting,
        at_table(hosting.sit_down("North")) as host,
        running(lambda: TablesScreen(Wish("South"))) as guest,
    ):
        await host.sees(hosting.code)
        await guest.sees(hosting.runner.room.name)
        menu = guest.app.focused
        menu.highlighted = next(n for n, row in enumerate(menu.rows) if hosting.runner.room.name in row.label)
        await guest.press("enter")
        await guest.sees("Table code")
        await guest.type(f"{hosting.code}\r")
        await host.sees("South joined")
        await host.press("b", "enter")
        await play_jack_hunt(host, guest)
        await host.sees("Rematch")
        await guest.sees("Review the game")
        assert guest.room.client.record.entries == host.room.client.record.entries
        assert "Rematch" not in guest.text


async def test_guests_see_the_rules_that_the_host_picks_and_cannot_change_them():
    async with (
        hosted(game="thirteen") as hosting,
        at_table(hosting.sit_down("North")) as host,
        at_table(await join(hosting)) as guest,
    ):
        await host.click("Preset")
        await guest.sees("a double run only chops twos")
        await guest.press("down", "down", "right", "b")
        await host.click("Hints  ")
        await guest.sees("hints on")
        assert (hosting.runner.room.rules, len(hosting.runner.room.seats)) == ({"bombs": "chops"}, 2)
        await host.press("enter")
        await guest.sees("bombs: chops")


async def test_names_and_chat_stay_text_and_typing_triggers_no_game_key():
    async with hosted(name=HOSTILE) as hosting, at_table(hosting.sit_down("North")) as host:
        guest = await join(hosting, HOSTILE)
        guest.send(Say(f"\x1b[2J\u202e{HOSTILE} 李雷"))
        await host.sees(f"{HOSTILE}: {HOSTILE} 李雷")
        await host.press("enter")
        await host.sees("RACE TO 13")
        for key in "tlc":
            await host.press(key)
            assert "[/]" in host.text or key == "l"
            await host.press("escape")
        turn = hosting.runner.table.match.turn
        await host.type("cq 2 h?Chào\rcagain\r")
        await host.sees("North: again")
        assert "North: q 2 h?Chào" in host.text
        assert hosting.runner.table.match.turn == turn and len(host.app.screen_stack) == 1
        await guest.close()


async def test_hints_are_off_and_the_turn_shows_in_the_title_with_a_bell_and_a_countdown(monkeypatch):
    async with hosted(bots=1, timer=600) as hosting, at_table(hosting.sit_down("North"), bell=True) as host:
        rings = []
        monkeypatch.setattr(host.app, "bell", lambda: rings.append(1))
        assert host.app._terminal_title is None
        await host.press("enter")
        await host.sees("Your turn")
        assert host.app._terminal_title == "Your turn - jackhunt" and rings == [1]
        await host.sees(*(f" {seconds}s " for seconds in range(550, 600)))
        await host.press("h")
        await host.sees("Hints are off at this table")
        assert rings == [1]


async def test_a_guest_whose_host_vanishes_sees_reconnecting_and_cannot_move():
    async with hosted(capacity=2) as hosting:
        north = hosting.sit_down("North")
        async with at_table(await join(hosting)) as guest:
            north.send(Start())
            north.play("1 straight")
            await guest.sees("Your turn")
            await hosting.close(goodbye=False)
            await guest.sees("reconnecting")
            before = guest.text
            await guest.press("enter")
            assert guest.text == before and "Place on" not in before
            await guest.type("cAnyone?\r")
            await guest.sees("not sent")
            assert "Anyone?" in guest.text


async def test_a_host_who_leaves_gets_a_sentence():
    async with hosted() as hosting, at_table(await join(hosting)) as guest:
        await hosting.close()
        await guest.sees("You are no longer at the table")
        await guest.press("enter")
        await guest.until(lambda: guest.app._exit)
        assert guest.app.failure == "The host left, so the table is closed."


async def test_the_host_seats_a_late_guest_covers_for_them_and_removes_them():
    async with hosted(bots=1) as hosting, at_table(hosting.sit_down("North")) as host:
        await host.press("enter")
        late = await join(hosting)
        await host.sees("South asks for a seat")
        await host.press("t", "enter")
        await host.sees("South takes over from Otter")
        await late.close(goodbye=False)
        await host.sees("South away")
        await host.press("t")
        await host.click("Let a bot play for South now")
        await host.sees("bot covers")
        await host.press("t")
        await host.click("Remove South")
        await host.sees("Remove?")
        await host.press("y")
        await host.until(lambda: hosting.runner.room.seats[1].bot)


async def test_a_spectator_sees_the_table_and_no_hand():
    async with hosted(game="thirteen", bots=2) as hosting:
        hosting.sit_down("North").send(Start())
        async with at_table(await join(hosting, watch=True)) as watcher:
            await watcher.sees("You are watching")
            await watcher.press("tab", "space", "enter", "p", "s", "h")
            assert not any(suit in line for line in watcher.lines[13:19] for suit in "♠♣♦♥")


async def test_a_wrong_address_gets_a_sentence_and_the_list_stays():
    async with hosted() as hosting:
        address = hosting.addresses[0]
    async with running(lambda: TablesScreen(Wish("South"))) as guest:
        await guest.type(f"a{address}\r")
        await guest.sees("Could not join")
        assert address in guest.text
        await guest.press("escape")
        assert "Type an address" in guest.text


async def test_a_taken_name_is_asked_for_again():
    async with hosted() as hosting, running(lambda: TablesScreen(Wish("North", insists=True))) as guest:
        await guest.type(f"a{hosting.addresses[0]}\r")
        await guest.sees("North is taken")
        await guest.type("South\r")
        await guest.sees("2 of 4 seats taken")


async def test_a_guest_in_the_review_is_brought_to_the_rematch_and_one_who_lags_catches_up():
    async with hosted(capacity=2) as hosting:
        north, south = hosting.sit_down("North"), await join(hosting)
        async with at_table(await join(hosting, "West", watch=True), pace="frozen") as watcher:
            north.send(Start())
            match = hosting.runner.table.match
            while match.winner is None:
                for place, session in enumerate((north, south)):
                    if session.client.may_move:
                        session.play(match.game.legal(session.client.shown.view)[-place])
                await watcher.pilot.pause(0.001)
            await watcher.sees(f"Hand {match.view(None).deals} ")
        await south.close(goodbye=False)
        async with at_table(await join(hosting)) as guest:
            await guest.click("Review the game")
            await guest.sees("LUCK AND SKILL")
            north.send(Start())
            await guest.sees("RACE TO 13")


async def test_the_table_goes_back_to_its_lobby_and_on_to_the_other_game():
    async with (
        hosted(bots=1) as hosting,
        at_table(hosting.sit_down("North")) as host,
        at_table(await join(hosting)) as guest,
    ):
        await host.press("enter")
        await play_jack_hunt(host, guest)
        await host.click("Back to the lobby")
        await guest.sees("3 of 4 seats taken")
        assert "★ 1" in guest.text
        await host.click("◂ Jack Hunt ▸")
        await guest.sees("THIRTEEN")
        await host.press("enter")
        for player in (host, guest):
            await player.sees("Round 1")
            assert len(player.room.query(Board)) == 1 and "Otter" in player.text


async def test_a_screen_that_is_a_whole_game_behind_goes_straight_to_the_next_one():
    async with hosted(bots=5, capacity=6) as hosting:
        north = hosting.sit_down("North")
        await play_hunts(north)
        for order in (Reopen(), Remove("Otter"), Remove("Heron"), Configure("thirteen", {}, False, 0), Start()):
            north.send(order)
        async with at_table(north) as host:
            await host.sees("Round 1")
            assert "Badger" in host.text and "Otter" not in host.text


async def test_a_record_that_comes_late_does_not_leave_the_highlight_on_leave():
    async with hosted(bots=1) as hosting, at_table(hosting.sit_down("North")) as host:
        await host.press("enter")
        await play_jack_hunt(host)
        client = host.room.client
        client.owner = False  # as a guest sees it
        for record in (None, client.record):
            client.record = record
            host.room.catch_up()
        assert [row.label for row in host.app.focused.rows] == ["Review the game", "Leave"]
        assert host.app.focused.highlighted == 0


async def test_a_spectators_run_of_enters_does_not_take_them_from_the_table(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("jackhunt_tui.ui.kit.stray.monotonic", lambda: now[0])
    async with hosted(bots=1) as hosting:
        north = hosting.sit_down("North")
        await play_hunts(north)
        async with at_table(await join(hosting, watch=True), pace="frozen") as watcher:
            await watcher.sees("Leave")
            await watcher.press("enter", "enter")
            assert not watcher.app._exit
            now[0] += 2
            await watcher.press("enter")
            assert watcher.app._exit


async def test_a_host_whose_own_network_is_gone_is_told_why_the_guests_are_away(monkeypatch):
    async with hosted() as hosting, at_table(hosting.sit_down("North")) as host:
        south = await join(hosting)
        await host.press("enter")
        await south.close(goodbye=False)
        await host.sees("South away")
        assert "off the network" not in host.text
        monkeypatch.setattr("jackhunt_tui.live.hosting.interface", lambda: None)
        monkeypatch.setattr("jackhunt_tui.live.hosting.local_addresses", lambda _: ["127.0.0.1"])
        await host.sees("you are off the network")


async def test_a_hint_closes_and_the_log_keeps_up_when_the_game_moves_on():
    async with hosted(bots=1, hints=True) as hosting, at_table(north := hosting.sit_down("North")) as host:
        await host.press("enter")
        await host.sees("Your turn")
        await host.press("h")
        await host.sees("(exact)")
        north.play("1 straight")  # as the turn timer would
        await host.sees("Hand 2")
        assert len(host.app.screen_stack) == 1
        await host.sees("Your turn")
        await host.press("l")
        before = host.app.screen.text.content
        north.play("1 straight")
        await host.until(lambda: len(host.app.screen.text.content) > len(before))


@pytest.mark.parametrize(("key", "stays"), [("l", False), ("ctrl+p", False), ("c", True), ("t", True)])
async def test_only_boxes_that_are_not_about_the_last_game_stay_open_into_the_lobby(key, stays):
    async with hosted(bots=1) as hosting:
        north = hosting.sit_down("North")
        await play_hunts(north)
        async with at_table(await join(hosting, watch=True)) as watcher:
            await watcher.sees("Leave")
            await watcher.press(key)
            assert len(watcher.app.screen_stack) == 2
            north.send(Reopen())
            await watcher.until(lambda: watcher.room.director is None)
            assert len(watcher.app.screen_stack) == 1 + stays


async def test_a_host_is_asked_before_closing_the_lobby_between_games_on_a_guest():
    async with hosted(bots=1) as hosting, at_table(north := hosting.sit_down("North")) as host:
        await host.press("enter")
        await play_jack_hunt(host)
        north.send(Reopen())
        south = await join(hosting)
        await host.sees("3 of 4 seats taken")
        await host.press("q")
        await host.sees("Close the table?")
        await host.press("q")
        await host.until(lambda: host.app._exit)
        await south.close()


async def test_house_rules_survive_a_switch_to_the_other_game_and_back():
    async with hosted(game="thirteen", rules={"rounds": 1}) as hosting, at_table(hosting.sit_down("North")) as host:
        await host.click("◂ Thirteen ▸")
        await host.click("◂ Jack Hunt ▸")
        assert (hosting.runner.room.game, hosting.runner.room.rules) == ("thirteen", {"rounds": 1})


async def test_a_private_table_that_was_named_on_the_command_line_asks_for_its_code():
    async with hosted(private=True) as hosting:
        target = await locate(hosting.addresses[0], print)
        async with running(lambda: TablesScreen(Wish("South"), private=target)) as guest:
            await guest.sees("Table code")
            await guest.type(f"{hosting.code}\r")
            await guest.sees("2 of 4 seats taken")
