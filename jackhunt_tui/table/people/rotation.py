"""Works out who sits down for the next game, and who gives way to them."""

from typing import NamedTuple

from jackhunt_tui.table.people import gate
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Playing, is_played_by_a_bot
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.play.table import Table


class Change(NamedTuple):
    """Someone from the queue, and the number of the seat that they take. With none, they take a free one."""

    person: Person
    seat: int | None


def changes(state: EveningState, table: Table) -> list[Change]:
    """Who takes whose seat after a game. Empty seats go first, then free ones, then bots', and then people's."""
    seats, rotation = table.seats, table.setup.rotation
    last_first = sorted(range(len(seats)), key=lambda number: -seats[number].last_place)
    absent = {
        number for number, each in state.sitters(table) if is_played_by_a_bot(each.place) or gate.is_ownerless(each)
    }
    openings: list[int | None] = [number for number in last_first if number in absent]
    openings += [None] * (table.setup.capacity - len(seats))
    if rotation != "host":
        openings += [number for number in last_first if seats[number].bot]
    people = [number for number in last_first if not seats[number].bot and number not in absent]
    if rotation == "turns":
        openings += sorted(people, key=lambda number: -seats[number].games_in_a_row)
    elif rotation == "last":
        openings += [number for number in people[:1] if seats[number].last_place != 1]
    return list(map(Change, state.waiting(table), openings))


def first_to_go(state: EveningState, table: Table) -> Seat:
    """Who leaves a full lobby: a bot, then someone who is away, then whoever the rotation would have give way."""

    def claim_to_stay(seat: Seat) -> tuple[int, ...]:
        if seat.bot:
            return (0,)
        person, turns, place = state.people[seat.person], -seat.games_in_a_row, -seat.last_place
        by_rotation = (place, turns) if table.setup.rotation == "last" else (turns, place)
        return (1, isinstance(person.place, Playing), *by_rotation, state.is_host(person))

    return min(reversed(table.seats), key=claim_to_stay)
