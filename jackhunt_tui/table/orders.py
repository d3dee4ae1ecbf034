"""Carries out the host's orders, about the game, the seats and the people in them."""

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.game_interface import is_custom_bot
from jackhunt_tui.game_interface.house_rules import read_rules
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.people import absence, between_games, claims, gate, queueing, transitions
from jackhunt_tui.table.people.admission import needs_upgrade
from jackhunt_tui.table.people.names import bot_name
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Absent, Claiming, Covered, Dropped, Left, Queued, Stood, is_asking
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.setup import STAND_IN, Seat
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import (
    AddBot,
    Answer,
    Arrange,
    Configure,
    Cover,
    GiveSeat,
    Goodbye,
    Order,
    PlayUnsaved,
    Remove,
    Reopen,
    Rotate,
    Shuffle,
    Start,
    Wait,
)
from jackhunt_tui.text.cleaning import quoted, same_name
from jackhunt_tui.text.phrases import Joined, phrase

_REMOVED = Goodbye("removed", phrase("The host removed you from the table."))


def obey(state: EveningState, table: Table, order: Order, now: float) -> None:
    match order:
        case Start() | Reopen() if state.stillness(table):
            raise Refusal(phrase("The table stands still until this game is saved."))
        case Start() if table.phase == "lobby":
            between_games.begin(state, table)
        case Start() if table.phase == "over":
            between_games.rematch(state, table)
        case Reopen():
            between_games.back_to_the_lobby(state, table)
        case PlayUnsaved():
            if state.disk_problem is None:
                raise Refusal(phrase("Everything is being saved."))
            state.plays_unsaved = True
        case AddBot():
            _add_bot(state, table, order.level)
        case Configure():
            _configure(state, table, order)
        case Remove():
            _remove(state, table, order.name)
        case Cover():
            person = _absent(state, table, order.name)
            absence.give_up_on(state, person, phrase("{name} is still away.", name=person.name), is_excused=True)
        case Wait():
            absence.wait_longer(state, _absent(state, table, order.name), now)
        case Answer():
            _answer(state, table, order)
        case GiveSeat():
            _give_seat(state, table, order)
        case Rotate():
            table.set_up(replace(table.setup, rotation=order.rotation))
        case Arrange():
            _check_in_lobby(table)
            first = [table.seats[_seat_named(table, name)] for name in order.names]
            table.set_seats(dict.fromkeys([*first, *table.seats]))
        case Shuffle():
            _check_in_lobby(table)
            table.shuffle()
            state.announce(phrase("The host shuffled the seats."))


def _check_in_lobby(table: Table) -> None:
    if table.play:
        raise Refusal(phrase("That can only be done in the lobby."))


def _seat_named(table: Table, name: str) -> int:
    for number, seat in enumerate(table.seats):
        if same_name(seat.name, name):
            return number
    raise Refusal(phrase("Nobody in a seat is called {name}.", name=quoted(name)))


def _watcher_named(state: EveningState, name: str) -> Person | None:
    """Someone who claims a seat comes before its owner, whose name they share."""
    named = [person for person in state.watchers() if same_name(person.name, name)]
    return min(named, key=lambda person: not isinstance(person.place, Claiming), default=None)


def _absent(state: EveningState, table: Table, name: str) -> Person:
    for _, person in state.sitters(table):
        if same_name(person.name, name) and isinstance(person.place, Dropped | Covered | Left):
            return person
    raise Refusal(phrase("{name} is not away.", name=quoted(name)))


def _add_bot(state: EveningState, table: Table, level: str) -> None:
    _check_in_lobby(table)
    game_named(table.setup.game).check_bot(level)
    if not table.has_free_seat:
        raise Refusal(phrase("The table is full."))
    table.set_seats((*table.seats, Seat(bot_name(state.names()), level)))


