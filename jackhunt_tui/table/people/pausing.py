"""Pausing a game, going on with it, and ending a pause that nobody is left to end."""

from jackhunt_tui.errors import Refusal
from jackhunt_tui.table.people.connection import Connection
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.place import Playing, is_trying_to_return
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.table import Table
from jackhunt_tui.text.phrases import phrase


def set_paused(state: EveningState, connection: Connection, table: Table, is_paused: bool) -> None:
    if not (connection.is_owner or state.seats_played(connection, table)):
        raise Refusal(phrase("Only a player or the host can do that."))
    if table.phase != "playing":
        raise Refusal(phrase("No game is under way."))
    if is_paused and table.saved.paused_by:
        raise Refusal(phrase("{name} has paused the game already.", name=table.saved.paused_by))
    if not (is_paused or table.saved.paused_by):
        raise Refusal(phrase("The game is not paused."))
    name = state.person_at(connection).name
    table.set_paused_by(name if is_paused else "")
    news = phrase("{name} paused the game.", name=name) if is_paused else phrase("{name} ended the pause.", name=name)
    state.announce(news, table)


def settle(state: EveningState, table: Table) -> None:
    """Ends a pause that nobody is left to end. One who is only cut off counts: a phone may sleep through dinner."""
    if not table.saved.paused_by:
        return
    if table.phase != "playing":
        table.set_paused_by("")
    elif state.kind == "headless" and not any(_could_go_on(state, each) for _, each in state.sitters(table)):
        table.set_paused_by("")
        state.announce(phrase("Nobody is left who could end the pause, so the game goes on."), table)


def _could_go_on(state: EveningState, person: Person) -> bool:
    may_be_back = person.token and person.id != state.outline.host and is_trying_to_return(person.place)
    return person.can_unpause and bool(isinstance(person.place, Playing) or may_be_back)
