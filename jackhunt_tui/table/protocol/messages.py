"""Everything that crosses a link. docs/protocol.md describes it for other clients."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.registry import FIRST_GAMES, GAME_IDS
from jackhunt_tui.table.protocol.wording import wording_of
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import phrase

PROTOCOL = 1
WORDING = "wording"
EVENING = "evening"
"""Standing up, the queue, saying that one is ready, and the standings."""
FOLLOWS = "follows"
"""Goes to the addresses in a `moved` goodbye."""
CAN_HOST = "can-host-2"
"""Listed only by a guest who could take the table over, so it is not among `FEATURES`. See `package`."""
PAUSE = "pause"
UNDO = "undo"
"""Can be asked whether a move may be taken back."""
ENDING = "ending"
"""Reads the position and the record of a game that was ended early or abandoned."""
NEWER_RULES = "rules-2"
"""Knows the house rules that came after release 0.2.0."""
TABLES = "tables"
PING = "ping"
REACTIONS = "reactions"
FEATURES = (
    "waiting",
    WORDING,
    EVENING,
    FOLLOWS,
    *GAME_IDS[len(FIRST_GAMES) :],
    PAUSE,
    UNDO,
    ENDING,
    NEWER_RULES,
    TABLES,
    PING,
    REACTIONS,
)
"""What this release adds to protocol 1. Each side lists its own, and ignores any that it does not know."""
MAX_TIMER_SECONDS = 600
MAX_TABLES = 8
MAX_LISTED = 100
"""The most players, and the most games, that the standings list."""
MAX_HIGHLIGHTS = 36
_PART_CHARS = 48_000

KNOWN_REACTIONS = ("nice", "haha", "wow", "ouch")
"""A later release may add to them, so any other is ignored."""

Count = Annotated[int, Meta(ge=0, le=2**31)]
Text = Annotated[str, Meta(max_length=2000)]
Seconds = Annotated[float, Meta(ge=0, le=86_400)]
Timer = Annotated[int, Meta(ge=0, le=MAX_TIMER_SECONDS)]
Token = Annotated[str, Meta(pattern=r"^[0-9a-f]{32,64}\Z")]
Points = Annotated[int, Meta(ge=-(2**40), le=2**40)]
Phase = Literal["lobby", "playing", "over"]
Rotation = Literal["turns", "last", "host"]
"""Who gives way to the queue after a game: those who have sat longest, the last-placed, or whoever the host picks."""
Mixing = Literal["stay", "results", "random"]
"""Who changes tables between games: nobody, the winners and the losers, or everyone."""
Stillness = Literal["", "disk", "moving", "paused"]
"""Why nothing at a table moves: the disk refuses to save, the table is on its way to another host, or a pause."""
TableNumber = Annotated[int, Meta(ge=1, le=MAX_TABLES)]
Addresses = Annotated[tuple[tuple[Text, Annotated[int, Meta(ge=1, le=65535)]], ...], Meta(max_length=8)]
Features = Annotated[tuple[Text, ...], Meta(max_length=64)]
Wording = Any
"""A sentence's keys and fields, which `to_wire` adds. `read_sentence` checks them, and a fault costs only them."""


class Message(Struct, frozen=True, tag=str.lower):
    """Anything that crosses a link. Its `type` on the wire is its class's name in lowercase, unless it names a tag."""


# At the door


class Knock(Message, frozen=True):
    """A guest's first message, which asks what table this is."""

    protocol: int
    features: Features = ()
    """As in `Hello`, for a refusal that comes before it."""


class Door(Message, frozen=True):
    """The answer to a knock: what anyone may know of the table."""

    protocol: int
    name: Text
    game: Text
    seats: Annotated[int, Meta(ge=0, le=16)]
    taken: Annotated[int, Meta(ge=0, le=16)]
    phase: Phase
    private: bool
    phone_port: Annotated[int, Meta(ge=1, le=65535)] | UnsetType = UNSET
    """Where the page for phones is served, if it is."""
    locked: bool = False


class Share(Message, frozen=True):
    """One side's part of the proof of a table code."""

    share: bytes


