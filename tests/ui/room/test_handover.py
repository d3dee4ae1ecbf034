"""The host goes home, on the screen."""

import pytest

from jackhunt_tui.table.protocol.messages import Start
from tests.ui.lan import hosted, join, play_jack_hunt
from tests.ui.player import at_table


@pytest.mark.parametrize("in_lobby", [True, False])
async def test_leaving_offers_the_table_and_the_guest_who_takes_it_plays_on(in_lobby):
    async with hosted(bots=1) as hosting:
        north, south = hosting.sit_down("North"), await join(hosting)
        if not in_lobby:
            north.send(Start())
        async with at_table(south) as guest:
            async with at_table(north) as host:
                await host.press("q")
                await host.click("Hand the table to South")
                await host.sees("waiting for South to take over")
                await guest.click("Take it over")
                await host.until(lambda: host.app._exit)
                assert host.app.failure is None
            await guest.sees("South hosts now")
            if in_lobby:
                await guest.sees("Start the game")
                await guest.press("enter")
            await play_jack_hunt(guest)
            await guest.sees("Rematch")
