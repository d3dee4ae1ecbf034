"""Real hosts and guests in one process, over TLS on loopback."""

import asyncio
import secrets
from hashlib import sha256
from random import Random
from unittest.mock import patch

from jackhunt_net.addresses import read_address
from jackhunt_net.client import dial
from jackhunt_net.discovery import Announcer
from jackhunt_net.frames import pack
from jackhunt_tui.cli.options import serve_phones
from jackhunt_tui.live import identity
from jackhunt_tui.live.guest.finder import Target
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.guest.session import GuestSession
from jackhunt_tui.live.host import hosting as hosting_module
from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.live.host.resuming import resume_table
from jackhunt_tui.store.folder_key import folder_seed
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.protocol.client import TookOver
from jackhunt_tui.table.protocol.messages import PROTOCOL, Door, Goodbye, Hello, Knock, Notice, from_wire, to_wire
from tests.support.matches import SHORT_RULES, quick_move
from tests.support.wire import eventually

INSTANT = PACES["instant"]


def address_of(hosting):
    return read_address(hosting.addresses[0])


HOSTS_FOLDER = "the data folder of the test itself"


def seed_of(folder):
    return folder_seed(print) if folder == HOSTS_FOLDER else sha256(folder.encode()).digest()


def frames(*messages):
    return b"".join(pack(to_wire(message)) for message in messages)


class SilentAnnouncer:
    problem = None

    def __init__(self, *details):
        pass

    async def close(self):
        pass


class Player:
    """Someone in front of a session. They move only once told to `play`."""

    def __init__(self, session):
        self.session, self.client = session, session.client
        self.events = []
        self._rng = Random(str(self.client.names))
        self._playing = False
        self._listening = asyncio.create_task(self._listen())

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    async def notice(self, words):
        return await eventually(lambda: next((each.text for each in self.heard(Notice) if words in each.text), None))

    async def goodbye(self):
        return (await eventually(lambda: self.heard(Goodbye)))[0]

    def play(self):
        self._playing = True
        self._move()

    def stop(self):
        self._playing = False

    async def leave(self, goodbye=True):
        if not self._listening.cancelling():
            self._listening.cancel()
            await self.session.close(goodbye)

    def _move(self):
        if self._playing and self.client.may_move:
            self.session.play(quick_move(self.client.game, self.client.shown.view, self._rng))

    async def _listen(self):
        while True:
            self.events.append(await self.session.events.get())
            if isinstance(self.events[-1], TookOver):
                guest, self.session = self.session, self.session.hand_on()
                self.client = self.session.client
                await guest.close(goodbye=False)
            self._move()


async def play_out(*players):
    for player in players:
        player.play()
    await eventually(lambda: all(player.client.record for player in players))


class Caller:
    """A connection that sends whatever the test likes, and keeps every byte that it receives."""

    def __init__(self, connection):
        self.connection = connection
        self.received = bytearray()
        take = connection.data_received
        connection.data_received = lambda data: (self.received.extend(data), take(data))

    def send(self, *messages):
        self.connection.send_frame(frames(*messages))

    async def until(self, kind, wanted=lambda message: True):
        while not (isinstance(message := from_wire(await self.connection.receive()), kind) and wanted(message)):
            pass
        return message


class Stage:
    def __init__(self, monkeypatch):
        self._monkeypatch = monkeypatch
        self._hostings, self._players, self._callers = [], [], []

    def announce(self):
        self._monkeypatch.setattr(hosting_module, "Announcer", Announcer)

    def host(self, game_id="jack-hunt", seats=2, bots=0, owner=None, private=False, port=0, **setup):
        """With no `owner` it is headless."""
        setup = {"game": game_id, "capacity": seats, "rules": SHORT_RULES.get(game_id, {}), "name": "Kitchen", **setup}
        self._hostings.append(host_table(Setup(**setup), owner, ["easy"] * bots, INSTANT, port, private, serve_phones))
        return self._hostings[-1]

    def resume(self, path=None, seated=False, **options):
        self._hostings.append(resume_table(path, seated, INSTANT, serve_phones=serve_phones, **options))
        return self._hostings[-1]

    async def crash(self, hosting):
        self._hostings.remove(hosting)
        await hosting.close(goodbye=False)

    def seat(self, session):
        self._players.append(Player(session))
        return self._players[-1]

    async def join(self, where, name="South", tell=lambda text: None, folder=None, **options):
        """`where` is a hosting, an address or a target. Each name has a data folder's key of its own, or `folder`'s."""
        address = address_of(where) if hasattr(where, "runner") else where
        target = address if isinstance(address, Target) else Target((address,), None)
        with patch.object(identity, "folder_seed", lambda warn: seed_of(folder or name)):
            session = GuestSession(target, JoinOptions(name, **{"insists": True, **options}), serve_phones)
        await session.open(tell)
        return self.seat(session)

    async def dial(self, hosting):
        self._callers.append(Caller(await dial([address_of(hosting)], None)))
        return self._callers[-1]

    async def knock(self, hosting):
        caller = await self.dial(hosting)
        caller.send(Knock(PROTOCOL))
        await caller.until(Door)
        return caller

    async def enter(self, hosting, name, token=None, watch=False):
        caller = await self.knock(hosting)
        caller.send(Hello(name, token or secrets.token_hex(16), watch, features=("tien-len",)))
        return caller

    async def clear(self):
        for caller in self._callers:
            caller.connection.abort()
        for player in reversed(self._players):
            await player.leave()
        for hosting in self._hostings:
            await hosting.close()