def _configure(state: EveningState, table: Table, order: Configure) -> None:
    _check_in_lobby(table)
    game, setup = game_named(order.game), table.setup
    at_its_largest = setup.capacity == game_named(setup.game).max_players
    capacity = game.max_players if at_its_largest else min(setup.capacity, game.max_players)
    rules = read_rules(game.house_rules, order.rules)
    table.set_up(replace(setup, game=game.id, rules=rules, hints=order.hints, timer=order.timer, capacity=capacity))
    table.set_seats(
        replace(seat, bot=STAND_IN) if seat.bot and seat.bot not in game.bots and not is_custom_bot(seat.bot) else seat
        for seat in table.seats
    )
    if (game.id, rules) != (setup.game, setup.rules):
        state.ready = frozenset()
    for connection in [each for each in state.connections.values() if not each.knows(game.id)]:
        person = state.person_at(connection)
        state.hang_up(connection.link, Goodbye("version", needs_upgrade(table)))
        transitions.go(state, person)
        state.announce(phrase("{name} left: their jackhunt is too old for this game.", name=person.name))
    between_games.make_room(state, table)


def _remove(state: EveningState, table: Table, name: str) -> None:
    if bot := next((seat for seat in table.seats if seat.bot and same_name(seat.name, name)), None):
        _check_in_lobby(table)
        table.set_seats(seat for seat in table.seats if seat is not bot)
        return
    person = state.holder_of(name)
    if person is None or isinstance(person.place, Absent):
        raise Refusal(phrase("Nobody here is called {name}.", name=quoted(name)))
    if state.is_host(person):
        raise Refusal(phrase("The host cannot be removed."))
    if connection := state.connection_of(person):
        state.hang_up(connection.link, _REMOVED)
    table = state.table_of(person)
    if table.play and (number := table.seat_of(person.id)) is not None:
        gate.seat_a_bot(state, table, number)
    transitions.remove(state, person)
    state.announce(phrase("The host removed {name}.", name=person.name))


def _answer(state: EveningState, table: Table, order: Answer) -> None:
    guest = _watcher_named(state, order.name)
    if guest is None or not (is_asking(guest.place) or isinstance(guest.place, Queued)):
        raise Refusal(phrase("{name} is not asking for a seat.", name=quoted(order.name)))
    if isinstance(guest.place, Claiming):
        _answer_claim(state, guest, order.agreed)
        return
    seats = gate.open_seats(state, guest, table)
    if order.agreed and not seats:
        seen = any(gate.has_seen_another_hand(state, guest, table, number) for number in range(len(table.seats)))
        state.tell_host(
            gate.must_wait(guest) if seen else phrase("There is no seat to give to {name} now.", name=guest.name)
        )
        if not is_asking(guest.place):
            return
    if not (order.agreed and seats):
        transitions.stop_asking(state, guest)
        state.tell(guest, Joined([phrase("The host has no seat for you."), queueing.still_waiting(state, guest)]))
    elif table.play:
        _take_over(state, guest, table, seats[0])
    else:
        between_games.swap(state, guest, table, seats[0])


def _answer_claim(state: EveningState, claimant: Person, agreed: bool) -> None:
    if agreed:
        claims.grant(state, claimant)
        return
    guest = claims.dismiss(state, claimant)
    declined = phrase("The host keeps that seat for its owner. You are here as {name}.", name=guest.name)
    state.tell(guest, Joined([declined, queueing.still_waiting(state, guest)]))


def _give_seat(state: EveningState, table: Table, order: GiveSeat) -> None:
    guest, number = _watcher_named(state, order.name), _seat_named(table, order.instead_of)
    if guest is None:
        raise Refusal(phrase("Nobody who is watching is called {name}.", name=quoted(order.name)))
    if isinstance(guest.place, Claiming) and guest.place.person == table.seats[number].person:
        claims.grant(state, guest)
    elif isinstance(guest.place, Stood | Claiming):
        raise Refusal(phrase("{name} still has a seat in this game.", name=guest.name))
    elif table.phase != "playing":
        _check_in_lobby(table)
        between_games.swap(state, guest, table, number)
    elif gate.has_seen_another_hand(state, guest, table, number):
        raise Refusal(gate.must_wait(guest))
    elif number not in gate.open_seats(state, guest, table):
        raise Refusal(phrase("{name} is still playing in that seat.", name=table.seats[number].name))
    else:
        _take_over(state, guest, table, number)


def _take_over(state: EveningState, guest: Person, table: Table, number: int) -> None:
    other = table.seats[number].name
    gate.seat(state, guest, table, number)
    state.announce(phrase("{name} takes over from {bot}.", name=guest.name, bot=other))
