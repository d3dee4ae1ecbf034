"""A player's place at a table, wherever the table runs. Screens, plain mode and `--bot` all use this."""

import asyncio
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from jackhunt_tui.live.runner import Runner
from jackhunt_tui.table.client import Client, Event
from jackhunt_tui.table.messages import Hello, Message, Notice, Ready

if TYPE_CHECKING:
    from jackhunt_tui.live.hosting import Hosting


class Session(ABC):
    on_lan = True
    hosting: "Hosting | None" = None

    def __init__(self) -> None:
        self.client = Client()
        self.events: asyncio.Queue[Event] = asyncio.Queue()
        """What has happened, in order. `client` is always as far on as the last of them."""

    @abstractmethod
    def send(self, message: Message) -> None: ...

    @abstractmethod
    async def close(self, goodbye: bool = True) -> None:
        """Without a goodbye the others treat it as a drop, and wait."""

    def play(self, move: str) -> bool:
        intent = self.client.intend(move)
        if intent:
            self.send(intent)
        return intent is not None

    def hurry(self) -> None:
        """Says that this screen has seen all there is, so that no bot need wait for it."""
        if shown := self.client.shown:
            self.send(Ready(shown.match, shown.turn))

    def warn(self, text: str) -> None:
        self.events.put_nowait(Notice(text))


class LocalSession(Session):
    """A client of a table in this process, over a link that is a function call."""

    def __init__(self, runner: Runner, hello: Hello, hosting: "Hosting | None" = None, owner: bool = True) -> None:
        super().__init__()
        self.hosting = hosting
        self.on_lan = hosting is not None
        self._runner = runner
        self._link = runner.connect(self, hello, owner)
        runner.send_warnings_to(self.warn)

    def deliver(self, message: Message) -> None:
        if event := self.client.receive(message):
            self.events.put_nowait(event)

    def hang_up(self) -> None:
        self.client.lost()

    def send(self, message: Message) -> None:
        self._runner.receive(self._link, message)

    async def close(self, goodbye: bool = True) -> None:
        if self.hosting:
            await self.hosting.close(goodbye)
        else:
            self._runner.close()
