"""Reads a hosted table of format 1, which had its seats and standings beside its keys and no journal."""

from pathlib import Path

from msgspec import Struct

from jackhunt_tui.store import files
from jackhunt_tui.store.keys import Keys
from jackhunt_tui.table.people.person import Person, digest, id_by_name, name_mark
from jackhunt_tui.table.people.place import Covered, Dropped, Place, Queued, Stood, Watching
from jackhunt_tui.table.people.saved import Heir, Outline, SavedEvening
from jackhunt_tui.table.people.standings import Carried, key_of
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.play.table import SavedTable, SeenHand
from jackhunt_tui.table.protocol.messages import Phase, Standing, Standings
from jackhunt_tui.text.cleaning import name_key


class _Seat(Struct):
    """A seat with its person's token."""

    name: str
    bot: str | None = None
    token_hash: str | None = None
    wins: int = 0
    excused: bool = False
    stood: bool = False
    games_in_a_row: int = 0


class _Spectator(Struct):
    """Someone in the queue, or who got up from a seat."""

    name: str
    token_hash: str
    queued: bool


class _SeenHand(Struct):
    """Someone who lost a seat in the middle of a deal."""

    name: str
    token_hash: str
    seat: int
    deal: int


class _Table(Struct):
    """The evening. 0.1.0 wrote only the first three."""

    setup: Setup
    seats: tuple[_Seat, ...] = ()
    match_number: int = 0
    phase: Phase | None = None
    spectators: tuple[_Spectator, ...] = ()
    standings: Standings = Standings()
    seen_hands: tuple[_SeenHand, ...] = ()
    previous_players: tuple[str, ...] = ()


class _Keys(Keys, frozen=True):
    """A table's keys in format 1, with the token of the host's own screen."""

    owner_token: str = ""


class _File(Struct):
    """A table's file in format 1. It is named after the id of its latest game."""

    keys: _Keys
    table: _Table | None = None
    heir: Heir | None = None


def read_table(path: Path) -> SavedEvening | None:
    """Reads a table of format 1. None for a file of a later format. Raises as `files.read_json` does."""
    stored = files.read_json(path, _File)
    if stored is None or stored.table is None:
        return None
    table, id = stored.table, digest(stored.keys.identity)[:16]
    people = {name_key(person.name): person for person in _people(table)}
    wins = (Standing(seat.name, bool(seat.bot), seat.wins, seat.wins) for seat in table.seats if seat.wins)
    scores: dict[str, Standing] = {}
    for row in table.standings.players or wins:
        gone = Person(id_by_name(row.name), row.name)
        scores[key_of("" if row.is_bot else people.setdefault(name_key(row.name), gone).id, row.name)] = row
    seats = tuple(
        Seat(seat.name, seat.bot, "" if seat.bot else id_by_name(seat.name), seat.games_in_a_row)
        for seat in table.seats
    )
    seen = tuple(SeenHand(frozenset([it.token_hash, name_mark(it.name)]), it.seat, it.deal) for it in table.seen_hands)
    is_typed = any(not (seat.bot or seat.token_hash) for seat in table.seats)
    record = path.stem if table.match_number else ""
    host = next((each.id for each in people.values() if each.token == digest(stored.keys.owner_token)), "")
    return SavedEvening(
        Outline(id, int(path.stat().st_mtime), host, "given" if stored.heir else "open", stored.heir),
        (SavedTable(table.setup, seats, table.match_number, record, table.phase == "lobby", seen, is_typed=is_typed),),
        tuple(people.values()),
        carried=Carried(scores, table.standings.games),
    )


def _people(table: _Table) -> list[Person]:
    def person(name: str, token: str | None, place: Place) -> Person:
        is_owed = table.phase == "lobby" and token in table.previous_players
        return Person(id_by_name(name), name, place, token or "", owed=(table.match_number,) * is_owed)

    seated = [
        person(seat.name, seat.token_hash, Stood() if seat.stood else Covered(True) if seat.excused else Dropped())
        for seat in table.seats
        if not seat.bot
    ]
    return seated + [
        person(each.name, each.token_hash, Queued(order) if each.queued else Watching(has_sat=True))
        for order, each in enumerate(table.spectators)
    ]
