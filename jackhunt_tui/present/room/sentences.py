"""A room in sentences: its terms, who is there, and who waits."""

from jackhunt_tui.game_interface.house_rules import explain_rules
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.present.forms import ROTATIONS, level_label
from jackhunt_tui.present.room import seats
from jackhunt_tui.table.protocol.messages import Room, SeatInfo
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural, with_score

SEEDED = phrase("This table is seeded: whoever knows the seed knows the cards.")
LOCKED = phrase("The table is locked: only those who have been here tonight can join.")


def terms(room: Room, on_lan: bool) -> list[str]:
    """What a player should know about how this table plays."""
    lines = explain_rules(game_named(room.game).house_rules, room.rules)
    return [*lines, *table_terms(room)] if on_lan else lines


def table_terms(room: Room) -> list[str]:
    """The terms that a LAN table adds to the house rules."""
    timer = plural(
        "Turn timer: {count} second, then a bot moves.", "Turn timer: {count} seconds, then a bot moves.", room.timer
    )
    lines: list[str] = [phrase("Hints: allowed.") if room.hints else phrase("Hints: off.")]
    lines.append(timer if room.timer else phrase("Turn timer: none."))
    return [*lines, SEEDED] if room.seeded else lines


def company(room: Room) -> str:
    names = list(map(_seat_name, room.seats))
    seated = phrase("At the table: {names}.", names=all_of(names)) if names else phrase("At the table: nobody yet.")
    free = room.capacity - len(names)
    return Joined([seated, plural("{count} seat free.", "{count} seats free.", free) if free > 0 else ""])


def _seat_name(seat: SeatInfo) -> str:
    if seat.bot:
        return phrase("{name} ({level} bot)", name=seat.name, level=level_label(seat.bot))
    if seat.stood:
        return phrase("{name} (watching, a bot plays)", name=seat.name)
    if seat.presence == "covered":
        return phrase("{name} (away, a bot plays)", name=seat.name)
    return phrase("{name} (away)", name=seat.name) if seat.presence == "away" else seat.name


def who_waits(room: Room) -> list[str]:
    """The queue, what will come of it, and whether anyone can still join it."""
    rotation = ROTATIONS[room.rotation][1] if room.queue else ""
    return [
        line for line in (seats.queue(room), rotation, seats.next_game(room), LOCKED if room.locked else "") if line
    ]


def waiting_for(room: Room) -> str:
    return phrase("The game waits for {names} to come back.", names=all_of(room.waiting))


def wins_tonight(room: Room) -> list[str]:
    wins = [with_score(it.name, it.wins) for it in sorted(room.seats, key=lambda seat: -seat.wins) if it.wins]
    return [phrase("Wins tonight: {wins}.", wins=all_of(wins))] if wins else []
