"""Lets a caller in: back to their own place, or as a newcomer to a seat, the queue or the spectators."""

from msgspec.structs import replace

from jackhunt_tui.errors import Refusal
from jackhunt_tui.table.people import claims, gate, queueing, several_tables, transitions
from jackhunt_tui.table.people.connection import Caller, Connection, needs_upgrade
from jackhunt_tui.table.people.names import check_name, numbered
from jackhunt_tui.table.people.person import Person, digest, person_id
from jackhunt_tui.table.people.place import (
    Absent,
    Claiming,
    Dropped,
    Gone,
    Left,
    Queued,
    Removed,
    Seated,
    Stood,
    Unseated,
)
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import EVENING, PAUSE, Goodbye, Hello
from jackhunt_tui.text.cleaning import same_name
from jackhunt_tui.text.phrases import Joined, phrase, plural

MAX_WATCHERS = 100
_MOST_GONE_KEPT = 200
"""Of those who left with no score."""

# Two refusals end in a flag. A screen names its own key in their place, through `wording.reworded`.
LOOK_ON = phrase("You can look on, with --watch.")
STILL_LOOK_ON = phrase("You can still look on, with --watch.")

PRIVATE = phrase("This table is private. Ask the host for its code, and give it with --code.")

_REPLACED = Goodbye("replaced", phrase("You joined this table again from somewhere else."))


def admit(state: EveningState, link: int, hello: Hello, caller: Caller, now: float) -> None:
    """Lets a caller in. Raises `Refusal`, and then nobody has moved."""
    connection = Connection(link, digest(hello.token), caller.is_owner, hello.features, hello.queue, hello.heard)
    # A journal that has lost lines may not say who hosts, and the host's screen can ask nobody for its seat.
    host = (
        state.people.get(state.outline.host) or _recognised(state, hello, connection, caller)
        if caller.is_owner
        else None
    )
    if host:
        state.outline = replace(state.outline, host=host.id)
        if host.token != connection.token and (other := state.connection_of(host)):
            state.hang_up(other.link, _REPLACED)
        state.people[host.id] = replace(host, token=connection.token, folder=caller.folder or host.folder)
    own = [person for person in state.people_at(connection) if not isinstance(person.place, Absent)]
    known = own[0] if own else _recognised(state, hello, connection, caller)
    was_admitted = known and _has_mark_of(known, connection, caller) and not isinstance(known.place, Removed)
    if not (was_admitted or caller.is_owner or caller.is_dealer):
        _check_takes_newcomers(state, caller)
    has_place = known and not isinstance(known.place, Absent)
    table = state.table_of(known) if known and has_place else several_tables.for_a_newcomer(state, connection)
    _check_can_follow(connection, table)
    if own:
        _come_back(state, own, connection)
    else:
        _come_in(state, known, table, hello, connection, caller, now)
    person = state.person_at(connection)
    state.people[person.id] = replace(
        person, folder=person.folder or caller.folder, can_unpause=PAUSE in hello.features
    )
    if caller.is_owner:
        state.outline = replace(state.outline, host=person.id)
    if isinstance(person.place, Queued):
        state.tell(person, queueing.place_in_queue(state, person))
    if not isinstance(person.place, Seated | Claiming) and (twin := _absent_from_the_same_folder(state, person)):
        advice = phrase("{name} sat here from this computer. For that seat, join again as {name}.", name=twin.name)
        state.tell(person, advice)
    table = state.table_of(person)
    if state.stillness(table) == "disk":
        state.tell(person, phrase("The host's disk refuses to save, so the table waits."))
    elif table.saved.paused_by:
        state.tell(person, phrase("{name} paused the game.", name=table.saved.paused_by))


def _absent_from_the_same_folder(state: EveningState, person: Person) -> Person | None:
    sitters = (each for table in state.tables for _, each in state.sitters(table))
    return next((it for it in sitters if person.folder and it.folder == person.folder and not state.is_awake(it)), None)


