"""What an evening asks of the world. Nothing is sent until the `Store` before it has been answered."""

from msgspec import Struct

from jackhunt_tui.game_interface import View
from jackhunt_tui.table.protocol.messages import Message
from jackhunt_tui.table.records.match import Header


class BeginRecord(Struct, frozen=True):
    """Start the record of one of the evening's games. The lines that follow hold its header."""

    game: int
    header: Header
    after: int
    """The game before it at that table, whose record is complete."""


class AddToRecord(Struct, frozen=True):
    """Append lines to the record of one of the evening's games."""

    game: int
    text: str


class TakeFromRecord(Struct, frozen=True):
    """Take the last moves and deals out of a record, all of them or none."""

    game: int
    plays: int


class AddToJournal(Struct, frozen=True):
    """Append a line to the evening's journal."""

    line: bytes


RecordWrite = BeginRecord | AddToRecord | TakeFromRecord
Write = RecordWrite | AddToJournal


class Store(Struct, frozen=True):
    """Make these writes in order, after any that the disk has refused so far. Answer with `Evening.stored`."""

    writes: tuple[Write, ...]


class Send(Struct, frozen=True):
    """Send one message to each of these links."""

    links: tuple[int, ...]
    message: Message


class Hangup(Struct, frozen=True):
    """Close a link, after what was sent to it."""

    link: int


class Think(Struct, frozen=True):
    """Have a bot choose a move. Answer with `Evening.bot_chose` or `Evening.bot_failed`."""

    match: int
    turn: int
    game: str
    bot: str
    view: View
    seed: int


class TellHost(Struct, frozen=True):
    """A warning for whoever runs the evening, and not for its guests."""

    text: str


class Reach(Struct, frozen=True):
    """Check that the guest who is to host can be reached. Answer with `Evening.reached`."""

    name: str
    addresses: tuple[tuple[str, int], ...]


class StepAside(Struct, frozen=True):
    """The evening has gone to another computer, so this one must stop answering."""


Effect = Store | Send | Hangup | Think | TellHost | Reach | StepAside
