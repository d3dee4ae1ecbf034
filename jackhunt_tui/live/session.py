"""A player's place at a table, wherever the table runs. Screens, plain mode and `--bot` all use this."""

import asyncio
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from jackhunt_tui.game_interface import View
from jackhunt_tui.live.runner import Runner
from jackhunt_tui.store import unsaved
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.protocol.client import Cleared, Client, Event, LinkChanged, Shown
from jackhunt_tui.table.protocol.messages import FEATURES, Goodbye, Hello, Hold, Message, Notice, Ready
from jackhunt_tui.table.records.match import Challenge
from jackhunt_tui.text.phrases import phrase

NO_HINTS_IN_A_CHALLENGE = phrase("A challenge has no hints. You can review it afterwards.")


class PhoneSwitch(Protocol):
    """What the host's own session knows of its table's phones. `phones.PhoneAccess` is one."""

    @property
    def address(self) -> str | None: ...

    @property
    def url(self) -> str | None: ...

    @property
    def problem(self) -> str | None: ...

    @property
    def has_phones(self) -> bool: ...

    def turn_on(self) -> None: ...

    def turn_off(self) -> None: ...


class HostedHere(Protocol):
    """What the host's own session knows of its table's place on the network. `hosting.Hosting` is one."""

    @property
    def code(self) -> str | None:
        """None at an open table, and empty while a new one waits for the disk."""

    @property
    def invitation(self) -> str | None:
        """None while a new code waits for the disk."""

    @property
    def outside(self) -> str:
        """The address that the invitation gives to friends elsewhere, if any."""

    def set_outside(self, typed: str) -> None:
        """Sets that address, or with an empty text drops it. Raises `UsageError`."""

    @property
    def phones(self) -> PhoneSwitch: ...

    @property
    def addresses(self) -> list[str]: ...

    @property
    def other_addresses(self) -> str | None: ...

    @property
    def is_offline(self) -> bool: ...

    @property
    def problem(self) -> str | None: ...

    async def close(self, goodbye: bool = True) -> None: ...


class Session(ABC):
    """One player's connection to a table: events come out of it, and moves and orders go in."""

    on_lan = True
    hosting: HostedHere | None = None
    successor: "Session | None" = None
    """Once this guest has taken the table over: their session as its host, which a `TookOver` event announces."""
    challenge: Challenge | None = None
    """What its one game belongs to, if that is a challenge. The front end goes on from there once the game is over."""
    is_attended = False
    """Someone is there to give up, so a guest goes on trying to rejoin until they do."""

    def __init__(self) -> None:
        self.client = Client()
        self._has_rejoined = False
        self.events: asyncio.Queue[Event] = asyncio.Queue()
        """What has happened, in order. `client` is always as far on as the last of them."""

    @abstractmethod
    def send(self, message: Message) -> None: ...

    @abstractmethod
    async def close(self, goodbye: bool = True) -> None:
        """Leaves the table. Without a goodbye the others treat it as a drop, and wait."""

    @property
    def is_saved(self) -> bool:
        """Whether the disk holds what this player needs to go on later."""
        return not unsaved.retry()

    @property
    def record_to_name(self) -> Path | None:
        """The game's record, if a resume that names no file would not find it."""
        return None

    def hand_on(self) -> "Session":
        """Hands over the successor after `TookOver`. Whoever takes it must close it."""
        successor, self.successor = self.successor, None
        assert successor
        return successor

    def awaits_host(self, goodbye: Goodbye) -> bool:
        """Whether this session stays open after the goodbye, to rejoin if the host resumes the game."""
        room = self.client.room
        return self.is_attended and goodbye.cause == "closed" and bool(room and room.phase == "playing")

    def play(self, move: str) -> bool:
        intent = self.client.intend(move)
        if intent:
            self.send(intent)
        return intent is not None

    def play_out_of_turn(self, view: View, move: str = "", seat: int | None = None) -> bool:
        """Sends a move out of turn, by default the most modest; False if it cannot. `seat` is for a shared keyboard."""
        intent = self.client.intend_out_of_turn(view, move, seat)
        if intent:
            self.send(intent)
        return intent is not None

    def hold(self) -> None:
        """Keeps the bots still until `hurry`, at a table with nobody else."""
        if not self.on_lan:
            self.send(Hold())

    def hurry(self) -> None:
        """Says that this screen has seen all there is, so that no bot need wait for it."""
        if shown := self.client.shown:
            self.send(Ready(shown.match, shown.turn))

    def warn(self, text: str) -> None:
        self.events.put_nowait(Notice(text))

    def _hear(self, message: Message | None) -> Event | None:
        had_position = self.client.shown
        event = self.client.receive(message)
        if isinstance(event, Shown):
            self._show(event, had_position)
            return event
        if had_position and self.client.shown is None:
            # Whoever reads the queue asks `client` for the game and the names, and those have changed.
            unread = [self.events.get_nowait() for _ in range(self.events.qsize())]
            for each in (*unread, Cleared()):
                if not isinstance(each, Shown):
                    self.events.put_nowait(each)
        if event:
            self.events.put_nowait(event)
        self._has_rejoined |= isinstance(event, LinkChanged)
        return event

    def _show(self, shown: Shown, before: Shown | None) -> None:
        if before and shown.turn < before.turn and shown.match == before.match:
            self.warn(phrase("The host could not save the last moves, so the game goes on from an earlier one."))
        self.events.put_nowait(shown)
        if self._has_rejoined and (lost := self.client.lost_move()):
            self.events.put_nowait(lost)
        self._has_rejoined = False


class LocalSession(Session):
    """A client of a table in this process, over a link that is a function call."""

    def __init__(
        self,
        runner: Runner,
        hello: Hello,
        caller: Caller,
        hosting: HostedHere | None = None,
    ) -> None:
        super().__init__()
        self.hosting = hosting
        self.on_lan = hosting is not None
        self._runner = runner
        self._link = runner.connect(self, replace(hello, features=FEATURES), caller)
        runner.send_warnings_to(self.warn)

    @property
    def is_saved(self) -> bool:
        return self._runner.is_saved

    @property
    def record_to_name(self) -> Path | None:
        return self._runner.record_to_name

    def deliver(self, message: Message) -> None:
        self._hear(message)

    def hang_up(self) -> None:
        self.client.lost()

    def send(self, message: Message) -> None:
        self._runner.receive(self._link, message)

    async def close(self, goodbye: bool = True) -> None:
        if self.hosting:
            await self.hosting.close(goodbye)
        else:
            self._runner.say_goodbye()
            self._runner.close()
