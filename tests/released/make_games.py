"""Plays the games that leave the pinned folders and the transcript. `make.py` runs it on the release."""

import asyncio
import base64
import dataclasses
import os
import shutil
from random import Random
from unittest.mock import patch

import msgspec
from jackhunt_tui.live.entry import Wish
from jackhunt_tui.live.finder import Target
from jackhunt_tui.live.hosting import host_table
from jackhunt_tui.table.seating import with_bots

from jackhunt_net.addresses import read_address
from jackhunt_net.connection import Connection
from jackhunt_net.frames import HEARTBEAT, pack, unpack
from jackhunt_tui.errors import JoinError
from jackhunt_tui.live.guest import join_table
from jackhunt_tui.live.solo import open_solo
from jackhunt_tui.store.records import load_record, stored_records
from jackhunt_tui.store.settings import load_settings, note_first_launch, save_setting
from jackhunt_tui.table.messages import AddBot, Ask, Configure, Remove, Reopen, Say, Start, to_wire
from jackhunt_tui.table.pace import PACES
from jackhunt_tui.table.setup import SavedSeat, Setup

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


def live_in(folder):
    os.environ["JACKHUNT_HOME"] = str(folder)


async def settle():
    """Long enough for every frame to cross loopback and be answered."""
    await asyncio.sleep(0.1)


async def join(hosting, name, **wish):
    session = await join_table(Target((read_address(hosting.addresses[0]),), None), Wish(name, True, **wish), print)
    await settle()
    return session


async def play(*sessions, turns=None):
    """To the end, or until one of them is to move and the game has had that many turns."""
    rng = Random(1)
    while not all(session.client.record for session in sessions):
        await settle()
        for session in sessions:
            client = session.client
            if client.may_move and turns and client.shown.turn >= turns:
                return
            if client.may_move:
                session.play(client.game.choose("easy", client.shown.view, rng))
                break
    await settle()


async def data_folders(scratch, made):
    """Leaves the folders `host` and `guests` in `made`, and returns what the release reads in them."""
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

    live_in(made / "guests")
    records = {f"guests/games/{path.name}": _as_read(path) for path, _ in stored_records()}
    live_in(made / "host")
    records |= {f"host/games/{path.name}": _as_read(path) for path, _ in reversed(stored_records())}
    return {"settings": dataclasses.asdict(load_settings()), "records": records, "crash": crash}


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


def _as_read(path):
    match = load_record(path).match
    view = match.view(match.to_move)
    facts = {"header": match.header, "entries": len(match.entries), "legal": match.game.legal(view)}
    return msgspec.to_builtins(facts | {"scores": view.scores, "to_move": view.to_move, "winner": view.winner})


class Tap:
    """Notes every frame but heartbeats, in the order that the host read or wrote it. Links count from 1."""

    def __init__(self):
        self.lines = []
        self._links = {}

    def note(self, sender, link, frame):
        kind = unpack(frame[4:])["type"]
        self.lines.append({"link": link, "from": sender, "type": kind, "frame": base64.b64encode(frame).decode()})

    def patches(self):
        send_frame, receive = Connection.send_frame, Connection.receive

        def note_at_the_host(sender, connection, frame):
            if frame != HEARTBEAT and not connection.peer_certificate:
                self.note(sender, self._links.setdefault(connection, len(self._links) + 1), frame)

        def tapped_send_frame(connection, frame):
            note_at_the_host("host", connection, frame)
            send_frame(connection, frame)

        async def tapped_receive(connection):
            message = await receive(connection)
            note_at_the_host("guest", connection, pack(message))
            return message

        return patch.multiple(Connection, send_frame=tapped_send_frame, receive=tapped_receive)


async def transcript(scratch):
    """North's table plays both games. South is links 1 and 4, a spectator link 2, and link 3 is refused.

    A line from `owner` is what the host's own screen sent. The types `drop` and `close` have no frame.
    """
    live_in(scratch / "transcript")
    tap = Tap()
    with tap.patches():
        hosting = host_table(Setup(game="jack-hunt", capacity=3, name="Kitchen", seed=2), "North", [], INSTANT, 0)
        north = hosting.sit_down("North")
        send = north.send
        north.send = lambda message: (tap.note("owner", 0, pack(to_wire(message))), send(message))

        async def say(session, *messages):
            for message in messages:
                session.send(message)
                await settle()

        south, east = await join(hosting, "South"), await join(hosting, "East", watch=True)
        try:
            await join(hosting, "South")
        except JoinError:
            await settle()
        await say(south, Say("Chào, [b]all[/b] ♠"))
        await say(north, Say("Welcome."), AddBot("easy"))
        await say(east, Ask())
        await say(north, Remove(north.client.player_names[-1]), Start())
        await play(north, south, turns=4)
        await east.close()
        await settle()
        while not south.client.may_move:
            await play(north, south, turns=south.client.shown.turn + 1)
        south.play("5 sideways")
        await settle()

        tap.lines.append({"link": 1, "from": "guest", "type": "drop"})
        south._connection.abort()
        await asyncio.sleep(1)
        await play(north, south)
        await say(north, Reopen(), Configure("thirteen", RULES["thirteen"], hints=True, timer=0), Start())
        await play(north, south)
        tap.lines.append({"link": 0, "from": "owner", "type": "close"})
        await north.close()
        await settle()
        await south.close()
    return tap.lines
