"""A real table on loopback, and ways to get through a game at it."""

import asyncio
import secrets
from contextlib import asynccontextmanager

from jackhunt_tui.cli.options import serve_phones
from jackhunt_tui.live.guest.finder import locate
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.guest.session import join_table
from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.protocol.messages import Start


@asynccontextmanager
async def hosted(bots=0, private=False, **setup):
    setup = Setup(**{"game": "jack-hunt", "capacity": 4, "name": f"Table {secrets.token_hex(4)}", "seed": 1, **setup})
    hosting = host_table(
        setup, "North", ["easy"] * bots, PACES["instant"], port=0, private=private, serve_phones=serve_phones
    )
    try:
        yield hosting
    finally:
        await hosting.close()


async def join(hosting, name="South", **options):
    return await join_table(await locate(hosting.addresses[0], print), JoinOptions(name, **options), print)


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