class Confirm(Message, frozen=True):
    """One side's proof that it had the same code."""

    confirmation: bytes


class Ping(Message, frozen=True):
    """The host sends it and a guest sends it back, which shows how far away they are."""


# From a guest


class Hello(Message, frozen=True):
    """A guest asks for a seat, for their seat back, or to watch."""

    name: Text
    token: Token
    """Made by the guest and saved before it is sent, so that no drop can orphan a seat."""
    watch: bool = False
    rename: bool = False
    """Whether the host may add a number to a name that is taken."""
    features: Features = ()
    queue: bool = False
    """If there is no seat, watch and wait for one, instead of being turned away."""
    heard: Count | None = None
    """The `number` of the last chat line that the guest has. The later ones are sent again."""
    key: bytes = b""
    """The public key of the guest's data folder, by which they are known again."""
    signature: bytes = b""
    """Of this table's fingerprint, by that key, and so of no use at any other table."""


class InTurn(Message, frozen=True, tag="move"):
    """A move, with the turn that it answers."""

    match: Count
    turn: Count
    move: Text


class OutOfTurn(Message, frozen=True):
    """A move while another seat is to move. It names the play that it answers, so a pass does not spoil it."""

    match: Count
    answers: Count
    """The game's `play_to_answer`."""
    move: Text = ""
    """Empty for the most modest one that the seat has."""
    seat: Count | None = None
    """Needed only at a shared keyboard."""
    turn: Count | None = None
    """That of the position which the player saw, so that nothing sent before a take-back is played after it."""


class Ready(Message, frozen=True):
    """This screen needs no more pause before the given turn is played. After the last turn: the record came."""

    match: Count
    turn: Count


class Say(Message, frozen=True):
    """A chat line from a guest."""

    text: Text


class React(Message, frozen=True):
    """A reaction from a guest. It counts as a chat line for the limits, and is not kept."""

    reaction: Text


class Ask(Message, frozen=True):
    """A spectator would like a seat: their own back, a free one, a bot's, or else a place in the queue."""


class Stand(Message, frozen=True):
    """A player gets up to watch, or someone in the queue leaves it."""


class ReadyToPlay(Message, frozen=True):
    """Says "ready" in the lobby and "again" after a game, or takes that back."""

    ready: bool = True


class Pause(Message, frozen=True):
    """Stops the game where it is, or lets it go on."""

    paused: bool = True
    table: TableNumber | None = None
    """Only the host may name one other than their own."""


class Undo(Message, frozen=True):
    """Asks for the sender's last move back. It names the position that they saw."""

    match: Count
    turn: Count


class Allow(Message, frozen=True):
    """Answers the request for a move back that was made at this turn."""

    match: Count
    turn: Count
    agreed: bool = True


class GoTo(Message, frozen=True):
    """Goes to another table: to watch it or, from a seat between games, to sit at it."""

    table: TableNumber


class TakeOver(Message, frozen=True):
    """Answers the offer of the table. One that is not `agreed` also ends a handover that this guest cannot finish."""

    agreed: bool
    why: Text = ""


class Listening(Message, frozen=True):
    """The guest has the whole table in memory, and a port open for it."""

    addresses: Addresses


class Taken(Message, frozen=True):
    """The guest has stored the table, and hosts it."""


class Leave(Message, frozen=True):
    """A guest goes on purpose, so nobody need wait."""


# From the host's own screen


class Order(Message, frozen=True):
    """A message that only the host's own screen may send."""


class TableOrder(Order, frozen=True, kw_only=True):
    """An order for one table."""

    table: TableNumber | None = None
    """With none, it is for the table at which the host is."""


class Hold(Order, frozen=True):
    """Keeps the bots still until the sender's next `Ready`, while a solo player reads a result."""


class HandOver(Order, frozen=True):
    """Offers the table to a guest. An empty name takes the offer back."""

    name: Text


class AddBot(TableOrder, frozen=True):
    """Seats a bot, in the lobby."""

    level: Text


class Remove(Order, frozen=True):
    """Removes a player, a spectator or a bot."""

    name: Text


class Lock(Order, frozen=True):
    """Lets nobody new in, or lets them in again."""

    locked: bool = True


