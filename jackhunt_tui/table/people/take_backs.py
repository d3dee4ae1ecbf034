"""Taking a move back: alone at once, and among people by everyone's consent."""

from jackhunt_tui.errors import Refusal
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Playing, is_played_by_a_bot
from jackhunt_tui.table.people.state import EveningState, UndoRequest
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.protocol.messages import UNDO, Allow, Undo
from jackhunt_tui.table.records.match import Dealt, Match, Moved, Takeover
from jackhunt_tui.text.phrases import phrase

HOLD_SECONDS = 30.0
"""How long the bots and the turn timer wait for the answers."""


def ask(state: EveningState, connection: Connection, table: Table, undo: Undo, now: float) -> None:
    seats, person = state.seats_played(connection, table), state.person_at(connection)
    if not (table.play and table.phase == "playing"):
        raise Refusal(phrase("No game is under way."))
    if not seats:
        raise Refusal(phrase("Only a player can take a move back."))
    if not table.setup.take_backs:
        raise Refusal(phrase("Moves cannot be taken back at this table."))
    if state.stillness(table) == "disk":
        raise Refusal(phrase("The table stands still until this game is saved."))
    match = table.play.match
    # Bots may have moved since the player looked. Their own move, or a take-back, makes it another request.
    plays = _plays_since_own_move(match, seats, is_alone=state.kind == "alone")
    if undo.match != table.play.number or undo.turn < match.taken_back_at or undo.turn < match.serial - plays:
        raise Refusal(phrase("The game has moved on, so nothing was taken back."))
    if (asked := state.undos.get(table)) and asked.turn == match.serial:
        raise Refusal(phrase("That move has been asked back already."))
    others = [each for seat, each in state.sitters(table) if seat not in seats and not is_played_by_a_bot(each.place)]
    for other in others:
        _check_can_be_asked(state, other)
    asked = UndoRequest(person.id, match.serial, plays, frozenset(each.id for each in others), now + HOLD_SECONDS)
    state.undos[table] = asked
    if others:
        state.announce(phrase("{name} asks to take their last move back.", name=person.name), table)


def answer(state: EveningState, connection: Connection, table: Table, allow: Allow) -> None:
    asked, person = state.undos.get(table), state.person_at(connection)
    if not (asked and asked.is_open and table.play and (allow.match, allow.turn) == (table.play.number, asked.turn)):
        raise Refusal(phrase("Nobody is asking for a move back."))
    if person.id == asked.person and not allow.agreed:
        _close(state, table, phrase("{name} lets the move stand.", name=person.name))
    elif person.id not in asked.waiting:
        raise Refusal(phrase("No answer is due from you."))
    elif allow.agreed:
        state.undos[table] = asked._replace(waiting=asked.waiting - {person.id}, agreed=asked.agreed | {person.id})
    else:
        _close(state, table, phrase("{name} says no, so the move stands.", name=person.name))


def settle(state: EveningState, table: Table, now: float) -> None:
    """Carries out a request that everyone has agreed to, and drops one that the game or its players have left."""
    if not ((asked := state.undos.get(table)) and asked.is_open):
        return
    people = {each.id: each for _, each in state.sitters(table) if not is_played_by_a_bot(each.place)}
    is_current = table.play and table.phase == "playing" and table.play.match.serial == asked.turn
    newcomers = people.keys() - {asked.person, *asked.waiting, *asked.agreed} if state.kind != "alone" else ()
    stands = table.setup.take_backs and asked.person in people and not (newcomers or state.is_unsaved)
    if not (table.play and is_current and stands) or _has_changed_hands(state, table.play.match, asked.plays):
        _close(state, table, phrase("The request for a move back has lapsed."))
    elif asked.waiting - people.keys():
        state.undos[table] = asked._replace(waiting=asked.waiting.intersection(people))
    elif not asked.waiting:
        name = table.play.match.names[_mover(table.play.match, asked.plays)]
        table.play.take_back(asked.plays)
        _close(state, table, phrase("{name} took a move back.", name=name))
    elif asked.holds_until is not None and now >= asked.holds_until:
        state.undos[table] = asked._replace(holds_until=None)


def _close(state: EveningState, table: Table, news: str) -> None:
    """Closes a request. It is kept, so that nobody can ask again and again at one turn."""
    state.undos[table] = state.undos[table]._replace(is_open=False, holds_until=None)
    state.announce(news, table)


def _check_can_be_asked(state: EveningState, person: Person) -> None:
    connection = state.connection_of(person)
    if not (connection and isinstance(person.place, Playing)):
        raise Refusal(phrase("{name} is away and cannot be asked, so the move stands.", name=person.name))
    if UNDO not in connection.features:
        raise Refusal(phrase("The program of {name} cannot be asked, so the move stands.", name=person.name))


def _plays_since_own_move(match: Match, seats: list[int], is_alone: bool) -> int:
    """The plays since a seat's last move, with that move itself. Raises `Refusal` if it is out of reach."""
    plays, obstacle = 0, ""
    for entry in reversed(match.entries):
        plays += isinstance(entry, Dealt | Moved)
        if isinstance(entry, Moved) and entry.seat in seats and not entry.by:
            if obstacle and not is_alone:
                raise Refusal(obstacle)
            return plays
        if isinstance(entry, Dealt):
            obstacle = phrase("New cards have been dealt since your last move, so it stands.")
        elif isinstance(entry, Takeover):
            obstacle = obstacle or phrase("A seat has changed hands since your last move, so it stands.")
        elif isinstance(entry, Moved) and not (entry.by or match.bots[entry.seat]):
            obstacle = obstacle or phrase("{name} has moved since, so your move stands.", name=match.names[entry.seat])
    raise Refusal(phrase("You have no move to take back."))


def _has_changed_hands(state: EveningState, match: Match, plays: int) -> bool:
    return state.kind != "alone" and any(isinstance(entry, Takeover) for entry in match.entries[-plays:])


def _mover(match: Match, plays: int) -> int:
    move = match.plays[-plays]
    assert isinstance(move, Moved)
    return move.seat
