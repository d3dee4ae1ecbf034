"""Simulated time, chance and cables."""

import heapq
from collections import Counter
from itertools import count
from random import Random

MOST_STEPS = 200_000


class Violation(AssertionError):
    """The table broke one of its promises."""


def require(holds, promise):
    if not holds:
        raise Violation(promise)


class World:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.now = 0.0
        self.roughness = self.rng.choice((0.3, 1, 1, 3))
        """Scales the chance of every fault. It drops to 0 for the screens to settle."""
        self.tally = Counter()
        self.people = []
        self.hosts = []
        """Each computer that has stored the evening, in order."""
        self._agenda = []
        self._order, self._steps = count(), count()

    def at(self, when, action, *args):
        heapq.heappush(self._agenda, (when, next(self._order), action, args))

    def within(self, seconds, action, *args):
        self.at(self.now + self.rng.random() * seconds, action, *args)

    def strikes(self, fault, chance):
        struck = self.rng.random() < chance * self.roughness
        if struck:
            self.tally[fault] += 1
        return struck

    def change_certificate(self):
        """No program that is running will talk to the evening again, so each is started anew."""
        for person in self.people:
            person.start_anew()

    def ask_the_host(self, order):
        if owner := self.hosts[-1].owner:
            owner.send(order)

    def run(self, deadline):
        """Whether everything came to rest before the deadline."""
        agenda = self._agenda
        while agenda and self.now < deadline:
            when, _, action, args = heapq.heappop(agenda)
            self.now = max(self.now, when)
            action(*args)
            require(next(self._steps) < MOST_STEPS, "every game ends")
        return not agenda


class Cable:
    """One connection. Like TCP it keeps order; unlike TCP it may repeat a message."""

    def __init__(self, world, host, guest):
        self.world, self.host, self.guest = world, host, guest
        self.is_local = guest.owner
        self.token_hash = guest.token_hash
        self.link = self.name = None
        self.whole = True
        self._last_arrival = {}

    def carry(self, receiver, message):
        world = self.world
        if not self.whole:
            return
        if self.is_local:  # the host's own screen is a function call away
            world.at(world.now, self._arrive, receiver, message)
        elif world.strikes("drops", 0.01):
            self.cut()
        else:
            for _ in range(1 + world.strikes("repeats", 0.02)):
                self._queue(receiver, self._arrive, receiver, message)

    def cut(self):
        """What is under way is lost, and each end finds out in its own time."""
        self.whole = False
        self.world.within(8, self.host.lost, self)
        self.world.within(8, self.guest.lost, self)

    def close_from_host(self):
        """What was sent still arrives."""
        self._queue(self.guest, self.guest.lost, self)

    def _queue(self, receiver, action, *args):
        world = self.world
        delay = world.rng.random() * (6 if world.strikes("delays", 0.02) else 0.05)
        when = self._last_arrival[receiver] = max(world.now + delay, self._last_arrival.get(receiver, 0))
        world.at(when, action, *args)

    def _arrive(self, receiver, message):
        if self.whole:
            receiver.receive(self, message)
