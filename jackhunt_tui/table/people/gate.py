"""The one way into a seat. It refuses whoever has seen another hand of the deal in play."""

from collections.abc import Mapping

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.table.people import transitions
from jackhunt_tui.table.people.names import bot_name
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Claiming, Left, Seated, Stood, is_played_by_a_bot
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.setup import STAND_IN, Seat
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import Goodbye
from jackhunt_tui.text.phrases import phrase


def has_seen_another_hand(state: EveningState, person: Person, table: Table, number: int) -> bool:
    """Whether a person, device or data folder has seen other cards. Whoever was dealt a seat may return to it."""
    if not (table.play and table.phase == "playing" and table.play.match.game.has_private_hands):
        return False
    hands = [(seen.seat, seen.marks) for seen in table.saved.seen if seen.deal == table.deal]
    hands += [(seat, sitter.marks) for seat, sitter in state.sitters(table)]
    own = [marks for seat, marks in hands if seat == number and person.id in marks]
    others = frozenset[str]().union(*(marks for seat, marks in hands if seat != number))
    if any(person.token in marks or (person.folder in marks and person.token not in others) for marks in own):
        return False
    return bool(others & person.marks)


def check_can_follow(state: EveningState, person: Person, table: Table) -> None:
    if not state.can_follow(person, table):
        raise Refusal(phrase("The jackhunt of {name} is too old for that table's game or rules.", name=person.name))


def must_wait(person: Person) -> str:
    return phrase("{name} has seen another hand of this deal, and must wait for the next.", name=person.name)


def open_seats(state: EveningState, person: Person, table: Table) -> list[int]:
    """The seats that the host could give this spectator. Bots' own come first, and one that is waited for last."""

    def rank(seat: Seat) -> int | None:
        if seat.bot:
            return 0
        sitter = state.people[seat.person]
        if table.phase != "playing":
            return None
        if is_played_by_a_bot(sitter.place):
            return 1 if isinstance(sitter.place, Left | Stood) else 2
        return None if sitter.token else 3

    ranks = {number: found for number, seat in enumerate(table.seats) if (found := rank(seat)) is not None}
    allowed = (number for number in ranks if not has_seen_another_hand(state, person, table, number))
    return sorted(allowed, key=ranks.__getitem__)


def return_to_seat(state: EveningState, person: Person) -> None:
    """Seats the owner of a seat, whose own token has come back."""
    table = state.table_of(person)
    _let_in(state, person, table, table.seat_of(person.id))


def seat(state: EveningState, person: Person, table: Table, number: int | None = None) -> None:
    """Gives someone with no seat a free one, or that of a bot or of a person who then gives way."""
    assert not isinstance(person.place, Seated)
    if number is None:
        assert table.play is None and table.has_free_seat
        table.set_seats((*table.seats, Seat(person.name, person=person.id)))
    else:
        _check(state, person, table, number)
        _replace_sitter(state, table, number, Seat(person.name, person=person.id))
    _let_in(state, person, table, table.seat_of(person.id))


def exchange(state: EveningState, moves: Mapping[str, str]) -> None:
    """Gives each of these people, who are in lobbies, the seat of another of them."""
    homes = {id: state.table_of(state.people[id]) for id in moves}
    numbers = {id: table.seat_of(id) for id, table in homes.items()}
    for id, other in moves.items():
        table, number, person = homes[other], numbers[other], state.people[id]
        assert table.play is None and number is not None
        table.reseat(number, Seat(person.name, person=id))
        _let_in(state, person, table, number)


def seat_a_bot(state: EveningState, table: Table, number: int) -> None:
    _replace_sitter(state, table, number, Seat(bot_name(state.names()), STAND_IN))


def move_to_device(state: EveningState, person: Person, device: Person) -> Person:
    """Moves a person to the device of `device`, which is then nobody else. Returns them as they now are."""
    table = state.table_of(person)
    if (number := table.seat_of(person.id)) is not None:
        if not (device.folder and device.folder == person.folder):
            _check(state, device, table, number)
        table.note_seen(number, person.marks)
    if person.token != device.token and (earlier := state.connection_of(person)):
        state.hang_up(earlier.link, Goodbye("replaced", phrase("Your place has gone to another device of yours.")))
    if isinstance(device.place, Claiming):
        transitions.go(state, device)
    state.people[person.id] = moved = replace(person, token=device.token, folder=device.folder or person.folder)
    if number is not None:
        _let_in(state, moved, table, number)
    return state.people[person.id]


def holds_cards(state: EveningState, person: Person) -> bool:
    return isinstance(person.place, Seated) and state.table_of(person).phase == "playing"


def is_ownerless(person: Person) -> bool:
    """Whether they have a seat that no token can come back to."""
    return isinstance(person.place, Seated) and not person.token and not isinstance(person.place, Left)


def _check(state: EveningState, person: Person, table: Table, number: int | None) -> None:
    if number is not None and has_seen_another_hand(state, person, table, number):
        raise Refusal(must_wait(person))


def _let_in(state: EveningState, person: Person, table: Table, number: int | None) -> None:
    assert number is not None and table.seats[number].person == person.id
    _check(state, person, table, number)
    transitions.sit(state, person, state.tables.index(table))


def _replace_sitter(state: EveningState, table: Table, number: int, occupant: Seat) -> None:
    sitter = state.people.get(table.seats[number].person)
    if sitter:
        table.note_seen(number, sitter.marks)
    table.reseat(number, occupant)
    if sitter:
        transitions.give_way(state, sitter)
