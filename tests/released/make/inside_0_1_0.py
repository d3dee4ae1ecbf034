"""Runs inside 0.1.0, and leaves its data folders in the folder that it is given."""

import asyncio
import dataclasses
import shutil
import sys
from pathlib import Path

import msgspec
from inside import live_in, play, settle, write_as_read
from jackhunt_tui.live.entry import Wish
from jackhunt_tui.live.finder import Target
from jackhunt_tui.live.hosting import host_table
from jackhunt_tui.table.messages import Start
from jackhunt_tui.table.pace import PACES
from jackhunt_tui.table.seating import with_bots
from jackhunt_tui.table.setup import SavedSeat, Setup

from jackhunt_net.addresses import read_address
from jackhunt_tui.live.guest import join_table
from jackhunt_tui.live.solo import open_solo
from jackhunt_tui.store.settings import load_settings, note_first_launch, save_setting

INSTANT = PACES["instant"]
RULES = {"jack-hunt": {}, "thirteen": {"rounds": 1}}
SETTINGS = {
    "name": "Bắc",
    "theme": "light",
    "four_color": True,
    "ascii": True,
    "pace": "fast",
    "bell": True,
    "auto_pass": True,
    "sort": "suit",
}


async def join(hosting, name, **wish):
    session = await join_table(Target((read_address(hosting.addresses[0]),), None), Wish(name, True, **wish), print)
    await settle()
    return session


async def data_folders(scratch, made):
    """Leaves the folders `host` and `guests` in `made`, with what the release reads in them."""
    live_in(scratch / "host")
    note_first_launch()
    for key, value in SETTINGS.items():
        save_setting(key, value)
    for game, rules in RULES.items():
        for turns in (None, 9):
            seats = with_bots([SavedSeat("Bắc")], ["easy", "normal"])
            session = open_solo(Setup(game=game, capacity=3, rules=rules, seed=1), seats, INSTANT)
            await play(session, turns=turns)
            await session.close()
    await _game_that_a_guest_leaves(scratch)
    crash = await _private_table_at_its_crash(scratch, made)
    live_in(made / "host")
    write_as_read(made, settings=dataclasses.asdict(load_settings()), crash=crash)


async def _game_that_a_guest_leaves(scratch):
    """A bot moves for West, and South keeps a guest's copy of the record."""
    hosting = host_table(Setup(game="jack-hunt", capacity=3, name="Porch", seed=2), "Bắc", [], INSTANT, 0)
    owner, south, west = hosting.sit_down("Bắc"), await join(hosting, "South"), await join(hosting, "West")
    owner.send(Start())
    await play(owner, south, west, turns=3)
    await west.close()
    live_in(scratch / "guests")
    await play(owner, south)
    await south.close()
    live_in(scratch / "host")
    await owner.close()
    shutil.rmtree(scratch / "host" / "seats")


async def _private_table_at_its_crash(scratch, made):
    setup = Setup(game="thirteen", capacity=4, name="Kitchen", rules={"rounds": 1}, hints=True, timer=600, seed=3)
    hosting = host_table(setup, "Bắc", ["normal"], INSTANT, 0, private=True)
    live_in(scratch / "guests")
    sessions = [hosting.sit_down("Bắc"), *[await join(hosting, name, code=hosting.code) for name in ("South", "West")]]
    live_in(scratch / "host")
    sessions[0].send(Start())
    await play(*sessions, turns=10)
    for folder in ("host", "guests"):  # a copy made in the midst of play is what a kill leaves
        shutil.copytree(scratch / folder, made / folder)
    views = {session.client.names[0]: session.client.shown.view for session in sessions}
    crash = msgspec.to_builtins({"code": hosting.code, "room": sessions[0].client.room, "views": views})
    for session in reversed(sessions):
        await session.close()
    return crash


if __name__ == "__main__":
    asyncio.run(data_folders(Path.cwd(), Path(sys.argv[1])))
