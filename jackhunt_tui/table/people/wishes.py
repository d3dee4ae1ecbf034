"""What each person may ask for themselves: a seat, to stand up, to be counted as ready, and to say something."""

from jackhunt_tui.errors import Refusal
from jackhunt_tui.table.people import absence, gate, queueing, transitions
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.names import check_chat
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Claiming, Playing, Queued, Stood, is_asking
from jackhunt_tui.table.people.saved import MOST_CHAT_KEPT
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import EVENING, KNOWN_REACTIONS, REACTIONS, Reacted, Said
from jackhunt_tui.text.phrases import Joined, phrase


def ask_for_seat(state: EveningState, connection: Connection, now: float) -> None:
    """Takes a wish for a seat. A client that does not know of the queue is not put in it."""
    person = state.person_at(connection)
    table, name = state.table_of(person), person.name
    if isinstance(person.place, Playing):
        return
    if isinstance(person.place, Stood):
        gate.return_to_seat(state, person)
        state.announce(phrase("{name} sat down again.", name=name), table)
    elif isinstance(person.place, Claiming):
        if not person.place.is_asking:
            transitions.ask(state, person, now)
            state.announce(phrase("Another device says it is {name}'s, and asks for that seat.", name=name))
    elif free := next((each for each in (table, *state.tables) if _is_open_to(connection, each)), None):
        gate.seat(state, person, free)
        state.announce(phrase("{name} sat down.", name=name), free)
    elif EVENING in connection.features:
        _join_queue(state, person, now)
    elif table.play is None:
        raise Refusal(phrase("The table is full."))
    elif not (gate.open_seats(state, person, table) and state.has_owner):
        raise Refusal(phrase("There is no bot's seat that the host could give you."))
    elif not is_asking(person.place):
        transitions.ask(state, person, now)
        state.announce(phrase("{name} asks the host for a bot's seat.", name=name))


def _is_open_to(connection: Connection, table: Table) -> bool:
    return table.play is None and table.has_free_seat and connection.can_follow(table.setup)


def _join_queue(state: EveningState, person: Person, now: float) -> None:
    queueing.join(state, person, now)
    if is_asking(state.people[person.id].place) and not is_asking(person.place):
        state.announce(phrase("{name} asks the host for a bot's seat.", name=person.name))
    elif not isinstance(person.place, Queued):
        state.announce(phrase("{name} waits for a seat.", name=person.name))
    full = phrase("The table is full.") if len(state.tables) == 1 and state.table_of(person).play is None else ""
    state.tell(person, Joined([full, queueing.place_in_queue(state, person)]))


def stand(state: EveningState, connection: Connection) -> None:
    """Takes a wish to stand: a player gets up to watch, and someone who waits for a seat stops waiting."""
    person, *others = state.people_at(connection)
    table = state.table_of(person)
    if others:
        raise Refusal(phrase("At a shared keyboard, nobody can stand up."))
    if isinstance(person.place, Playing):
        transitions.stand(state, person)
        if absence.is_deserted(state, table):  # getting up must not stop a game that bots played for the absent
            absence.excuse_the_covered(state, table)
        bot_plays = phrase("A bot plays on.") if table.phase == "playing" else ""
        state.announce(Joined([phrase("{name} stood up to watch.", name=person.name), bot_plays]), table)
    elif not (isinstance(person.place, Queued) or is_asking(person.place)):
        raise Refusal(phrase("You are watching already."))
    elif isinstance(person.place, Claiming):
        transitions.stop_asking(state, person)
    else:
        transitions.watch(state, person, has_sat=True)
        state.announce(phrase("{name} left the queue.", name=person.name))


def say_ready(state: EveningState, connection: Connection, is_ready: bool) -> None:
    person = state.person_at(connection)
    table = state.table_of(person)
    if table.phase == "playing":
        raise Refusal(phrase("The game is under way."))
    if is_ready == (person.id in state.ready):
        return
    state.ready ^= {person.id}
    if not is_ready:
        state.announce(phrase("{name} is not ready after all.", name=person.name), table)
    elif table.phase == "over":
        state.announce(phrase("{name} is ready to play again.", name=person.name), table)
    else:
        state.announce(phrase("{name} is ready.", name=person.name), table)


def say(state: EveningState, connection: Connection, typed: str, now: float) -> None:
    text = check_chat(typed)
    _count_as_chat(connection, now)
    if text:
        said = Said(state.person_at(connection).name, text, state.lines_said + 1)
        state.chat = (*state.chat[1 - MOST_CHAT_KEPT :], said)


def react(state: EveningState, connection: Connection, reaction: str, now: float) -> None:
    _count_as_chat(connection, now)
    person = state.person_at(connection)
    for other in state.connections.values() if reaction in KNOWN_REACTIONS else ():
        if REACTIONS in other.features and state.table_of(state.person_at(other)) is state.table_of(person):
            state.send(other.link, Reacted(person.name, reaction))


def _count_as_chat(connection: Connection, now: float) -> None:
    if not connection.chat.spend(now):
        raise Refusal(phrase("You are chatting too fast, so that line was not sent."))