class Configure(TableOrder, frozen=True):
    """Changes the game, its rules, the hints and the timer, in the lobby."""

    game: Text
    rules: dict[str, RuleValue]
    hints: bool
    timer: Timer


class Start(TableOrder, frozen=True):
    """Starts the game, or a rematch."""


class Reopen(TableOrder, frozen=True):
    """Goes back to the lobby after a game."""


class Cover(Order, frozen=True):
    """Hands an absent player's seat to a bot now."""

    name: Text


class Wait(Order, frozen=True):
    """Gives an absent player more time."""

    name: Text


class Answer(Order, frozen=True):
    """Gives a late guest a bot's seat, or declines."""

    name: Text
    agreed: bool


class GiveSeat(Order, frozen=True):
    """Seats a spectator in someone's place. During a game, that must be a seat which a bot is playing."""

    name: Text
    instead_of: Text


class Rotate(TableOrder, frozen=True):
    """Chooses who gives way to the queue after a game."""

    rotation: Rotation


class Arrange(TableOrder, frozen=True):
    """Reorders the seats, in the lobby: these come first, and the others follow as they were."""

    names: Annotated[tuple[Text, ...], Meta(max_length=16)]


class Shuffle(TableOrder, frozen=True):
    """Puts the seats in a random order, in the lobby."""


class PlayUnsaved(Order, frozen=True):
    """Plays on although the disk refuses to save."""


class Adjust(TableOrder, frozen=True):
    """Changes the terms that it names, also in mid-game."""

    hints: bool | None = None
    timer: Timer | None = None
    take_backs: bool | None = None


class End(TableOrder, frozen=True):
    """Finishes the game on its totals so far."""


class Abandon(TableOrder, frozen=True):
    """Drops the game unscored."""


class SetTables(Order, frozen=True):
    """Opens tables, or closes the last ones, until there are this many."""

    count: TableNumber


class Mix(Order, frozen=True):
    """Chooses who changes tables between games."""

    mixing: Mixing


class SendTo(Order, frozen=True):
    """Seats someone at a table that is between games."""

    name: Text
    table: TableNumber


# From the host


class Welcome(Message, frozen=True):
    """The answer to a hello that was accepted."""

    names: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=16)]
    """Who this connection is. There are several only at a shared keyboard."""
    owner: bool
    features: Features = ()


class SeatInfo(Struct, frozen=True):
    """One seat, as everyone sees it."""

    name: Text
    bot: Text | None
    presence: Literal["here", "away", "covered"]
    wins: Count
    grace: Seconds | None = None
    """Time left before a bot covers for a player who is away."""
    stood: bool = False
    """Its player got up to watch, and a bot covers."""


class UndoAsked(Struct, frozen=True):
    """A player's open request for their last move back."""

    name: Text
    match: Count
    turn: Count
    waiting: tuple[Text, ...]
    """Those who have yet to agree."""


class Room(Message, frozen=True):
    """The table's setup and who is at it, sent whole at every change."""

    name: Text
    game: Text
    rules: dict[str, RuleValue]
    phase: Phase
    capacity: Annotated[int, Meta(ge=0, le=16)]
    seats: Annotated[tuple[SeatInfo, ...], Meta(max_length=16)]
    watchers: tuple[Text, ...]
    asking: tuple[Text, ...]
    hints: bool
    timer: Timer
    seeded: bool
    waiting: tuple[Text, ...] = ()
    """The absent players for whom the turn timer is stopped."""
    queue: tuple[Text, ...] = ()
    """Those who wait for a seat, the next first. One who is not among the `watchers` is away."""
    rotation: Rotation = "turns"
    ready: tuple[Text, ...] = ()
    coming: tuple[Text, ...] = ()
    """After a game: who will sit down for the next."""
    going: tuple[Text, ...] = ()
    """After a game: who will give way to them."""
    can_host: tuple[Text, ...] = ()
    """The guests whose programs could take the table over."""
    offered_to: Text = ""
    """The one of them who has been offered it, and has yet to answer."""
    outdated: tuple[Text, ...] = ()
    """The guests whose programs do not know the newer games, or the newer house rules."""
    first_games_only: tuple[Text, ...] = ()
    """Those among `outdated` who do not know the newer games."""
    host: Text = ""
    """Who hosts, unless the table runs unattended."""
    claiming: tuple[Text, ...] = ()
    """Those among `asking` who say that they are the absent player of that name."""
    still: Text = ""
    """A `Stillness`, or one that a later release adds. While there is one, no move is taken."""
    paused_by: Text = ""
    take_backs: bool = True
    """Whether players may ask for a move back."""
    undo: UndoAsked | None = None
    table: TableNumber = 1
    tables: TableNumber = 1
    """How many the evening has."""
    locked: bool = False
    """Only those who have been admitted tonight get in."""


