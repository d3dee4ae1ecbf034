"""People who drop or leave: how long their places wait, and who plays their seats meanwhile."""

from jackhunt_tui.table.people import gate, queueing, transitions
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import (
    Covered,
    Dropped,
    Playing,
    Queued,
    Seated,
    Watching,
    is_played_by_a_bot,
    is_trying_to_return,
)
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.attendance import Attendance
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.text.phrases import Joined, phrase

GRACE_SECONDS = 30.0
KEPT_SECONDS = 600.0
"""How long a spectator who is away keeps their place."""
LONGER_WAIT_SECONDS = 120.0
_LONGEST_WAIT_SECONDS = 3600.0

_KEPT_WARM = phrase("A bot keeps the seat warm.")


def is_deserted(state: EveningState, table: Table) -> bool:
    places = [person.place for _, person in state.sitters(table)]
    return not any(isinstance(place, Playing) for place in places) and any(map(is_trying_to_return, places))


def awaited(state: EveningState, table: Table) -> list[Person]:
    """The people for whom a game under way stops its clocks."""
    deserted = is_deserted(state, table)
    return [
        person
        for _, person in state.sitters(table)
        if (isinstance(person.place, Dropped) and person.place.is_awaited)
        or (deserted and is_trying_to_return(person.place))
    ]


def attendance(state: EveningState, table: Table) -> Attendance:
    sitters = list(state.sitters(table))
    playing = (state.connection_of(person) for _, person in sitters if isinstance(person.place, Playing))
    return Attendance(
        bots=tuple(seat.bot for seat in table.seats),
        covered=frozenset(number for number, person in sitters if is_played_by_a_bot(person.place)),
        present=frozenset(number for number, person in sitters if isinstance(person.place, Playing)),
        is_deserted=is_deserted(state, table),
        is_waiting=bool(awaited(state, table)),
        is_asking=bool((asked := state.undos.get(table)) and asked.holds_until is not None),
        timer=table.setup.timer,
        is_still=table.phase == "playing" and bool(state.stillness(table)),
        delay=max((connection.delay for connection in playing if connection), default=0.0),
    )


def drop(state: EveningState, link: int) -> None:
    """Handles a connection that has ended with no goodbye."""
    if connection := state.connections.pop(link, None):
        state.asleep -= {link}
        for person in state.people_at(connection):
            transitions.drop(state, person)
            if isinstance(person.place, Playing):
                state.announce(phrase("{name} is away.", name=person.name), state.table_of(person))


def leave(state: EveningState, link: int) -> None:
    people = state.people_at(state.connections[link])
    state.hang_up(link)
    for person in people:
        transitions.leave(state, person)
        if isinstance(person.place, Seated | Queued):
            is_covered = isinstance(person.place, Playing) and state.table_of(person).phase == "playing"
            news = Joined([phrase("{name} left.", name=person.name), _KEPT_WARM if is_covered else ""])
            state.announce(news, state.table_of(person))


def give_up_on(state: EveningState, person: Person, news: str, is_excused: bool) -> None:
    table = state.table_of(person)
    if table.play:
        transitions.cover(state, person, is_excused)
    else:
        transitions.go(state, person)
    state.announce(Joined([news, _KEPT_WARM]) if table.phase == "playing" else news, table)


def wait_longer(state: EveningState, person: Person, now: float) -> None:
    until = person.place.cover_at if isinstance(person.place, Dropped) else None
    transitions.give_grace(state, person, min((until or now) + LONGER_WAIT_SECONDS, now + _LONGEST_WAIT_SECONDS))
    state.announce(phrase("The host waits longer for {name}.", name=person.name), state.table_of(person))


def excuse_the_covered(state: EveningState, table: Table) -> None:
    for _, person in list(state.sitters(table)):
        if isinstance(person.place, Covered):
            transitions.cover(state, person, is_excused=True)


def follow_the_clock(state: EveningState, now: float) -> None:
    """Starts and stops each absent person's time, and acts on those that have run out."""
    for person in list(state.people.values()):
        if isinstance(person.place, Dropped):
            _time_a_seat(state, person, person.place, now)
        elif isinstance(person.place, Queued | Watching):
            _time_a_spectator(state, person, person.place, now)


def _time_a_seat(state: EveningState, person: Person, place: Dropped, now: float) -> None:
    """Times an absent player. No time runs where nothing moves, nor at a resumed table whose host can decide."""
    table = state.table_of(person)
    stands_still = table.phase == "playing" and (is_deserted(state, table) or state.stillness(table))
    is_open_to_anyone = table.saved.is_typed and gate.is_ownerless(person)
    if stands_still or is_open_to_anyone or (place.is_awaited and state.has_owner_at(table)):
        if place.cover_at is not None:
            transitions.give_grace(state, person, None)
    elif place.cover_at is None:
        transitions.give_grace(state, person, now + GRACE_SECONDS)
    elif now >= place.cover_at:
        give_up_on(state, person, phrase("{name} has not come back.", name=person.name), is_excused=False)


def _time_a_spectator(state: EveningState, person: Person, place: Queued | Watching, now: float) -> None:
    if place.asks_until is not None and now >= place.asks_until:
        transitions.stop_asking(state, person)
        state.tell(person, Joined([phrase("The host did not answer."), queueing.still_waiting(state, person)]))
    if state.connection_of(person):
        if place.forget_at is not None:
            transitions.keep_until(state, person, None)
    elif place.forget_at is None:
        transitions.keep_until(state, person, now + KEPT_SECONDS)
    elif now >= place.forget_at:
        transitions.go(state, person)
