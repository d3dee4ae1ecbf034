"""An evening as one value, without its connections and clocks: what is stored, resumed and handed over."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.people.person import Person, person_id
from jackhunt_tui.table.people.place import Dropped
from jackhunt_tui.table.people.standings import Carried, Past, Played
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.play.table import SavedTable
from jackhunt_tui.table.protocol.messages import Addresses, Mixing, Said

MOST_CHAT_KEPT = 200

Status = Literal["open", "closed", "finished", "given", "handed", "arriving"]
"""`finished` is a headless evening that has played its game. One that is `given` is `handed` once its heir confirms,
and is `arriving` on the heir's disk until its records are there too."""


class Heir(Struct, frozen=True):
    """The guest to whom an evening was given, and where they were to host it."""

    name: str
    addresses: Addresses


class Outline(Struct, frozen=True, omit_defaults=True):
    """What holds for the evening as a whole."""

    id: str = ""
    started: int = 0
    """Seconds since 1970."""
    host: str = ""
    """The id of the person at the host's screen."""
    status: Status = "open"
    heir: Heir | None = None
    files: dict[int, str] = {}
    """By game, the paths of records that their ids would not find."""
    mixing: Mixing = "stay"
    last_game: int = 0
    """No later game has this number or a lower one, even if its table has been closed."""
    is_locked: bool = False
    removals: int = 0
    """How often the host has removed someone. Each time, a private evening's code changes."""
    group: str = ""
    """The name of its group, which is its tables' name, or the English of a default one."""


class SavedEvening(Struct, frozen=True):
    """All of an evening but its records and its keys."""

    outline: Outline = Outline()
    tables: tuple[SavedTable, ...] = ()
    people: tuple[Person, ...] = ()
    played: tuple[Played, ...] = ()
    carried: Carried = Carried()
    chat: tuple[Said, ...] = ()
    handed_past: Past | None = None
    """Its group's past, if that came with a handover, since this computer may have no other evening of the group."""

    @property
    def lines_said(self) -> int:
        return self.chat[-1].number if self.chat else 0

    @property
    def last_game(self) -> int:
        counted = [game.number for game in self.played] + [game.number for game in self.carried.games]
        return max(self.outline.last_game, *counted, *(table.game for table in self.tables), 0)

    @property
    def has_begun(self) -> bool:
        return any(table.game for table in self.tables)

    @property
    def unfinished(self) -> list[SavedTable]:
        """The tables whose games the standings lack."""
        counted = {game.number for game in self.played} | {game.number for game in self.carried.games}
        return [table for table in self.tables if not table.is_in_lobby and table.game not in counted]

    @property
    def is_at_rest(self) -> bool:
        """Whether it was ended on purpose, with no game left to finish."""
        return self.outline.status in ("finished", "handed") or (
            self.outline.status == "closed" and not self.unfinished
        )


def new_evening(outline: Outline, setup: Setup, seats: Iterable[Seat], token: str, folder: str = "") -> SavedEvening:
    """A new evening. Each seat that is no bot's goes to a person at the device whose token has the hash `token`."""
    taken = tuple(seat if seat.bot else replace(seat, person=person_id(folder or token, seat.name)) for seat in seats)
    people = tuple(Person(seat.person, seat.name, Dropped(), token, folder) for seat in taken if seat.person)
    return SavedEvening(outline, (SavedTable(setup, taken),), people)


def with_more_tables(evening: SavedEvening, count: int, bots: Sequence[str]) -> SavedEvening:
    """The evening with more tables. Each is set as the first, and has bots of these levels."""
    tables = list(evening.tables)
    while len(tables) < count:
        taken = [seat for table in tables for seat in table.seats]
        tables.append(SavedTable(tables[0].setup, with_bots(taken, bots)[len(taken) :]))
    return replace(evening, tables=tuple(tables))
