"""The `room` message of a table and its line in `tables`, derived from the evening's state."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from jackhunt_tui.game_interface import View
from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.table.people import absence, rotation, standings
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Claiming, Dropped, Playing, Queued, Stood, is_asking, is_played_by_a_bot
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import (
    CAN_HOST,
    NEWER_RULES,
    Phase,
    Room,
    SeatInfo,
    Standing,
    TableInfo,
    UndoAsked,
)


def room_of(state: EveningState, table: Table, phase: Phase, totals: Mapping[str, Standing]) -> Room:
    """A table's room. `phase` and `totals` lag until the disk has them. Each `grace` is a time, until `at`."""
    setup = table.setup
    here = [(connection, state.person_at(connection)) for connection in state.connections.values()]
    at_table = [(connection, person) for connection, person in here if state.table_of(person) is table]
    unseated = [each for each in state.watchers() if state.is_awake(each) or not isinstance(each.place, Queued)]
    # A client takes whoever is in the queue and not among its watchers to be away.
    watchers = [each for each in unseated if state.table_of(each) is table or isinstance(each.place, Queued)]
    askers = unseated if state.has_owner_at(table) else watchers
    changes = rotation.changes(state, table) if phase == "over" else []
    outdated = [(each, person) for each, person in at_table if _is_outdated(each)]
    heirs = (person for each, person in here if CAN_HOST in each.features and not each.is_owner)
    return Room(
        name=setup.name,
        game=setup.game,
        rules=setup.rules,
        phase=phase,
        capacity=len(table.seats) if table.play else setup.capacity,
        seats=tuple(_seat_info(state, seat, totals) for seat in table.seats),
        watchers=_names(watchers),
        asking=_names(person for person in askers if is_asking(person.place)),
        claiming=_names(each for each in askers if isinstance(each.place, Claiming) and each.place.is_asking),
        hints=setup.hints,
        timer=setup.timer,
        seeded=setup.seed is not None,
        waiting=_names(absence.awaited(state, table) if phase == "playing" else ()),
        queue=_names(state.queue()),
        rotation=setup.rotation,
        outdated=_names(person for _, person in outdated),
        first_games_only=_names(person for each, person in outdated if not _knows_every_game(each)),
        can_host=_names(person for person in heirs if not isinstance(person.place, Claiming)),
        offered_to=state.offered_to,
        host=next((person.name for each, person in here if each.is_owner), ""),
        ready=_names(person for _, person in at_table if person.id in state.ready),
        coming=_names(change.person for change in changes),
        going=tuple(table.seats[change.seat].name for change in changes if change.seat is not None),
        still=state.stillness(table),
        paused_by=table.saved.paused_by,
        take_backs=setup.take_backs,
        undo=_undo_asked(state, table),
        table=state.number_of(table),
        tables=len(state.tables),
        locked=state.outline.is_locked,
    )


def info_of(
    state: EveningState, table: Table, phase: Phase, totals: Mapping[str, Standing], view: View | None
) -> TableInfo:
    """`view` is the latest that its spectators have."""
    info = TableInfo(
        table.setup.game,
        phase,
        table.setup.capacity,
        tuple(replace(_seat_info(state, seat, totals), grace=None) for seat in table.seats),
        _names(each for each in state.watchers() if state.table_of(each) is table),
        is_paused=bool(table.saved.paused_by),
        rules=table.setup.rules,
        hints=table.setup.hints,
        timer=table.setup.timer,
        take_backs=table.setup.take_backs,
    )
    return replace(info, scores=view.scores, deals=view.deals, winner=view.winner) if view else info


def at(room: Room, now: float) -> Room:
    """The room with the seconds that are left of each grace."""
    seats = (seat if seat.grace is None else replace(seat, grace=max(0.0, seat.grace - now)) for seat in room.seats)
    return replace(room, seats=tuple(seats))


def for_a_claimant(room: Room, name: str) -> Room:
    """The room for one who only claims a seat. A client finds its seat by name, so it is told that it has stood."""
    return replace(room, seats=tuple(replace(seat, stood=True) if seat.name == name else seat for seat in room.seats))


def _is_outdated(connection: Connection) -> bool:
    return NEWER_RULES not in connection.features or not _knows_every_game(connection)


def _knows_every_game(connection: Connection) -> bool:
    return all(map(connection.knows, GAME_IDS))


def _undo_asked(state: EveningState, table: Table) -> UndoAsked | None:
    if not ((asked := state.undos.get(table)) and asked.is_open):
        return None
    waiting = _names(person for _, person in state.sitters(table) if person.id in asked.waiting)
    return UndoAsked(state.people[asked.person].name, table.saved.game, asked.turn, waiting)


def _names(people: Iterable[Person]) -> tuple[str, ...]:
    return tuple([person.name for person in people])


def _seat_info(state: EveningState, seat: Seat, totals: Mapping[str, Standing]) -> SeatInfo:
    standing = totals.get(standings.key_of(seat.person, seat.name))
    wins, place = standing.won if standing else 0, state.people[seat.person].place if seat.person else Playing()
    if isinstance(place, Dropped):
        return SeatInfo(seat.name, None, "away", wins, place.cover_at)
    presence = is_played_by_a_bot(place)
    return SeatInfo(seat.name, seat.bot, "covered" if presence else "here", wins, None, isinstance(place, Stood))