class TableInfo(Struct, frozen=True):
    """One table, as it is seen from the others."""

    game: Text
    phase: Phase
    capacity: Annotated[int, Meta(ge=0, le=16)]
    seats: Annotated[tuple[SeatInfo, ...], Meta(max_length=16)]
    watchers: tuple[Text, ...] = ()
    scores: Annotated[tuple[Points, ...], Meta(max_length=16)] = ()
    """By seat, unless it is in its lobby."""
    deals: Count = 0
    winner: Count | None = None
    is_paused: bool = False
    rules: dict[str, RuleValue] = {}
    hints: bool = False
    timer: Timer = 0
    take_backs: bool = True


class Tables(Message, frozen=True):
    """All the tables of an evening that has several, or has had."""

    tables: Annotated[tuple[TableInfo, ...], Meta(max_length=MAX_TABLES)] = ()
    mixing: Mixing = "stay"


class Standing(Struct, frozen=True):
    """One player's evening."""

    name: Text
    is_bot: bool = False
    played: Count = 0
    won: Count = 0
    points: Points | None = None
    """None until they have played a game whose scores add up."""


class AllTimeStanding(Standing, frozen=True):
    """One player's evenings under the table's name, with this one."""

    evenings: Count = 0
    tonight: Text = ""
    """The name that this person goes by tonight, if they have come."""


class Highlight(Struct, frozen=True, omit_defaults=True):
    """Something remarkable that a player did. The game puts its own kinds into words."""

    game: Text
    kind: Text
    size: Count
    name: Text = ""
    is_bot: bool = False
    other: Text = ""
    """To whom they did it."""
    detail: Text = ""


class GameResult(Struct, frozen=True):
    """One finished game of the evening."""

    number: Count
    game: Text
    names: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=16)]
    """From the winner down to the last-placed."""
    scores: Annotated[tuple[Points, ...], Meta(max_length=16)]
    uncounted: Annotated[tuple[Text, ...], Meta(max_length=16)] = ()
    """Those for whom a bot made most of the moves."""


class Standings(Message, frozen=True):
    """The evening's score: its players from the leader down, and its latest games in order."""

    players: Annotated[tuple[Standing, ...], Meta(max_length=MAX_LISTED)] = ()
    games: Annotated[tuple[GameResult, ...], Meta(max_length=MAX_LISTED)] = ()
    all_time: Annotated[tuple[AllTimeStanding, ...], Meta(max_length=MAX_LISTED)] = ()
    """Empty on the first evening of a group or a season, when it would say nothing more."""
    season: Count = 1
    highlights: Annotated[tuple[Highlight, ...], Meta(max_length=MAX_HIGHLIGHTS)] = ()


class Position(Message, frozen=True):
    """One seat's view of the game, after a deal or a move."""

    match: Count
    turn: Count
    view: Any
    clock: Seconds | None = None
    taken_back: bool | UnsetType = UNSET
    """True if a take-back led to it."""


class Rejected(Message, frozen=True):
    """Why a move was not legal. It is still that player's turn."""

    reason: Text
    wording: Wording = UNSET


class Said(Message, frozen=True):
    """A chat line, passed on to everyone."""

    name: Text
    text: Text
    number: Count = 0
    """It counts the evening's lines from 1."""


class Reacted(Message, frozen=True):
    """A reaction, passed on to everyone at its sender's table."""

    name: Text
    reaction: Text


