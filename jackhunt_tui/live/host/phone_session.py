"""The session that the web server holds for each phone."""

from collections.abc import Callable

from msgspec.structs import replace

from jackhunt_tui.live.runner import Runner
from jackhunt_tui.live.session import Session
from jackhunt_tui.table.people.connection import Caller
from jackhunt_tui.table.protocol.messages import FEATURES, Goodbye, Hello, Leave, Message


class PhoneSession(Session):
    """A guest of a table in this process. It is never the owner, and it hears none of the host's warnings."""

    def __init__(self, runner: Runner, on_event: Callable[[], None]) -> None:
        super().__init__()
        self.goodbye: Goodbye | None = None
        """Why the table hung up. It is no event, since the page says it after its connection has ended."""
        self._runner, self._on_event = runner, on_event
        self._link: int | None = None

    @property
    def is_saved(self) -> bool:
        return True  # its token is on the phone

    def enter(self, hello: Hello, caller: Caller) -> Goodbye | None:
        """Says hello, and returns the table's refusal, if any. Uninvited, only a token that it knows gets in."""
        self._link = self._runner.connect(self, replace(hello, features=FEATURES, heard=self.client.heard), caller)
        refusal, self.goodbye = self.goodbye, None
        return refusal

    def sleep(self, is_asleep: bool) -> None:
        if self._link is not None:
            self._runner.slept(self._link, is_asleep)

    def drop(self) -> None:
        """Has the table treat this guest as away."""
        if self.client.connected and self._link is not None:
            self.client.lost()
            self._runner.dropped(self._link)

    def leave(self) -> None:
        self.send(Leave())
        self.drop()  # in case that message was past the rate

    def deliver(self, message: Message) -> None:
        if isinstance(message, Goodbye):
            self.goodbye = message
            self.client.lost()
        else:
            self._hear(message)
        self._on_event()

    def hang_up(self) -> None:
        self.client.lost()

    def send(self, message: Message) -> None:
        if self._link is not None:
            self._runner.receive(self._link, message)

    async def close(self, goodbye: bool = True) -> None:
        if goodbye:
            self.leave()
        else:
            self.drop()
