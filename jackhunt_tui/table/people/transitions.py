"""Every change of a person's place. Those that lead to a seat are for `gate` alone."""

from msgspec.structs import replace

from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import (
    Claiming,
    Covered,
    Dropped,
    Gone,
    Left,
    Place,
    Playing,
    Queued,
    Removed,
    Seated,
    Stood,
    Watching,
)
from jackhunt_tui.table.people.state import EveningState

ASKING_SECONDS = 60.0


def _move(state: EveningState, person: Person, place: Place) -> None:
    state.people[person.id] = replace(state.people[person.id], place=place)


def _place(state: EveningState, person: Person) -> Place:
    return state.people[person.id].place


def _unseat(state: EveningState, person: Person) -> None:
    """Unseats a person. A seat that the gate has not given to someone else is freed, as only a lobby allows."""
    table = state.table_of(state.people[person.id])
    state.ready -= {person.id}
    if table.seat_of(person.id) is not None:
        assert table.play is None
        table.set_seats(seat for seat in table.seats if seat.person != person.id)


# In a seat


def sit(state: EveningState, person: Person, table: int) -> None:
    is_here = state.connection_of(state.people[person.id]) is not None
    _move(state, person, Playing(table=table) if is_here else Dropped(table=table))


def drop(state: EveningState, person: Person) -> None:
    """Marks a person as away, whose connection has ended with no goodbye."""
    match place := _place(state, person):
        case Playing():
            _move(state, person, Dropped(table=place.table))
        case Queued() | Watching(has_sat=True):
            _move(state, person, replace(place, asks_until=None))
        case Watching() | Claiming():
            go(state, person)


def expect(state: EveningState, person: Person, is_following: bool) -> None:
    """Awaits a person as an evening opens again. One who follows it from its last host has only the usual grace."""
    table = _place(state, person).table
    _move(state, person, Dropped(is_awaited=not is_following, is_following=is_following, table=table))


def give_grace(state: EveningState, person: Person, until: float | None) -> None:
    """Sets when a bot steps in for an absent player. With None, none does."""
    place = _place(state, person)
    _move(state, person, replace(place if isinstance(place, Dropped) else Dropped(table=place.table), cover_at=until))


def stop_awaiting(state: EveningState, person: Person) -> None:
    if isinstance(place := _place(state, person), Dropped):
        _move(state, person, replace(place, is_awaited=False))


def cover(state: EveningState, person: Person, is_excused: bool) -> None:
    _move(state, person, Covered(is_excused=is_excused, table=_place(state, person).table))


def stand(state: EveningState, person: Person) -> None:
    """Stands a person up. During a game the seat stays theirs."""
    if state.table_of(person).play:
        state.ready -= {person.id}
        _move(state, person, Stood(table=person.place.table))
    else:
        watch(state, person, has_sat=True)


def leave(state: EveningState, person: Person) -> None:
    place = _place(state, person)
    if isinstance(place, Seated) and state.tables[place.table].play:
        state.ready -= {person.id}
        _move(state, person, Left(table=place.table))
    else:
        go(state, person)


def give_way(state: EveningState, person: Person, to_the_head: bool = False) -> None:
    """Takes a person's seat. They wait for another, unless they chose to watch or to go."""
    match _place(state, person):
        case Stood():
            watch(state, person, has_sat=True)
        case Left() | Covered(is_excused=True):
            go(state, person)
        case _ if not state.people[person.id].token:
            go(state, person)
        case _:
            enqueue(state, person, to_the_head)


# Without one


def enqueue(state: EveningState, person: Person, at_the_head: bool = False) -> None:
    orders = [each.place.order for each in state.queue() if isinstance(each.place, Queued)] or [0]
    _unseat(state, person)
    _move(state, person, Queued(orders[0] - 1 if at_the_head else orders[-1] + 1, table=_place(state, person).table))


def watch(state: EveningState, person: Person, has_sat: bool) -> None:
    _unseat(state, person)
    _move(state, person, Watching(has_sat=has_sat, table=_place(state, person).table))


def look_at(state: EveningState, person: Person, table: int) -> None:
    """Has someone with no seat watch a table. What they asked of the host was for the table that they leave."""
    stop_asking(state, person)
    _move(state, person, replace(_place(state, person), table=table))


def claim(state: EveningState, person: Person, other: Person, is_believed: bool, is_asking: bool) -> None:
    _move(
        state, person, Claiming(other.id, is_believed, is_asking, state.table_of(other).deal, table=other.place.table)
    )


def ask(state: EveningState, person: Person, now: float) -> None:
    """Asks the host to give a person a seat in the game under way."""
    match place := _place(state, person):
        case Claiming():
            _move(state, person, replace(place, is_asking=True))
        case Queued() | Watching():
            _move(state, person, replace(place, asks_until=now + ASKING_SECONDS))


def stop_asking(state: EveningState, person: Person) -> None:
    match place := _place(state, person):
        case Claiming():
            _move(state, person, replace(place, is_asking=False))
        case Queued() | Watching():
            _move(state, person, replace(place, asks_until=None))


def keep_until(state: EveningState, person: Person, until: float | None) -> None:
    """Keeps an absent spectator's place until then. None is for one who is here."""
    if isinstance(place := _place(state, person), Queued | Watching):
        _move(state, person, replace(place, forget_at=until))


def go(state: EveningState, person: Person) -> None:
    _end_stay(state, person, Gone())


def remove(state: EveningState, person: Person) -> None:
    _end_stay(state, person, Removed())


def _end_stay(state: EveningState, person: Person, place: Gone | Removed) -> None:
    _unseat(state, person)
    if isinstance(_place(state, person), Claiming):  # they were never anyone but a claim
        del state.people[person.id]
    else:
        _move(state, person, place)