def set_locked(state: EveningState, is_locked: bool) -> None:
    if is_locked == state.outline.is_locked:
        raise Refusal(phrase("The table is locked already.") if is_locked else phrase("The table is not locked."))
    state.outline = replace(state.outline, is_locked=is_locked)
    state.announce(phrase("The host locked the table.") if is_locked else phrase("The host unlocked the table."))


def shut_out(state: EveningState, person: Person) -> None:
    """Makes a newcomer of someone whom the host removes, also under the names that their data folder has left by."""
    for each in list(state.people.values()):
        if each.id == person.id or (isinstance(each.place, Gone) and person.folder and each.folder == person.folder):
            transitions.remove(state, each)
    state.outline = replace(state.outline, removals=state.outline.removals + 1)


def _check_takes_newcomers(state: EveningState, caller: Caller) -> None:
    if state.outline.is_locked:
        raise Refusal(phrase("This table is locked, so nobody new can join. Ask the host to unlock it."), "locked")
    if not caller.is_invited:
        raise Refusal(PRIVATE, "code")


def _check_can_follow(connection: Connection, table: Table) -> None:
    if not connection.can_follow(table.setup):
        raise Refusal(needs_upgrade(connection, table.setup), "version")


def _recognised(state: EveningState, hello: Hello, connection: Connection, caller: Caller) -> Person | None:
    """Someone who is not here, and who gave this name on this device or in this data folder before."""
    if caller.is_owner and state.outline.host in state.people:
        return state.people[state.outline.host]
    fitting = [
        person
        for person in state.people.values()
        if _has_mark_of(person, connection, caller)
        if any(same_name(hello.name, name) for name in (person.name, person.given_name))
        if not state.is_awake(person)
    ]
    if fitting:
        return max(
            fitting,
            key=lambda it: (not isinstance(it.place, Absent), not isinstance(it.place, Removed), state.holds_name(it)),
        )
    if regular := claims.regular_claimed(state, hello.name, caller):
        return state.people.get(regular)
    namesake = claims.namesake(state, hello.name) if caller.is_invited else None
    if namesake and caller.is_namesake is None and claims.is_for_the_host(state, namesake):
        return namesake
    return namesake if caller.is_namesake else None


def _has_mark_of(person: Person, connection: Connection, caller: Caller) -> bool:
    # A phone that was believed to be a regular has their id, which their data folder proves.
    is_own_id = caller.is_invited and not person.folder and person.id == person_id(caller.folder, person.given_name)
    return person.token == connection.token or bool(caller.folder and (person.folder == caller.folder or is_own_id))


def _come_back(state: EveningState, own: list[Person], connection: Connection) -> None:
    if earlier := state.connection_of(own[0]):
        state.hang_up(earlier.link, _REPLACED)
    state.connections[connection.link] = connection
    place = own[0].place
    if isinstance(place, Seated) and not (isinstance(place, Stood) and EVENING in connection.features):
        for person in own:
            gate.return_to_seat(state, person)
        if not (connection.is_owner or (isinstance(place, Dropped) and place.is_following)):
            state.announce(phrase("{name} is back.", name=own[0].name), state.table_of(own[0]))


def _come_in(
    state: EveningState,
    known: Person | None,
    table: Table,
    hello: Hello,
    connection: Connection,
    caller: Caller,
    now: float,
) -> None:
    """Finds a place for a token that has none."""
    wanted = check_name(hello.name)
    regular = "" if known else claims.regular_claimed(state, wanted, caller)
    device = Person(
        regular or _unused_id(state, caller.folder or connection.token, wanted),
        wanted,
        token=connection.token,
        folder=caller.folder,
        came_after=state.lines_said,
    )
    if claimed := claims.claimed_by(state, device, known, hello):
        _check_can_follow(connection, state.table_of(claimed))
        _check_room_to_watch(state)
        claims.make_way(state, claimed)
        _connect(state, connection)
        is_believed = claimed is known and bool(caller.is_namesake or _has_mark_of(claimed, connection, caller))
        claims.begin(state, device, claimed, is_believed, is_asking=not hello.watch)
    elif known and isinstance(known.place, Seated | Queued):
        _connect(state, connection)
        gate.move_to_device(state, known, device)
        state.announce(phrase("{name} is back.", name=known.name), table)
    else:
        takes_a_seat = table.play is None and table.has_free_seat and not hello.watch
        if not (takes_a_seat or hello.watch or hello.queue):
            _check_there_is_a_place(state, table)
        person = _named(state, known, device, hello)
        if not takes_a_seat:
            _check_room_to_watch(state)
        _connect(state, connection)
        state.people[person.id] = person
        _place(state, gate.move_to_device(state, person, device) if known else person, table, hello, takes_a_seat, now)
        _forget_the_long_gone(state)


