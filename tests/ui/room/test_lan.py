"""Real screens on both ends of a real connection."""

from jackhunt_tui.live.guest.finder import locate
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.host.resuming import resume_table
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.messages import Say, Start, Undo
from jackhunt_tui.ui.menus.tables import TablesScreen
from tests.ui.lan import hosted, join, play_jack_hunt
from tests.ui.player import at_table, running

HOSTILE = "[/][@click=app.quit]x[/]Z[BOLD]a"


async def test_a_guest_joins_from_the_list_with_the_code_and_both_play_to_the_end():
    async with (
        hosted(private=True) as hosting,
        at_table(hosting.sit_down("North")) as host,
        running(lambda: TablesScreen(JoinOptions("South"))) as guest,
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
        turn = hosting.runner.evening.match.turn
        await host.type("cq 2 h?Chào\rcagain\r")
        await host.sees("North: again")
        assert "North: q 2 h?Chào" in host.text
        assert hosting.runner.evening.match.turn == turn and len(host.app.screen_stack) == 1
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
        await host.press("t", "enter", "enter")
        await host.sees("South takes over from Otter")
        await late.close(goodbye=False)
        await host.sees("South away")
        await host.press("t", "down", "enter")
        await host.click("Let a bot play for South now")
        await host.sees("bot covers")
        await host.press("t", "down", "enter")
        await host.click("Remove South")
        await host.sees("Remove?")
        await host.press("enter")  # a second one, which must not agree
        await host.click("Remove South")
        await host.sees("Remove?")
        assert not hosting.runner.room.seats[1].bot
        await host.press("y")
        await host.until(lambda: hosting.runner.room.seats[1].bot)


async def test_an_enter_that_was_meant_for_a_move_does_not_answer_a_take_back():
    async with hosted(seed=32) as hosting, at_table(hosting.sit_down("North")) as host:
        south, east = await join(hosting), await join(hosting, "East")
        host.room.session.send(Start())
        await host.sees("Your turn")
        await host.press("enter")
        await host.until(lambda: south.client.may_move)
        south.play("2 straight")
        await host.until(lambda: len(south.client.shown.view.pawns) == 2)
        south.send(Undo(south.client.shown.match, south.client.shown.turn))
        await host.sees("Take a move back?")
        await host.press("enter", "enter")
        assert hosting.runner.room.undo
        await host.press("y")
        await host.until(lambda: hosting.runner.room.undo.waiting == ("East",))
        await south.close()
        await east.close()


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
    async with running(lambda: TablesScreen(JoinOptions("South"))) as guest:
        await guest.type(f"a{address}\r")
        await guest.sees("Could not join")
        assert address in guest.text
        await guest.press("escape")
        assert "or type an address" in guest.text


async def test_a_full_table_names_the_key_to_watch_with_and_not_the_flag():
    async with hosted(bots=3) as hosting, running(lambda: TablesScreen(JoinOptions("South"))) as guest:
        await guest.type(f"a{hosting.addresses[0]}\r")
        await guest.sees("Could not join")
        assert "w key" in guest.text and "--watch" not in guest.text


async def test_a_taken_name_is_asked_for_again():
    async with hosted() as hosting, running(lambda: TablesScreen(JoinOptions("North", insists=True))) as guest:
        hosting.sit_down("North")
        await guest.type(f"a{hosting.addresses[0]}\r")
        await guest.sees("North is taken")
        await guest.type("South\r")
        await guest.sees("2 of 4 seats taken")


async def test_a_host_whose_own_network_is_gone_is_told_why_the_guests_are_away(monkeypatch):
    async with hosted() as hosting, at_table(hosting.sit_down("North")) as host:
        south = await join(hosting)
        await host.press("enter")
        await south.close(goodbye=False)
        await host.sees("South away")
        assert "off the network" not in host.text
        monkeypatch.setattr("jackhunt_tui.live.host.hosting.is_offline", lambda: True)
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


async def test_a_private_table_that_was_named_on_the_command_line_asks_for_its_code():
    async with hosted(private=True) as hosting:
        target = await locate(hosting.addresses[0], print)
        async with running(lambda: TablesScreen(JoinOptions("South"), private=target)) as guest:
            await guest.sees("Table code")
            await guest.type(f"{hosting.code}\r")
            await guest.sees("2 of 4 seats taken")


async def test_after_a_wrong_code_the_list_points_at_the_same_table():
    async with hosted(name="Attic"), hosted(name="Workshop", private=True) as private:
        target = await locate(private.addresses[0], print)
        async with running(lambda: TablesScreen(JoinOptions("South"), private=target)) as guest:
            await guest.sees("Table code")
            await guest.type("maple-river-drum\r")
            await guest.sees("not this table's code")
            await guest.press("escape")
            await guest.until(lambda: "Attic" in guest.text and "Workshop" in guest.text)
            assert guest.app.focused.row.help.startswith("Workshop")


async def test_a_guest_may_wait_for_a_host_who_left_and_is_back_in_the_game_once_they_resume():
    async with hosted(capacity=2) as hosting:
        north, south = hosting.sit_down("North"), await join(hosting)
        north.send(Start())
        async with at_table(south) as guest:
            await guest.sees("RACE TO 13")
            await north.close()
            await guest.click("Wait for the host")
            await guest.sees("Waiting for them to resume")
            resumed = resume_table(None, True, PACES["instant"])
            async with at_table(resumed.sit_down("North")) as host:
                await play_jack_hunt(host, guest)


async def test_the_other_addresses_are_listed_wherever_the_first_is(monkeypatch):
    hosts = ["172.20.10.2", "100.64.0.7", *(f"192.168.{bridge}.1" for bridge in range(8))]
    monkeypatch.setattr("jackhunt_tui.live.host.hosting.local_addresses", lambda _: hosts)
    async with hosted(bots=1) as hosting, at_table(hosting.sit_down("North")) as host:
        await host.sees("or its address 172.20.10.2:")
        await host.sees("Other addresses: 100.64.0.7:")
        await host.press("t")
        await host.sees("Join at 172.20.10.2:")
        assert all(f"{each}:" in host.text for each in hosts)


async def test_ctrl_z_says_that_it_would_hold_the_others_up():
    async with hosted() as hosting, at_table(hosting.sit_down("North")) as host:
        await host.press("ctrl+z")
        await host.until(lambda: any("would hold up the others" in each.message for each in host.app._notifications))
