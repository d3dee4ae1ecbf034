"""The `room` message of a table, derived from the evening's state."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from jackhunt_tui.game_interface.registry import GAME_IDS
from jackhunt_tui.table.people import absence, rotation, standings
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Claiming, Dropped, Playing, Queued, Stood, is_asking, is_played_by_a_bot
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import CAN_HOST, Phase, Room, SeatInfo, Standing


def room_of(state: EveningState, table: Table, phase: Phase, totals: Mapping[str, Standing]) -> Room:
    """`phase` and `totals` lag behind the state's until the disk has them. Each `grace` is a time, until `at`."""
    setup = table.setup
    here = [(connection, state.person_at(connection)) for connection in state.connections.values()]
    watchers = [each for each in state.watchers() if state.is_awake(each) or not isinstance(each.place, Queued)]
    changes = rotation.changes(state, table) if phase == "over" else []
    heirs = (person for each, person in here if CAN_HOST in each.features and not each.is_owner)
    return Room(
        name=setup.name,
        game=setup.game,
        rules=setup.rules,
        phase=phase,
        capacity=len(table.seats) if table.play else setup.capacity,
        seats=tuple(_seat_info(state, seat, totals) for seat in table.seats),
        watchers=_names(watchers),
        asking=_names(person for person in watchers if is_asking(person.place)),
        claiming=_names(each for each in watchers if isinstance(each.place, Claiming) and each.place.is_asking),
        hints=setup.hints,
        timer=setup.timer,
        seeded=setup.seed is not None,
        waiting=_names(absence.awaited(state, table) if phase == "playing" else ()),
        queue=_names(state.queue()),
        rotation=setup.rotation,
        outdated=_names(person for each, person in here if not all(map(each.knows, GAME_IDS))),
        can_host=_names(person for person in heirs if not isinstance(person.place, Claiming)),
        offered_to=state.offered_to,
        host=next((person.name for each, person in here if each.is_owner), ""),
        ready=_names(person for _, person in here if person.id in state.ready),
        coming=_names(change.person for change in changes),
        going=tuple(table.seats[change.seat].name for change in changes if change.seat is not None),
        still=state.stillness(table),
    )


def at(room: Room, now: float) -> Room:
    """With the seconds that are left of each grace."""
    seats = (seat if seat.grace is None else replace(seat, grace=max(0.0, seat.grace - now)) for seat in room.seats)
    return replace(room, seats=tuple(seats))


def for_a_claimant(room: Room, name: str) -> Room:
    """A client finds its seat by its name, so one that only claims a seat is told that it has stood up from it."""
    return replace(room, seats=tuple(replace(seat, stood=True) if seat.name == name else seat for seat in room.seats))


def _names(people: Iterable[Person]) -> tuple[str, ...]:
    return tuple(person.name for person in people)


def _seat_info(state: EveningState, seat: Seat, totals: Mapping[str, Standing]) -> SeatInfo:
    standing = totals.get(standings.key_of(seat.person, seat.name))
    wins, place = standing.won if standing else 0, state.people[seat.person].place if seat.person else Playing()
    if isinstance(place, Dropped):
        return SeatInfo(seat.name, None, "away", wins, place.cover_at)
    presence = is_played_by_a_bot(place)
    return SeatInfo(seat.name, seat.bot, "covered" if presence else "here", wins, None, isinstance(place, Stood))
