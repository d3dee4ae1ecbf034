"""Carries out the host's orders, about the game, the seats and the people in them."""

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.game_interface import is_custom_bot
from jackhunt_tui.game_interface.house_rules import read_rules
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.people import (
    absence,
    admission,
    between_games,
    claims,
    gate,
    queueing,
    several_tables,
    stopping,
    transitions,
)
from jackhunt_tui.table.people.names import bot_name
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Absent, Claiming, Covered, Dropped, Left, Queued, Seated, is_asking
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.setup import STAND_IN, Seat
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import (
    Abandon,
    AddBot,
    Adjust,
    Answer,
    Arrange,
    Configure,
    Cover,
    End,
    GiveSeat,
    Goodbye,
    Lock,
    Mix,
    Order,
    PlayUnsaved,
    Remove,
    Reopen,
    Rotate,
    SendTo,
    SetTables,
    Shuffle,
    Start,
    Wait,
)
from jackhunt_tui.table.records.match import Abandoned, Ended
from jackhunt_tui.text.cleaning import quoted, same_name
from jackhunt_tui.text.phrases import Joined, phrase, plural

_REMOVED = Goodbye("removed", phrase("The host removed you from the table."))


def obey(state: EveningState, table: Table, order: Order, now: float) -> None:
    match order:
        case Start() | Reopen() if state.stillness(table) == "disk":
            raise Refusal(phrase("The table stands still until this game is saved."))
        case Start() if table.phase != "playing":
            between_games.start(state, table)
        case Reopen() if not (table.phase == "over" and between_games.mix(state)):
            between_games.back_to_the_lobby(state, table)
        case End() | Abandon():
            stopping.stop(state, table, Ended() if isinstance(order, End) else Abandoned())
        case Adjust():
            _adjust(state, table, order)
        case SetTables() if state.kind == "hosted":
            several_tables.set_count(state, order.count, table)
        case Mix():
            state.outline = replace(state.outline, mixing=order.mixing)
        case SendTo():
            several_tables.seat_at(state, _present(state, order.name), several_tables.numbered(state, order.table))
        case PlayUnsaved():
            if state.disk_problem is None:
                raise Refusal(phrase("Everything is being saved."))
            state.plays_unsaved = True
        case AddBot():
            _add_bot(state, table, order.level)
        case Configure():
            _configure(state, table, order)
        case Remove():
            _remove(state, order.name)
        case Lock():
            admission.set_locked(state, order.locked)
        case Cover():
            person = _absent(state, order.name)
            absence.give_up_on(state, person, phrase("{name} is still away.", name=person.name), is_excused=True)
        case Wait():
            absence.wait_longer(state, _absent(state, order.name), now)
        case Answer():
            _answer(state, order)
        case GiveSeat():
            _give_seat(state, order)
        case Rotate():
            table.set_up(replace(table.setup, rotation=order.rotation))
        case Arrange():
            _check_in_lobby(table)
            first = [table.seats[_seat_named(table, name)] for name in order.names]
            table.set_seats(dict.fromkeys([*first, *table.seats]))
        case Shuffle():
            _check_in_lobby(table)
            table.shuffle()
            state.announce(phrase("The host shuffled the seats."), table)


def _check_in_lobby(table: Table) -> None:
    if table.play:
        raise Refusal(phrase("That can only be done in the lobby."))


def _seat_named(table: Table, name: str) -> int:
    for number, seat in enumerate(table.seats):
        if same_name(seat.name, name):
            return number
    raise Refusal(phrase("Nobody in a seat is called {name}.", name=quoted(name)))


def _watcher_named(state: EveningState, name: str) -> Person | None:
    """The spectator of that name. Someone who claims a seat comes before its owner, whose name they share."""
    named = [person for person in state.watchers() if same_name(person.name, name)]
    return min(named, key=lambda person: not isinstance(person.place, Claiming), default=None)


def _present(state: EveningState, name: str) -> Person:
    person = state.holder_of(name)
    if person is None or isinstance(person.place, Absent):
        raise Refusal(phrase("Nobody here is called {name}.", name=quoted(name)))
    return person


def _table_with(state: EveningState, name: str) -> Table | None:
    return next((table for table in state.tables if any(same_name(seat.name, name) for seat in table.seats)), None)


