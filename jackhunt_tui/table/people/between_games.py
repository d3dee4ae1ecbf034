"""From one game to the next: counting it, putting it away, changing the seats, and dealing again."""

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.people import gate, mixing, rotation, standings, transitions
from jackhunt_tui.table.people.connection import needs_upgrade
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Covered, Left, Stood, Watching, is_asking
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import Goodbye
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import all_of, phrase

_MOST_RECORDS_OWED = 5


def count(state: EveningState, table: Table) -> None:
    """Adds a game that has ended to the standings, unless they have it. One that was abandoned is only put away."""
    number = table.saved.game
    if not (table.play and table.phase == "over") or state.is_counted(number):
        return
    if table.play.match.is_abandoned:
        if state.kind == "hosted":  # elsewhere, a lobby would start another at once
            _owe_record(state, table, table.play.match)
            back_to_the_lobby(state, table, changes_seats=False)
        return
    ids = {person.name: person.id for person in state.people.values() if state.holds_name(person)}
    played = standings.result_of(table.play.match, number, ids)
    if state.kind != "alone":
        from jackhunt_tui.table.people.highlights import with_highlights  # a solo game starts without it

        played = with_highlights(played, table.play.match)
    state.played += (played,)
    state.totals = standings.totals(state.carried, state.unstruck)
    table.note_places()
    _owe_record(state, table, table.play.match)


def _owe_record(state: EveningState, table: Table, match: Match) -> None:
    number = table.saved.game
    for _, person in list(state.sitters(table)):
        if person.id != state.outline.host:
            state.people[person.id] = replace(person, owed=(*person.owed, number)[-_MOST_RECORDS_OWED:])
    owed = {each for person in state.people.values() for each in person.owed}
    records = state.records | {number: match}
    state.records = {each: match for each, match in records.items() if each in owed}


def begin(state: EveningState, table: Table) -> None:
    game_named(table.setup.game).check_players(len(table.seats))
    _forget_who_is_ready(state, table)
    you = tuple(number for number, person in state.sitters(table) if state.is_host(person))
    state.undos.pop(table, None)
    table.begin(state.last_game + 1, replace(state.new_about(), you=you, evening=state.outline.id))


def start(state: EveningState, table: Table) -> None:
    """Starts a game, from the lobby or from a result. If people change tables first, they all meet in their lobbies."""
    if table.play is None:
        begin(state, table)
    elif not mix(state):
        _rematch(state, table)


def mix(state: EveningState) -> bool:
    """Moves people among the tables whose games are over, if there are several and the host has chosen so."""
    tables = [table for table in state.tables if table.phase == "over"]
    if state.outline.mixing == "stay" or len(tables) < 2:
        return False
    for table in tables:
        back_to_the_lobby(state, table)
    moves = mixing.moves(state, tables)
    movers = [id for id, other in moves.items() if state.people[id].place.table != state.people[other].place.table]
    gate.exchange(state, moves)
    for table in () if movers else tables:
        state.announce(phrase("Nobody changes tables this time."), table)
    for id in movers:
        announce_move(state, id)
    return True


def announce_move(state: EveningState, id: str) -> None:
    person = state.people[id]
    state.ready -= {id}
    state.announce(phrase("{name} moves to table {number}.", name=person.name, number=person.place.table + 1))


def send_away_if_outdated(state: EveningState, person: Person) -> None:
    connection, setup = state.connection_of(person), state.table_of(person).setup
    if connection and not connection.can_follow(setup):
        state.hang_up(connection.link, Goodbye("version", needs_upgrade(connection, setup)))
        state.announce(phrase("{name} left: their jackhunt is too old for this game.", name=person.name))
        transitions.go(state, person)


def _rematch(state: EveningState, table: Table) -> None:
    """Seats the next game. Whoever went, or chose to watch, is not dealt in."""
    _put_game_away(state, table, rotation.changes(state, table))
    for number, person in list(state.sitters(table)):
        if isinstance(person.place, Stood | Left) or gate.is_ownerless(person):
            gate.seat_a_bot(state, table, number)
            state.announce(_takes_the_seat(table.seats[number].name, person.name), table)
    begin(state, table)


def back_to_the_lobby(state: EveningState, table: Table, changes_seats: bool = True) -> None:
    if table.phase != "over":
        raise Refusal(phrase("The table can go back to its lobby only after a game."))
    state.announce(phrase("The table is back in its lobby."), table)
    _put_game_away(state, table, rotation.changes(state, table) if changes_seats else [])
    for _, person in list(state.sitters(table)):
        if isinstance(person.place, Stood):
            transitions.watch(state, person, has_sat=True)
        elif isinstance(person.place, Left | Covered) or gate.is_ownerless(person):
            transitions.go(state, person)
    for person in [each for each in state.watchers() if state.table_of(each) is table]:
        if isinstance(person.place, Watching) and is_asking(person.place) and table.has_free_seat:
            gate.seat(state, person, table)
        else:
            transitions.stop_asking(state, person)


def swap(state: EveningState, person: Person, table: Table, number: int) -> None:
    """Swaps someone into a seat between games. A person who gives way goes to the end of the queue."""
    other = table.seats[number].name
    gate.seat(state, person, table, number)
    state.announce(_takes_the_seat(person.name, other), table)


def make_room(state: EveningState, table: Table) -> None:
    """Frees seats after a change to fewer. Those who give way head the queue."""
    queued: list[str] = []
    while len(table.seats) > table.setup.capacity:
        seat = rotation.first_to_go(state, table)
        if seat.bot:
            table.set_seats(each for each in table.seats if each is not seat)
        else:
            transitions.give_way(state, state.people[seat.person], to_the_head=True)
            queued.insert(0, seat.name)
    if queued:
        state.announce(phrase("There are fewer seats now. To the queue: {names}.", names=all_of(queued)), table)


def _put_game_away(state: EveningState, table: Table, changes: list[rotation.Change]) -> None:
    table.put_game_away()
    _forget_who_is_ready(state, table)
    for person, number in changes:
        if number is None:
            gate.seat(state, person, table)
            state.announce(phrase("{name} sat down.", name=person.name), table)
        else:
            swap(state, person, table, number)


def _forget_who_is_ready(state: EveningState, table: Table) -> None:
    """Forgets who is ready, and who is awaited."""
    state.ready = frozenset(id for id in state.ready if state.table_of(state.people[id]) is not table)
    for _, person in list(state.sitters(table)):
        transitions.stop_awaiting(state, person)


def _takes_the_seat(name: str, other: str) -> str:
    return phrase("{name} takes the seat of {other}.", name=name, other=other)
