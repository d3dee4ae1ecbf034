"""Runs a sans-IO table: gives it the time, and carries out its effects in order."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Protocol

from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.live.recorder import Recorder
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.phrases import phrase
from jackhunt_tui.store.files import cause
from jackhunt_tui.store.hosted import Heir, Keys
from jackhunt_tui.table.effects import Effect, EndHandover, GiveUp, Hangup, Send, TellHost, Think
from jackhunt_tui.table.match import Match
from jackhunt_tui.table.messages import Hello, Message, Room
from jackhunt_tui.table.table import Table

_REACH_SECONDS = 3.0


class Link(Protocol):
    """The table's end of a connection to one client: in memory, or TCP."""

    def deliver(self, message: Message) -> None: ...

    def hang_up(self) -> None: ...


class Runner:
    """Runs a `Table` on the event loop, with its links, its clock, its recorder and its bots."""

    def __init__(self, table: Table, recorder: Recorder | None) -> None:
        self.table = table
        self._changed = asyncio.Event()
        self._recorder = recorder
        self._loop = asyncio.get_running_loop()
        self._links: dict[int, Link] = {}
        self._link_numbers = count()
        self._worker = Worker()
        self._thinking: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._closed = False
        self.on_moved: Callable[[], object] = lambda: None
        """Called when the table has gone to another computer."""
        self._unheard_warnings: list[str] = []
        self._warn: Callable[[str], None] = self._unheard_warnings.append

    @property
    def room(self) -> Room:
        return self.table.room(self._loop.time())

    @property
    def is_closed(self) -> bool:
        return self._closed

    @property
    def is_saved(self) -> bool:
        return bool(self._recorder and self._recorder.is_saved)

    @property
    def record_to_name(self) -> Path | None:
        return self._recorder.record_to_name if self._recorder else None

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

    def change_keys(self, keys: Keys) -> None:
        if self._recorder and not self._closed:
            self._recorder.change_keys(keys, self.warn)

    def open(self, match: Match | None = None) -> None:
        if self._recorder:
            self._recorder.repair(self.warn)
        self._carry_out(self.table.open(self._loop.time(), match))

    def connect(self, link: Link, hello: Hello, owner: bool = False, invited: bool = True) -> int:
        number = next(self._link_numbers)
        self._links[number] = link
        self._carry_out(self.table.hello(number, hello, self._loop.time(), owner, invited))
        return number

    def receive(self, link: int, message: Message | None) -> None:
        self._carry_out(self.table.receive(link, message, self._loop.time()))

    def dropped(self, link: int) -> None:
        self._links.pop(link, None)
        self._carry_out(self.table.dropped(link, self._loop.time()))

    def close(self, goodbye: bool = True) -> None:
        """Without a goodbye, guests wait for the table to be resumed."""
        if goodbye:
            self._carry_out(self.table.close())
        self._closed = True
        self._set_alarm(None)
        for task in self._thinking:
            task.cancel()
        self._worker.close()
        if self._recorder:
            self._recorder.close(game_over=goodbye and self.room.phase != "playing")

    def _carry_out(self, effects: list[Effect]) -> None:
        if self._closed:
            return
        for effect in effects:
            if isinstance(effect, Send):
                for number in effect.links:
                    if link := self._links.get(number):
                        link.deliver(effect.message)
            elif isinstance(effect, Hangup):
                if link := self._links.pop(effect.link, None):
                    link.hang_up()
            elif isinstance(effect, EndHandover):
                self._end_handover(effect)
            elif isinstance(effect, Think | GiveUp):
                task = asyncio.create_task(self._think(effect) if isinstance(effect, Think) else self._give_up(effect))
                self._thinking.add(task)
                task.add_done_callback(self._thinking.discard)
            elif isinstance(effect, TellHost):
                self.warn(effect.text)
            elif self._recorder:
                self._recorder.keep(effect, self.warn)
        self._set_alarm(self.table.wake_at(self._loop.time()))
        self._changed.set()

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if when is None else self._loop.call_at(when, self._tick)

    def _tick(self) -> None:
        self._carry_out(self.table.tick(self._loop.time()))

    async def _give_up(self, job: GiveUp) -> None:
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
        try:
            if self._recorder and not problem:
                self._recorder.give_up(Heir(job.name, job.addresses), self.table.saved())
        except OSError as error:
            problem = phrase("The handover could not be saved ({cause}), so the table stays here.", cause=cause(error))
        self._carry_out(self.table.gave_up(problem, self._loop.time()))

    def _end_handover(self, end: EndHandover) -> None:
        if self._recorder and end.outcome == "kept":
            with suppress(OSError):  # it is saved once the disk allows
                self._recorder.give_up(None, self.table.saved())
        elif self._recorder and end.outcome == "taken":
            self._recorder.forget_table(self.room.phase == "playing", self.warn)
        if end.outcome != "kept":
            self._loop.call_soon(self.on_moved)

    async def _think(self, job: Think) -> None:
        try:
            move = await self._worker.choose(job.game, job.bot, job.view, job.seed)
        except JackhuntError as error:
            self._carry_out(self.table.bot_failed(job.match, job.turn, error.sentence, self._loop.time()))
        else:
            self._carry_out(self.table.bot_chose(job.match, job.turn, move, self._loop.time()))