def _connect(state: EveningState, connection: Connection) -> None:
    """Connects a device. Whoever had it under another name no longer has."""
    for person in state.people_at(connection):
        state.people[person.id] = replace(person, token="")
    state.connections[connection.link] = connection


def _named(state: EveningState, known: Person | None, device: Person, hello: Hello) -> Person:
    """The caller under a free name. One that only a score holds is numbered, not refused: it may be their own."""
    if known and state.holds_name(known):
        return known
    name, holder = numbered(device.name, state.names()), state.holder_of(device.name)
    has_left = holder and isinstance(holder.place, Absent | Left) and not gate.holds_cards(state, holder)
    if name != device.name and not (hello.rename or has_left):
        why = phrase("The name {name} is taken at this table. Choose another with --name.", name=device.name)
        raise Refusal(why, "name")
    asked_as = "" if name == device.name else device.name
    if known:
        return replace(known, name=name, asked_as=asked_as)
    return replace(device, name=name, asked_as=asked_as)


def _unused_id(state: EveningState, device: str, name: str) -> str:
    id = person_id(device, name)
    while id in state.people:
        id = digest(id)[:16]
    return id


def _place(state: EveningState, person: Person, table: Table, hello: Hello, takes_a_seat: bool, now: float) -> None:
    transitions.look_at(state, person, state.tables.index(table))
    if takes_a_seat:
        gate.seat(state, person, table)
        state.announce(phrase("{name} joined.", name=person.name), table)
    elif hello.queue and not hello.watch:
        queueing.join(state, person, now)
        state.announce(phrase("{name} joined, and waits for a seat.", name=person.name))
    else:
        transitions.watch(state, person, has_sat=False)
        if not hello.watch:
            transitions.ask(state, person, now)
            state.announce(phrase("{name} came late, and asks the host for a bot's seat.", name=person.name))


def _check_room_to_watch(state: EveningState) -> None:
    if sum(isinstance(person.place, Unseated) for person in state.people.values()) >= MAX_WATCHERS:
        why = plural(
            "This table has its limit of {count} spectator.",
            "This table has its limit of {count} spectators.",
            MAX_WATCHERS,
        )
        raise Refusal(why, "full")


def _check_there_is_a_place(state: EveningState, table: Table) -> None:
    if table.play is None:
        raise Refusal(Joined([phrase("The table is full."), STILL_LOOK_ON]), "full")
    is_ownerless = any(gate.is_ownerless(person) for _, person in state.sitters(table))
    if not ((is_ownerless or any(seat.bot for seat in table.seats)) and state.has_owner):
        raise Refusal(Joined([_why_no_seat(table), LOOK_ON]), "started")


def _why_no_seat(table: Table) -> str:
    over = table.phase == "over"
    if not table.has_free_seat:
        return phrase("The table is full.") if over else phrase("The table is full and its game is under way.")
    if over:
        return phrase("The game has just ended, and seats open when the host goes back to the lobby.")
    return phrase("The game is under way, and seats open when the host goes back to the lobby.")


def _forget_the_long_gone(state: EveningState) -> None:
    if len(state.people) > _MOST_GONE_KEPT:
        gone = [each for each in state.people.values() if isinstance(each.place, Absent) and not state.holds_name(each)]
        for person in gone[:-_MOST_GONE_KEPT]:
            del state.people[person.id]
