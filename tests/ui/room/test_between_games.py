"""At a LAN table: the result, a rematch, and the way back to the lobby."""

import pytest

from jackhunt_tui.table.protocol.messages import Configure, Remove, Reopen, Start
from jackhunt_tui.ui.menus.title import TitleScreen
from jackhunt_tui.ui.room.board import TerminalBoard
from tests.ui.lan import hosted, join, play_hunts, play_jack_hunt
from tests.ui.player import at_table, running


async def test_a_guest_in_the_review_is_brought_to_the_rematch_and_one_who_lags_catches_up():
    async with hosted(capacity=2) as hosting:
        north, south = hosting.sit_down("North"), await join(hosting)
        async with at_table(await join(hosting, "West", watch=True), pace="frozen") as watcher:
            north.send(Start())
            match = hosting.runner.evening.match
            while match.winner is None:
                for place, session in enumerate((north, south)):
                    if session.client.may_move:
                        session.play(match.game.legal(session.client.shown.view)[-place])
                await watcher.pilot.pause(0.001)
            await watcher.sees(f"Hand {match.view(None).deals} ")
        await south.close(goodbye=False)
        async with at_table(await join(hosting)) as guest:
            await guest.click("Review the game")
            await guest.sees("HOW IT WENT")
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
            assert len(player.room.query(TerminalBoard)) == 1 and "Otter" in player.text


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
        assert [row.label for row in host.app.focused.rows] == ["Play again", "Review the game", "Standings", "Leave"]
        assert host.app.focused.highlighted == 0


async def test_a_spectators_run_of_enters_does_not_choose_for_them(stray_clock):
    async with hosted(bots=1) as hosting:
        north = hosting.sit_down("North")
        await play_hunts(north)
        async with at_table(await join(hosting, watch=True), pace="frozen") as watcher:
            await watcher.sees("Leave")
            await watcher.press("enter", "enter")
            await watcher.press("c", *"here", "enter")
            await watcher.sees("South: here")
            assert hosting.runner.room.queue == ()
            stray_clock.now += 2
            await watcher.press("enter")
            await watcher.sees("Next in: South.")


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
            await watcher.until(lambda: watcher.room.presenter.game is None)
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
        await host.sees("wins the evening")
        await host.until(lambda: not south.client.connected)
        await host.press("q")
        await host.until(lambda: host.app._exit)
        await south.close()


async def test_house_rules_survive_a_switch_to_the_other_game_and_back():
    async with hosted(game="thirteen", rules={"rounds": 1}) as hosting, at_table(hosting.sit_down("North")) as host:
        await host.click("◂ Thirteen")
        await host.click("◂ Tiến Lên")
        await host.click("◂ Jack Hunt ▸")
        assert (hosting.runner.room.game, hosting.runner.room.rules) == ("thirteen", {"rounds": 1})


async def test_the_host_seats_a_guest_by_hand_stands_up_and_sits_down_with_keys():
    async with hosted(capacity=2, bots=1) as hosting, at_table(hosting.sit_down("North")) as host:
        south = await join(hosting, queue=True)
        await host.sees("Queue  1 South")
        await host.click("Change the seats")
        await host.sees("Seat South in place of")
        await host.press("end", "enter", "escape", "home", "enter")
        await host.sees("Hand 1")
        await host.press("w")
        await host.sees("w sit")
        await host.press("w")
        await host.sees("North sat down again.")
        await south.close()


async def test_the_menus_resume_finds_a_first_lobby():
    async with hosted(bots=1, name="Kitchen") as hosting:
        await hosting.close(goodbye=False)
        async with running(TitleScreen) as player:
            await player.sees("Not now")
            await player.press("escape")
            await player.click("Resume")
            await player.sees("2 of 4 seats taken")
