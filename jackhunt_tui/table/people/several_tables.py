"""An evening's tables together: opening and closing them, going from one to another, and starting with no host."""

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.people import between_games, gate, transitions
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Absent, Claiming, Dropped, Playing, Seated
from jackhunt_tui.table.people.state import EveningState, News
from jackhunt_tui.table.play.table import SavedTable, Table
from jackhunt_tui.table.protocol.messages import EVENING
from jackhunt_tui.text.phrases import Joined, phrase, plural


def numbered(state: EveningState, number: int) -> Table:
    if number > len(state.tables):
        raise Refusal(phrase("There is no table {number}.", number=number))
    return state.tables[number - 1]


def for_a_newcomer(state: EveningState, connection: Connection | None = None) -> Table:
    """The first table with a free seat, or else with a bot's. One that their program cannot follow comes last."""

    def rank(table: Table) -> tuple[bool, ...]:
        is_open = table.play is None and table.has_free_seat
        has_a_bot = table.phase == "playing" and any(seat.bot for seat in table.seats)
        return bool(connection and not connection.can_follow(table.setup)), not is_open, not has_a_bot

    return min(state.tables, key=rank)


def set_count(state: EveningState, count: int, model: Table) -> None:
    """Sets the number of tables. A new one plays as `model` does."""
    closing = state.tables[count:]
    if count == len(state.tables):
        raise Refusal(plural("There is {count} table already.", "There are {count} tables already.", count))
    if busy := next((table for table in closing if table.phase == "playing" or state.stillness(table)), None):
        raise Refusal(phrase("Table {number} is in the middle of a game.", number=state.number_of(busy)))
    for table in closing:
        _close(state, table)
    del state.tables[count:]
    while len(state.tables) < count:
        state.tables.append(Table(SavedTable(model.setup), state.pace, state.dealer))
    state.announce(plural("There is {count} table now.", "There are {count} tables now.", count))


def report_to_the_host(state: EveningState, table: Table, news: list[News]) -> None:
    """Tells the host what came of an order for another table, whose news does not reach them."""
    said = [each.notice.text for each in news if each.table is table] or [phrase("Done.")]
    state.tell_host(Joined([phrase("Table {number}:", number=state.number_of(table)), *said]))


def go_to(state: EveningState, person: Person, table: Table) -> None:
    """Moves a person to another table: from a seat to a seat, and otherwise to watch."""
    if isinstance(person.place, Seated):
        seat_at(state, person, table)
    elif isinstance(person.place, Claiming):
        raise Refusal(phrase("{name} still has a seat in this game.", name=person.name))
    else:
        gate.check_can_follow(state, person, table)
        transitions.look_at(state, person, state.tables.index(table))


def seat_at(state: EveningState, person: Person, table: Table, number: int | None = None) -> None:
    """Seats a person between games, with no `number` in a free seat or a bot's. Two who have seats swap them."""
    home = state.table_of(person) if isinstance(person.place, Seated) else None
    if home is table:
        raise Refusal(phrase("{name} sits at that table already.", name=person.name))
    involved = [each for each in (home, table) if each]
    if busy := next((each for each in involved if each.phase == "playing" or state.stillness(each)), None):
        raise Refusal(phrase("Table {number} is in the middle of a game.", number=state.number_of(busy)))
    gate.check_can_follow(state, person, table)
    other = None if number is None else state.people.get(table.seats[number].person)
    if home and other:
        gate.check_can_follow(state, other, home)
    if number is None and not (table.has_free_seat or any(seat.bot for seat in table.seats)):
        raise Refusal(phrase("The table is full."))
    giving_way = None if number is None else table.seats[number].name
    for each in involved:
        if each.play:
            between_games.back_to_the_lobby(state, each, changes_seats=False)
    _take_seat(state, state.people[person.id], table, giving_way)


def start_if_ready(state: EveningState, table: Table) -> None:
    """Starts one of several tables at which the host has no seat, once it is ready."""
    people = [person for _, person in state.sitters(table)]
    if len(state.tables) == 1 or table.phase == "playing" or any(each.id == state.outline.host for each in people):
        return
    here = [person for person in people if isinstance(person.place, Playing)]
    if not here or state.is_unsaved or any(isinstance(each.place, Dropped) for each in people):
        return
    # Nobody waits for a program that cannot say that it is ready.
    able = [each for each in here if (connection := state.connection_of(each)) and EVENING in connection.features]
    is_ready = all(each.id in state.ready for each in able) if able else not (table.play or table.has_free_seat)
    if is_ready and len(table.seats) >= game_named(table.setup.game).min_players:
        between_games.start(state, table)


def _take_seat(state: EveningState, person: Person, table: Table, giving_way: str | None) -> None:
    if isinstance(person.place, Absent):  # they had only a finished game to come back to
        return
    seats = list(enumerate(table.seats))
    number = next((number for number, seat in seats if seat.name == giving_way), None)
    if number is None and not table.has_free_seat:
        number = next(number for number, seat in reversed(seats) if seat.bot)
    if number is not None and isinstance(person.place, Seated) and table.seats[number].person:
        moved = [person, state.people[table.seats[number].person]]
        gate.exchange(state, {moved[0].id: moved[1].id, moved[1].id: moved[0].id})
    else:
        moved = [person]
        transitions.watch(state, person, has_sat=True)
        gate.seat(state, state.people[person.id], table, number)
    for each in moved:
        between_games.announce_move(state, each.id)


def _close(state: EveningState, table: Table) -> None:
    if table.play:
        between_games.back_to_the_lobby(state, table, changes_seats=False)
    state.outline = replace(state.outline, last_game=state.last_game)
    state.undos.pop(table, None)
    for _, person in reversed(list(state.sitters(table))):
        transitions.give_way(state, person, to_the_head=True)
    for person in [each for each in state.people.values() if state.table_of(each) is table]:
        transitions.look_at(state, person, 0)
        between_games.send_away_if_outdated(state, state.people[person.id])
