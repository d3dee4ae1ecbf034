"""From one game to the next: counting it, putting it away, changing the seats, and dealing again."""

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.people import gate, rotation, standings, transitions
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Covered, Left, Stood, Watching, is_asking
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.text.phrases import all_of, phrase

_MOST_RECORDS_OWED = 5


def count(state: EveningState, table: Table) -> None:
    """Adds a game that has ended to the standings, unless they have it."""
    number = table.saved.game
    if not (table.play and table.phase == "over") or state.is_counted(number):
        return
    ids = {person.name: person.id for person in state.people.values() if state.holds_name(person)}
    state.played += (standings.result_of(table.play.match, number, ids),)
    state.totals = standings.totals(state.carried, state.played)
    table.note_places()
    for _, person in list(state.sitters(table)):
        if person.id != state.outline.host:
            state.people[person.id] = replace(person, owed=(*person.owed, number)[-_MOST_RECORDS_OWED:])
    owed = {each for person in state.people.values() for each in person.owed}
    records = state.records | {number: table.play.match}
    state.records = {each: match for each, match in records.items() if each in owed}


def begin(state: EveningState, table: Table) -> None:
    game_named(table.setup.game).check_players(len(table.seats))
    _forget_who_is_ready(state, table)
    you = tuple(number for number, person in state.sitters(table) if state.is_host(person))
    table.begin(
        max(each.saved.game for each in state.tables) + 1, replace(state.new_about(), you=you, evening=state.outline.id)
    )


def rematch(state: EveningState, table: Table) -> None:
    """Whoever went, or chose to watch, is not dealt in."""
    _change_seats(state, table)
    for number, person in list(state.sitters(table)):
        if isinstance(person.place, Stood | Left) or gate.is_ownerless(person):
            gate.seat_a_bot(state, table, number)
            state.announce(_takes_the_seat(table.seats[number].name, person.name))
    begin(state, table)


def back_to_the_lobby(state: EveningState, table: Table) -> None:
    if table.phase != "over":
        raise Refusal(phrase("The table can go back to its lobby only after a game."))
    state.announce(phrase("The table is back in its lobby."))
    _change_seats(state, table)
    for _, person in list(state.sitters(table)):
        if isinstance(person.place, Stood):
            transitions.watch(state, person, has_sat=True)
        elif isinstance(person.place, Left | Covered) or gate.is_ownerless(person):
            transitions.go(state, person)
    for person in state.watchers():
        if isinstance(person.place, Watching) and is_asking(person.place) and table.has_free_seat:
            gate.seat(state, person, table)
        elif state.table_of(person) is table:
            transitions.stop_asking(state, person)


def swap(state: EveningState, person: Person, table: Table, number: int) -> None:
    """Between games. A person who gives way goes to the end of the queue."""
    other = table.seats[number].name
    gate.seat(state, person, table, number)
    state.announce(_takes_the_seat(person.name, other))


def make_room(state: EveningState, table: Table) -> None:
    """After a change to fewer seats. Those who give way head the queue."""
    queued: list[str] = []
    while len(table.seats) > table.setup.capacity:
        seat = rotation.first_to_go(state, table)
        if seat.bot:
            table.set_seats(each for each in table.seats if each is not seat)
        else:
            transitions.give_way(state, state.people[seat.person], to_the_head=True)
            queued.insert(0, seat.name)
    if queued:
        state.announce(phrase("There are fewer seats now. To the queue: {names}.", names=all_of(queued)))


def _change_seats(state: EveningState, table: Table) -> None:
    changes = rotation.changes(state, table)
    table.put_game_away()
    _forget_who_is_ready(state, table)
    for person, number in changes:
        if number is None:
            gate.seat(state, person, table)
            state.announce(phrase("{name} sat down.", name=person.name))
        else:
            swap(state, person, table, number)


def _forget_who_is_ready(state: EveningState, table: Table) -> None:
    """And nobody is awaited any longer."""
    state.ready = frozenset(id for id in state.ready if state.table_of(state.people[id]) is not table)
    for _, person in list(state.sitters(table)):
        transitions.stop_awaiting(state, person)


def _takes_the_seat(name: str, other: str) -> str:
    return phrase("{name} takes the seat of {other}.", name=name, other=other)
