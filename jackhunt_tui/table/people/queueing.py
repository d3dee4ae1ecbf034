"""The queue for a seat: joining it, one's place in it, and sitting down from it."""

from jackhunt_tui.table.people import gate, transitions
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Queued, is_asking
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.text.phrases import phrase


def join(state: EveningState, person: Person, now: float) -> None:
    """Puts someone in the queue. If the game has a seat that they could take over, the host is asked as well."""
    if not isinstance(person.place, Queued):
        transitions.enqueue(state, person)
    person = state.people[person.id]
    table = state.table_of(person)
    may_take_over = table.phase == "playing" and gate.open_seats(state, person, table) and state.has_owner
    if may_take_over and not is_asking(person.place):
        transitions.ask(state, person, now)


def place_in_queue(state: EveningState, person: Person) -> str:
    place = [each.id for each in state.queue()].index(person.id) + 1
    if place == 1:
        return phrase("You are first in the queue for a seat.")
    return phrase("You are number {place} in the queue for a seat.", place=place)


def still_waiting(state: EveningState, person: Person) -> str:
    """What is left to someone whom the host gave no seat."""
    if isinstance(state.people[person.id].place, Queued):
        return place_in_queue(state, person)
    return phrase("You can go on watching.")


def fill_free_seats(state: EveningState) -> None:
    """Seats those who wait, so that in a lobby no seat stays free while one of them is here."""
    for table in state.tables:
        while table.play is None and table.has_free_seat and (waiting := state.waiting(table)):
            gate.seat(state, waiting[0], table)
            state.announce(phrase("{name} sat down.", name=waiting[0].name), table)
