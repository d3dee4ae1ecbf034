"""The invitation and the lock, on the host's screen and on a guest's."""

from textual import events

from jackhunt_net.invitations import read_invitation
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.ui.menus.tables import TablesScreen
from tests.ui.lan import hosted
from tests.ui.player import at_table, running


async def test_one_key_copies_and_shows_it_and_the_host_adds_an_address_and_locks():
    async with hosted(private=True) as hosting, at_table(hosting.sit_down("North")) as north:
        await north.press("v")
        await north.sees(hosting.invitation)
        assert north.app.clipboard == hosting.invitation
        await north.click("Outside address")
        await north.type("a b\r")
        await north.sees("An outside address is")
        await north.press("ctrl+u")
        await north.type("example.org:22\r")
        await north.sees("Take that address out")
        assert str(read_invitation(north.app.clipboard).addresses[0]) == "example.org:22"
        await north.press("escape", "t")
        await north.click("Lock the table")
        await north.sees("hints off · seeded · locked")


async def test_join_a_table_takes_it_pasted_on_the_list_or_broken_over_lines_in_the_box():
    async with hosted(private=True) as hosting:
        word = hosting.invitation
        for name, keys, pasted in (("South", (), word), ("West", ("a",), f"{word[:20]}\n{word[20:]}\n")):
            async with running(lambda name=name: TablesScreen(JoinOptions(name))) as guest:
                await guest.press(*keys)
                guest.app.post_message(events.Paste(pasted))
                await guest.type("\r" * len(keys))
                await guest.sees("I am ready")