class Notice(Message, frozen=True):
    """A sentence to show."""

    text: Text
    wording: Wording = UNSET
    unplayed: bool | UnsetType = UNSET
    """True if it says why the reader's own move was dropped."""
    abandoned: bool | UnsetType = UNSET
    """True if it says that the reader's game was abandoned."""


class RecordPart(Message, frozen=True):
    """A piece of a finished game's record."""

    text: str
    last: bool


class TablePart(Message, frozen=True):
    """A piece of the whole table, for the guest who has agreed to take it over."""

    text: str
    last: bool


class Yours(Message, frozen=True):
    """The old host has stored that it gave the table up, so the guest may host it. Or else it keeps the table."""

    granted: bool = True


class Goodbye(Message, frozen=True):
    """Why the host hangs up: `cause` for programs, and `reason` for people."""

    cause: Text
    reason: Text
    retry: Seconds | None = None
    """Set when trying again after this long may work."""
    wording: Wording = UNSET
    addresses: Addresses = ()
    """Where a table that has `moved` is now."""


FromTheHeir = TakeOver | Listening | Taken
FromTheOwner = (
    HandOver
    | Hold
    | AddBot
    | Remove
    | Lock
    | Configure
    | Start
    | Reopen
    | Cover
    | Wait
    | Answer
    | GiveSeat
    | Rotate
    | Arrange
    | Shuffle
    | PlayUnsaved
    | Adjust
    | End
    | Abandon
    | SetTables
    | Mix
    | SendTo
)
Wish = Say | React | Ask | Stand | ReadyToPlay | Pause | Undo | Allow | GoTo
FromGuest = Hello | OutOfTurn | InTurn | Ready | Wish | Leave | FromTheHeir | FromTheOwner
FromHost = (
    Welcome
    | Room
    | Tables
    | Standings
    | Position
    | Rejected
    | Said
    | Reacted
    | Notice
    | RecordPart
    | TablePart
    | Yours
    | Goodbye
)

AtTheDoor = Knock | Door | Share | Confirm

NEEDS: dict[type[Message], str] = {
    Stand: EVENING,
    ReadyToPlay: EVENING,
    Pause: PAUSE,
    Undo: UNDO,
    GoTo: TABLES,
    React: REACTIONS,
}
"""The feature without which a host would ignore a guest's message."""
KINDS: dict[str, type[Message]] = {
    kind.__struct_config__.tag: kind for kind in get_args(AtTheDoor | Ping | FromGuest | FromHost)
}
T = TypeVar("T")
_SENTENCES = Notice | Rejected | Goodbye
_encode = msgspec.msgpack.Encoder(enc_hook=str).encode


def in_parts(text: str) -> list[tuple[str, bool]]:
    """Cuts a long text into the fields of each `RecordPart` or `TablePart`."""
    starts = range(0, len(text), _PART_CHARS)
    return [(text[start : start + _PART_CHARS], start == starts[-1]) for start in starts]


def to_wire(message: Message, features: Collection[str] = ()) -> object:
    """A message as it is sent to a reader who has listed these `features`."""
    raw = msgspec.to_builtins(message, builtin_types=(bytes,), enc_hook=str)
    if WORDING in features and isinstance(message, _SENTENCES):
        wording = wording_of(message.text if isinstance(message, Notice) else message.reason)
        if wording:
            raw["wording"] = wording
    return raw


def to_bytes(message: Message, features: Collection[str] = ()) -> bytes:
    """`to_wire` as msgpack. Most messages are packed as they stand, which takes a third of the time."""
    return _encode(to_wire(message, features) if isinstance(message, _SENTENCES) else message)


def from_wire(raw: object) -> Message | None:
    """Checks a message as it was received. None for a type that a later release may have added."""
    tag = raw.get("type") if isinstance(raw, dict) else None
    if not isinstance(tag, str):
        raise ProtocolError(phrase("A message had no type."))
    return checked(raw, KINDS[tag]) if tag in KINDS else None


def checked(raw: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(raw, kind, builtin_types=(bytes,))
    except msgspec.ValidationError as error:
        raise ProtocolError(phrase("A message was malformed: {cause}.", cause=quoted(error, 120))) from None
