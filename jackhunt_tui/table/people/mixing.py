"""Works out who changes tables between games."""

from itertools import pairwise

from jackhunt_tui.table.people.place import Playing
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.play.table import Table


def moves(state: EveningState, tables: list[Table]) -> dict[str, str]:
    """Whose seat each person who moves is to take. `tables` have each just played a game."""
    movers = {table: [seat for seat in table.seats if _can_move(state, seat, tables)] for table in tables}
    if state.outline.mixing == "random":
        ids = [seat.person for seats in movers.values() for seat in seats]
        return dict(zip(ids, tables[0].in_random_order(ids), strict=True))
    found: dict[str, str] = {}
    for upper, lower in pairwise(tables):
        losers = [seat for seat in movers[upper] if seat.last_place > 1 and seat.person not in found]
        winners = [seat for seat in movers[lower] if 0 < seat.last_place < len(lower.seats)]
        if losers and winners:
            down, up = max(losers, key=_place).person, min(winners, key=_place).person
            found |= {down: up, up: down}
    return found


def _place(seat: Seat) -> int:
    return seat.last_place


def _can_move(state: EveningState, seat: Seat, tables: list[Table]) -> bool:
    person = state.people.get(seat.person)
    return bool(person and isinstance(person.place, Playing) and all(state.can_follow(person, it) for it in tables))