def _absent(state: EveningState, name: str) -> Person:
    for person in state.people.values():
        if same_name(person.name, name) and isinstance(person.place, Dropped | Covered | Left):
            return person
    raise Refusal(phrase("{name} is not away.", name=quoted(name)))


def _add_bot(state: EveningState, table: Table, level: str) -> None:
    _check_in_lobby(table)
    game_named(table.setup.game).check_bot(level)
    if not table.has_free_seat:
        raise Refusal(phrase("The table is full."))
    table.set_seats((*table.seats, Seat(bot_name(state.names(), level), level)))


def _configure(state: EveningState, table: Table, order: Configure) -> None:
    _check_in_lobby(table)
    game, setup = game_named(order.game), table.setup
    at_its_largest = setup.capacity == game_named(setup.game).max_players
    capacity = game.max_players if at_its_largest else min(setup.capacity, game.max_players)
    rules = read_rules(game.house_rules, order.rules)
    table.set_up(replace(setup, game=game.id, rules=rules, hints=order.hints, timer=order.timer, capacity=capacity))
    table.set_seats(
        replace(seat, bot=STAND_IN) if seat.bot and not (game.has_bot(seat.bot) or is_custom_bot(seat.bot)) else seat
        for seat in table.seats
    )
    if (game.id, rules) != (setup.game, setup.rules):
        state.ready = frozenset()
    for person in [each for each in state.people.values() if state.table_of(each) is table]:
        between_games.send_away_if_outdated(state, person)
    between_games.make_room(state, table)


def _adjust(state: EveningState, table: Table, order: Adjust) -> None:
    news = []
    if order.hints is not None:
        table.set_up(replace(table.setup, hints=order.hints))
        news.append(phrase("The host turned hints on.") if order.hints else phrase("The host turned hints off."))
    if order.timer is not None:
        table.set_up(replace(table.setup, timer=order.timer))
        timed = plural(
            "The host set the turn timer to {count} second.",
            "The host set the turn timer to {count} seconds.",
            order.timer,
        )
        news.append(timed if order.timer else phrase("The host turned the turn timer off."))
    if order.take_backs is not None:
        table.set_up(replace(table.setup, take_backs=order.take_backs))
        allowed = phrase("The host lets players ask for a move back.")
        news.append(allowed if order.take_backs else phrase("The host turned take-backs off."))
    state.announce(Joined(news), table)


def _remove(state: EveningState, name: str) -> None:
    table = _table_with(state, name) or state.tables[0]
    if bot := next((seat for seat in table.seats if seat.bot and same_name(seat.name, name)), None):
        _check_in_lobby(table)
        table.set_seats(seat for seat in table.seats if seat is not bot)
        return
    person = _present(state, name)
    if state.is_host(person):
        raise Refusal(phrase("The host cannot be removed."))
    if connection := state.connection_of(person):
        state.hang_up(connection.link, _REMOVED)
    table = state.table_of(person)
    if table.play and (number := table.seat_of(person.id)) is not None:
        gate.seat_a_bot(state, table, number)
    admission.shut_out(state, person)
    state.announce(phrase("The host removed {name}.", name=person.name))


def _answer(state: EveningState, order: Answer) -> None:
    guest = _watcher_named(state, order.name)
    if guest is None or not (is_asking(guest.place) or isinstance(guest.place, Queued)):
        raise Refusal(phrase("{name} is not asking for a seat.", name=quoted(order.name)))
    if isinstance(guest.place, Claiming):
        _answer_claim(state, guest, order.agreed)
        return
    table = state.table_of(guest)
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


def _give_seat(state: EveningState, order: GiveSeat) -> None:
    table = _table_with(state, order.instead_of) or state.tables[0]
    guest, number = _watcher_named(state, order.name), _seat_named(table, order.instead_of)
    if guest is None and _table_with(state, order.name) not in (None, table):
        several_tables.seat_at(state, _present(state, order.name), table, number)
        return
    if guest is None:
        raise Refusal(phrase("Nobody who is watching is called {name}.", name=quoted(order.name)))
    gate.check_can_follow(state, guest, table)
    if isinstance(guest.place, Claiming) and guest.place.person == table.seats[number].person:
        claims.grant(state, guest)
    elif isinstance(guest.place, Seated | Claiming):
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
    state.announce(phrase("{name} takes over from {bot}.", name=guest.name, bot=other), table)
