"""Runs a sans-IO evening: gives it the time, and carries out its effects in order."""

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Protocol

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.worker import Workers
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.store.files import games_folder
from jackhunt_tui.table.effects import Effect, Hangup, Reach, Send, StepAside, Store, TellHost, Think
from jackhunt_tui.table.evening import Evening
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.protocol.messages import Hello, Message, Room
from jackhunt_tui.table.records.match import About, Match, Mode
from jackhunt_tui.text.phrases import phrase

_REACH_SECONDS = 3.0


def new_about(mode: Mode, private: bool = False) -> About:
    return About(id=secrets.token_hex(8), started=int(time.time()), mode=mode, private=private)


class Link(Protocol):
    """The evening's end of a connection to one client: in memory, or TCP."""

    def deliver(self, message: Message) -> None: ...

    def hang_up(self) -> None: ...


class Runner:
    """Runs an `Evening` on the event loop, with its links, its clock, its files and its bots."""

    def __init__(self, evening: Evening, files: EveningFiles | None) -> None:
        self.evening = evening
        self.on_moved: Callable[[], object] = lambda: None
        """Called when the evening has gone to another computer."""
        self.before_store: Callable[[], object] = lambda: None
        """Called before each step's writes, so that the keys can go with them."""
        self.after_store: Callable[[], object] = lambda: None
        self._changed = asyncio.Event()
        self._files = files
        self._loop = asyncio.get_running_loop()
        self._links: dict[int, Link] = {}
        self._link_numbers = count()
        self._workers = Workers(self.warn)
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._closed = False
        self._unheard_warnings: list[str] = []
        self._warn: Callable[[str], None] = self._unheard_warnings.append

    @property
    def room(self) -> Room:
        return self.evening.room(self._loop.time())

    @property
    def rooms(self) -> list[Room]:
        return self.evening.rooms(self._loop.time())

    @property
    def is_closed(self) -> bool:
        return self._closed

    @property
    def is_saved(self) -> bool:
        return bool(self._files and self._files.is_saved)

    @property
    def record_to_name(self) -> Path | None:
        """A resumed record that lies outside the data folder, where a bare resume looks."""
        paths = (path.resolve() for path in (self._files.record_paths if self._files else ()))
        return next(
            (path for path in paths if (path.parent, path.suffix) != (games_folder().resolve(), ".jsonl")), None
        )

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    def warn(self, text: str) -> None:
        self._warn(text)

    def send_warnings_to(self, listener: Callable[[str], None]) -> None:
        """Warnings about the disk or a bot are for the person at this machine, and not for the table."""
        self._warn = listener
        while self._unheard_warnings:
            listener(self._unheard_warnings.pop(0))

    def open(self, records: Mapping[int, Match] = {}, greeting: str = "") -> None:
        self._carry_out(self.evening.open(self._loop.time(), records, greeting))
        self.save()

    def save(self) -> None:
        """Writes what the files have been given from outside the evening."""
        self._carry_out([Store(())])

    def connect(self, link: Link, hello: Hello, caller: Caller) -> int:
        number = next(self._link_numbers)
        self._links[number] = link
        self._carry_out(self.evening.hello(number, hello, self._loop.time(), caller))
        return number

    def receive(self, link: int, message: Message | None) -> None:
        self._carry_out(self.evening.receive(link, message, self._loop.time()))

    def slept(self, link: int, is_asleep: bool) -> None:
        self._carry_out(self.evening.slept(link, is_asleep, self._loop.time()))

    def measured(self, link: int, round_trip: float) -> None:
        self._carry_out(self.evening.measured(link, round_trip, self._loop.time()))

    def dropped(self, link: int) -> None:
        self._links.pop(link, None)
        self._carry_out(self.evening.dropped(link, self._loop.time()))

    def say_goodbye(self) -> None:
        """Tells the guests that the table closes. Without this, guests wait for the evening to be resumed."""
        self._carry_out(self.evening.close(self._loop.time()))

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._set_alarm(None)
        for task in self._tasks:
            task.cancel()
        self._workers.close()
        if self._files:
            self._files.close()

    def _carry_out(self, effects: list[Effect]) -> None:
        if self._closed:
            return
        for effect in effects:
            match effect:
                case Send(links, message):
                    for number in links:
                        if link := self._links.get(number):
                            link.deliver(message)
                case Store(writes):
                    self.before_store()
                    problem = self._files.store(writes) if self._files else None
                    full = self._files.full_records if self._files else []
                    self._carry_out(self.evening.stored(problem, self._loop.time(), full))
                    self.after_store()
                    return
                case Hangup(number) if number in self._links:
                    self._links.pop(number).hang_up()
                case Think() | Reach():
                    task = asyncio.create_task(
                        self._think(effect) if isinstance(effect, Think) else self._reach(effect)
                    )
                    self._tasks.add(task)
                    task.add_done_callback(self._tasks.discard)
                case TellHost(text):
                    self.warn(text)
                case StepAside():
                    self._loop.call_soon(self.on_moved)
        self._set_alarm(self.evening.wake_at(self._loop.time()))
        self._changed.set()

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if when is None else self._loop.call_at(when, self._tick)

    def _tick(self) -> None:
        self._carry_out(self.evening.tick(self._loop.time()))

    async def _reach(self, job: Reach) -> None:
        problem = None
        try:
            async with asyncio.timeout(_REACH_SECONDS):
                _, writer = await asyncio.open_connection(*job.addresses[0])
            writer.close()
        except OSError:
            problem = phrase(
                "The computer of {name} cannot be reached, so the table stays here. A firewall may block it.",
                name=job.name,
            )
        self._carry_out(self.evening.reached(problem, self._loop.time()))

    async def _think(self, job: Think) -> None:
        try:
            move = await self._workers.choose(job.game, job.bot, job.view, job.seed)
        except JackhuntError as error:
            self._carry_out(self.evening.bot_failed(job.match, job.turn, error.sentence, self._loop.time()))
        else:
            self._carry_out(self.evening.bot_chose(job.match, job.turn, move, self._loop.time()))
