"""Someone in front of a `RoomPresenter`, with no screen, and a clock that the test turns."""

import asyncio

import pytest

from jackhunt_tui.present import timing
from jackhunt_tui.present.room.presenter import RoomPresenter
from jackhunt_tui.store.settings import Settings


class Seated:
    def __init__(self, session, clock, tutor=None, motion=True, **settings):
        self.room = RoomPresenter(session, Settings(**settings), tutor, lambda: motion)
        self.session, self._clock = session, clock
        self.requests = self.room.update()

    @property
    def game(self):
        return self.room.game

    @property
    def status(self):
        return self.room.status(None).text

    def update(self):
        self.requests += self.room.update()

    def do(self, *gestures):
        for gesture in gestures:
            if gesture == "enter":
                self.game.enter()
            else:
                self.game.gesture(*([gesture] if isinstance(gesture, str) else gesture))
            self.update()

    def wake(self):
        """Turns the clock to when the presenter asked to be woken, and returns the seconds that passed."""
        before, self._clock[0] = self._clock[0], self.room.wake_at
        self.update()
        return self._clock[0] - before

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                self.room.take(await self.session.events.get())
                self.update()


@pytest.fixture
async def seat(monkeypatch):
    clock, seated = [0.0], []
    monkeypatch.setattr(timing, "monotonic", lambda: clock[0])

    def sit(session, **options):
        seated.append(Seated(session, clock, **options))
        return seated[-1]

    sit.clock = clock
    yield sit
    for each in seated:
        await each.session.close()
