"""A sans-IO evening with real clients around it, and a clock that the test turns."""

from itertools import count
from random import Random

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.effects import Hangup, Send, Store, Think
from jackhunt_tui.table.evening import Evening
from jackhunt_tui.table.journal import reopening
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.people.person import digest
from jackhunt_tui.table.people.saved import Outline, new_evening
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import (
    FEATURES,
    Allow,
    Goodbye,
    Hello,
    Notice,
    Start,
    Undo,
    from_wire,
    to_wire,
)
from jackhunt_tui.table.records.match import About
from tests.support.disk import Disk
from tests.support.matches import NAMES, SHORT_RULES, quick_move

HOST_TOKEN = "0" * 32


def _new_about():
    return About(mode="host")


class Person:
    def __init__(self, party, link, token):
        self.party, self.link, self.token = party, link, token
        self.client = Client()
        self.events = []
        self.hung_up = False

    def send(self, message):
        self.party.carry_out(self.party.evening.receive(self.link, message, self.party.now))

    def undo(self):
        self.send(Undo(self.client.shown.match, self.client.shown.turn))

    def allow(self, agreed=True):
        asked = self.client.room.undo
        self.send(Allow(asked.match, asked.turn, agreed))

    def move(self):
        self.send(self.intent())

    def intent(self):
        return self.client.intend(quick_move(self.client.game, self.client.shown.view, self.party.rng))

    def drop(self):
        self.client.lost()
        self.party.carry_out(self.party.evening.dropped(self.link, self.party.now))

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def notice(self):
        return self.heard(Notice)[-1].text

    @property
    def goodbye(self):
        return self.heard(Goodbye)[-1]


class Party:
    """North hosts, unless the table is headless."""

    def __init__(
        self, game_id="jack-hunt", seats=2, bots=0, pace="instant", headless=False, level="easy", dealer=None, **setup
    ):
        past = setup.pop("past", None)
        self.now = 1000.0
        self.rng = Random(0)
        self.people = {}
        self.effects = []
        self._links = count(1)
        setup = Setup(**{"game": game_id, "capacity": seats, "rules": SHORT_RULES[game_id], "seed": 1, **setup})
        seats = with_bots([] if headless else [Seat(NAMES[0])], [level] * bots)
        self._pace, self.disk = PACES[pace], Disk()
        saved = new_evening(Outline(), setup, seats, digest(HOST_TOKEN))
        self.evening = Evening(
            saved, self._pace, _new_about, dealer, kind="headless" if headless else "hosted", past=past
        )
        self.carry_out(self.evening.open(self.now))
        self.host = None if headless else self.join(NAMES[0], HOST_TOKEN, owner=True, features=FEATURES)

    @classmethod
    def playing(cls, game_id="jack-hunt", bots=0, **setup):
        """North and South at a game that has begun. Returns the party and South."""
        party = cls(game_id, seats=2 + bots, bots=bots, **setup)
        south = party.join("South")
        party.host.send(Start())
        return party, south

    @property
    def room(self):
        return self.evening.room(self.now)

    @property
    def names(self):
        return [seat.name for seat in self.room.seats]

    @property
    def match(self):
        return self.evening.match

    @property
    def mover(self):
        return next(person for person in self.people.values() if person.client.may_move)

    def seat(self, name):
        return next(seat for seat in self.room.seats if seat.name == name)

    def join(self, name, token=None, owner=False, invited=True, folder="", is_namesake=False, regular="", **hello):
        link = next(self._links)
        person = self.people[link] = Person(self, link, token or f"{link:032x}")
        hello = Hello(name, person.token, **{"features": FEATURES, **hello})
        self.carry_out(
            self.evening.hello(link, hello, self.now, Caller(owner, invited, folder, is_namesake, regular=regular))
        )
        return person

    def come(self, name, token=None, **options):
        """A person with today's program, who waits for a seat if there is none."""
        return self.join(name, token, **{"features": FEATURES, "queue": True, **options})

    def resume(self, change=lambda evening, matches: evening, headless=False):
        """A crash, and a new evening from what was stored. Nobody is connected to it."""
        stored, matches, self.people, self.disk.waiting = self.disk.evening, self.disk.matches(), {}, []
        saved = change(reopening.reopened(stored), matches)
        self.evening = Evening(saved, self._pace, _new_about, stored=stored, kind="headless" if headless else "hosted")
        self.carry_out(self.evening.open(self.now, matches))

    def rejoin_host(self):
        self.host = self.join(NAMES[0], HOST_TOKEN, owner=True)

    def choose(self, job):
        return self.evening.bot_chose(
            job.match, job.turn, quick_move(game_named(job.game), job.view, self.rng), self.now
        )

    def wait(self, seconds):
        """Ticks only when the table has asked to be woken."""
        end = self.now + seconds
        while (when := self.evening.wake_at(self.now)) is not None and when <= end:
            self.now = max(self.now, when)
            self.carry_out(self.evening.tick(self.now))
        self.now = end

    def play_until(self, done):
        while not done():
            mover = self.mover
            mover.send(mover.intent())

    def play_to_turn_of(self, person):
        self.play_until(lambda: person.client.may_move)

    def play_out(self):
        self.play_until(lambda: self.match.is_over)

    def carry_out(self, effects):
        while effects:
            self.effects += effects
            if isinstance(effects[0], Store):
                effects = self.evening.stored(self.disk.store(effects[0].writes), self.now)
                continue
            jobs = [effect for effect in effects if isinstance(effect, Think)]
            for effect in effects:
                if isinstance(effect, Send):
                    self._deliver(effect)
                elif isinstance(effect, Hangup):
                    self.people[effect.link].hung_up = True
            for job in jobs[:-1]:
                self.carry_out(self.choose(job))
            effects = self.choose(jobs[-1]) if jobs else []

    def _deliver(self, send):
        for person in map(self.people.get, send.links):
            if event := person.client.receive(from_wire(to_wire(send.message, FEATURES))):
                person.events.append(event)
