"""Takes what a connection sends in answer to a position: a move, a move out of turn, or that it is ready."""

from jackhunt_tui.errors import IllegalMove, NotAMove
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.table.play.turns import NOT_PLAYED
from jackhunt_tui.table.protocol.messages import InTurn, Notice, OutOfTurn, Ready, Rejected
from jackhunt_tui.text.phrases import phrase


def not_played(stillness: str) -> str:
    return phrase("The game is paused, so your move was not played.") if stillness == "paused" else NOT_PLAYED


def take(
    state: EveningState, table: Table, connection: Connection, message: InTurn | OutOfTurn | Ready, now: float
) -> bool:
    """Whether it was due, so that it counts against no rate, however late it comes."""
    play, seats = table.play, state.seats_played(connection, table)
    if isinstance(message, Ready):
        was_due = connection.unanswered > 0
        connection.unanswered -= was_due
        if play and play.is_current(message.match, message.turn):
            play.ready(seats, now)
        return was_due
    if play is None or not seats:
        return False
    if still := state.stillness(table):  # never `rejected`, on which scripts exit
        state.send(connection.link, Notice(not_played(still), unplayed=True))
        return False
    try:
        if isinstance(message, OutOfTurn):
            return play.move_out_of_turn(seats, message, now)
        play.move_came_late(seats, message.match, message.turn)
        if not (play.is_current(message.match, message.turn) and play.match.to_move in seats):
            return False
        play.move(play.match.game.read_move(message.move), now)
    except (NotAMove, IllegalMove) as error:
        state.send(connection.link, Rejected(error.sentence) if isinstance(message, InTurn) else Notice(error.sentence))
        return False
    return not play.is_current(message.match, message.turn)  # one that is only kept may come again and again
