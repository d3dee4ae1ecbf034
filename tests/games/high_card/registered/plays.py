"""High Card at each front end. `test_high_card.py` runs these, in a process in which it is registered."""

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.solo import open_solo
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Seat, Setup
from tests.support.wire import eventually
from tests.ui.player import at_table

ID = "high-card"


async def test_on_the_screen():
    session = open_solo(Setup(game=ID, capacity=2, seed=1), with_bots([Seat("North")], ["easy"]), PACES["instant"])
    async with at_table(session) as player:
        await player.sees("Your turn")
        first, second = session.client.shown.view.hand
        await player.sees(f"[{first}] {second}")
        for key, shown in (("o", "7 cards are unseen"), ("h", "The highest card scores")):
            await player.press(key)
            await player.sees(shown)
            await player.press("escape")
        await player.press("space")
        await player.sees(f"{first} [{second}]")
        while await player.sees("Your turn", "Rematch") == "Your turn":
            await player.press("enter")
        assert "wins the game" in player.text
        for key, shown in (("l", "North plays"), ("g", "Player│Points")):
            await player.press(key)
            await player.sees(shown)
            await player.press("escape")


def test_in_plain_lines_over_the_network(start):
    host = start(
        "host", "host", "--headless", "--game", ID, "--pace", "instant", "--seats", 3, "--bots", 1, "--port", 0
    )
    address = host.address()
    bot = start("bot", "join", address, "--name", "East", "--bot", "easy", "--pace", "instant")
    guest = start("guest", "join", address, "--name", "South", "--plain")
    assert [guest.play_out(), bot.finish(), host.finish()] == [0, 0, 0]
    assert "Your cards: " in guest.out and "East plays " in guest.out
    assert guest.record.game is game_named(ID) and guest.record.winner == host.record.winner is not None


async def test_on_a_phone(party, chromium):
    hosting = party.host(ID, seats=2, seed=1)
    phone = await (await chromium.phone()).join(hosting.phones.url, "Mai")
    hosting.start()
    hosting.host.play()
    await phone.first_of(".my-turn .high-card")
    assert await phone.page.evaluate("getComputedStyle(document.querySelector('.high-card')).alignContent") == "end"
    second = phone.picture["board"]["hand"][1]
    await phone.tap(f'[data-card="{second}"]')
    await eventually(lambda: phone.picture["marks"]["selection"] == [second])
    while await phone.first_of(".result", ".my-turn") == ".my-turn":
        await phone.changing(phone.tap_button("play"))
    match = hosting.runner.evening.match
    assert match.winner is not None and match.entries[2].move == second
