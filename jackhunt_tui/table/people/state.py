"""All that an evening knows while it runs, and the questions that its steps ask of that."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from jackhunt_tui.table.effects import Hangup, Send
from jackhunt_tui.table.people import standings
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Absent, Claiming, Playing, Queued, lasting
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import Goodbye, Message, Notice, Stillness
from jackhunt_tui.table.records.match import About, Match
from jackhunt_tui.text.cleaning import same_name

Kind = Literal["hosted", "headless", "alone"]
"""Who runs an evening: a person among guests, nobody, or someone with no guests, whose evening keeps no journal."""


class News(NamedTuple):
    """A notice for one link, for one table or, with neither, for everyone. It follows the room that it speaks of."""

    link: int | None
    table: Table | None
    notice: Notice


class UndoRequest(NamedTuple):
    """A table's latest request for a move back."""

    person: str
    turn: int
    plays: int
    """How many go back."""
    waiting: frozenset[str]
    holds_until: float | None
    agreed: frozenset[str] = frozenset()
    is_open: bool = True


class EveningState:
    """An evening's people, connections, tables, chat and score. Its values are replaced, and never altered."""

    def __init__(
        self,
        saved: SavedEvening,
        pace: Pace,
        dealer: Dealer,
        new_about: Callable[[], About],
        kind: Kind,
        past: standings.Past | None = None,
    ) -> None:
        self.outline, self.played, self.carried, self.chat = saved.outline, saved.played, saved.carried, saved.chat
        self.people = {person.id: person for person in saved.people}
        self.tables = [Table(table, pace, dealer) for table in saved.tables]
        self.past, self._handed_past = saved.handed_past or past or standings.Past(), saved.handed_past
        self.totals = standings.totals(self.carried, self.unstruck)
        self.records: dict[int, Match] = {}
        """By number, the finished games whose record someone is still owed."""
        self.connections: dict[int, Connection] = {}
        self.asleep: frozenset[int] = frozenset()
        """The links of phones whose screens are off."""
        self.ready: frozenset[str] = frozenset()
        """The ids of those who have said "ready", or "again"."""
        self.undos: dict[Table, UndoRequest] = {}
        self.offered_to = ""
        self.is_moving = False
        self.disk_problem: str | None = None
        self.plays_unsaved = False
        self.news: list[News] = []
        self.urgent: list[Send | Hangup] = []
        """What goes out before all that is derived."""
        self.pace, self.dealer, self.new_about, self.kind = pace, dealer, new_about, kind

    def saved(self) -> SavedEvening:
        people = (person for person in self.people.values() if not isinstance(person.place, Claiming))
        return SavedEvening(
            self.outline,
            tuple(table.saved for table in self.tables),
            tuple(replace(person, place=lasting(person.place)) for person in people),
            self.played,
            self.carried,
            self.chat,
            self._handed_past,
        )

    def snapshot(self) -> object:
        """A value that stays equal while nothing but moves are made, so that a move derives nothing else again."""
        return (
            *(self.outline, self.played, self.chat, self.asleep, self.ready, self.offered_to),
            *(self.is_moving, self.disk_problem, self.plays_unsaved),
            [(table.saved, table.phase, table.deal) for table in self.tables],
            [(asked, asked.is_open and table.play and table.play.match.serial) for table, asked in self.undos.items()],
            *self.people.values(),
            *self.connections.values(),
        )

    @property
    def is_unsaved(self) -> bool:
        """Whether the disk lacks something that nobody may see until it has it."""
        return self.disk_problem is not None and not self.plays_unsaved

    @property
    def lines_said(self) -> int:
        return self.chat[-1].number if self.chat else 0

    def is_counted(self, game: int) -> bool:
        return any(each.number == game for each in self.played) or any(
            each.number == game for each in self.carried.games
        )

    def stillness(self, table: Table) -> Stillness:
        if self.is_moving:
            return "moving"
        return "disk" if self.is_unsaved and table.play else "paused" if table.saved.paused_by else ""

    @property
    def last_game(self) -> int:
        return max(self.outline.last_game, *(table.saved.game for table in self.tables))

    def number_of(self, table: Table) -> int:
        """A table's number as people count them, from 1."""
        return self.tables.index(table) + 1

    # Who is who

    def people_at(self, connection: Connection) -> list[Person]:
        return [person for person in self.people.values() if person.token == connection.token]

    def person_at(self, connection: Connection) -> Person:
        return self.people_at(connection)[0]

    def connection_of(self, person: Person) -> Connection | None:
        return next((each for each in self.connections.values() if each.token == person.token), None)

    def is_awake(self, person: Person) -> bool:
        connection = self.connection_of(person)
        return connection is not None and connection.link not in self.asleep

    def is_host(self, person: Person) -> bool:
        connection = self.connection_of(person)
        return connection is not None and connection.is_owner

    @property
    def has_owner(self) -> bool:
        return any(connection.is_owner for connection in self.connections.values())

    def has_owner_at(self, table: Table) -> bool:
        return any(each.is_owner and self.table_of(self.person_at(each)) is table for each in self.connections.values())

    def can_follow(self, person: Person, table: Table) -> bool:
        """Whether a person's program can follow a table. Whoever is away is checked when they come back."""
        connection = self.connection_of(person)
        return connection is None or connection.can_follow(table.setup)

    def table_of(self, person: Person) -> Table:
        return self.tables[person.place.table]

    def sitters(self, table: Table) -> Iterator[tuple[int, Person]]:
        """The people who have a seat there, with its number."""
        return ((number, self.people[seat.person]) for number, seat in enumerate(table.seats) if seat.person)

    def seats_played(self, connection: Connection, table: Table) -> list[int]:
        return [
            number
            for number, person in self.sitters(table)
            if person.token == connection.token and isinstance(person.place, Playing)
        ]

    def watchers(self) -> list[Person]:
        """The people who are connected and not playing, in the order that they came."""
        by_token = {person.token: person for person in self.people.values()}
        here = (by_token[connection.token] for connection in self.connections.values())
        return [person for person in here if not isinstance(person.place, Playing)]

    def queue(self) -> list[Person]:
        """The queue, the next first."""
        orders = {each.id: each.place.order for each in self.people.values() if isinstance(each.place, Queued)}
        return [self.people[id] for id in sorted(orders, key=orders.__getitem__)]

    @property
    def unstruck(self) -> tuple[standings.Played, ...]:
        """The finished games that count."""
        return tuple(game for game in self.played if game.number not in self.past.struck)

    def waiting(self, table: Table) -> list[Person]:
        """The queue, without those who are away or asleep, or could not play there."""
        return [person for person in self.queue() if self.is_awake(person) and self.can_follow(person, table)]

    def holds_name(self, person: Person) -> bool:
        """Whether a person's name is held for them. Whoever has gone keeps it if a score or a record goes by it."""
        if not isinstance(person.place, Absent):
            return not isinstance(person.place, Claiming)
        return (
            person.id in self.totals
            or bool(person.owed)
            or any(person.id in table.saved.replaced for table in self.tables)
        )

    def holder_of(self, name: str) -> Person | None:
        return next(
            (each for each in self.people.values() if same_name(each.name, name) and self.holds_name(each)), None
        )

    def names(self) -> Iterator[str]:
        """The names that nobody else may have."""
        yield from (person.name for person in self.people.values() if self.holds_name(person))
        yield from (seat.name for table in self.tables for seat in table.seats if seat.bot)

    # What is said besides

    def announce(self, news: str, table: Table | None = None) -> None:
        if news:
            self.news.append(News(None, table, Notice(news)))

    def tell(self, person: Person, text: str) -> None:
        if connection := self.connection_of(person):
            self.news.append(News(connection.link, None, Notice(text)))

    def tell_host(self, text: str) -> None:
        if host := self.people.get(self.outline.host):
            self.tell(host, text)

    def send(self, link: int, message: Message) -> None:
        self.urgent.append(Send((link,), message))

    def hang_up(self, link: int, goodbye: Goodbye | None = None) -> None:
        if goodbye:
            self.send(link, goodbye)
        self.urgent.append(Hangup(link))
        self.connections.pop(link, None)
        self.asleep -= {link}
