"""Checks an evening that came from a file or from another host, before anything relies on it."""

from msgspec.structs import replace

from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface import MAX_BOT_NAME
from jackhunt_tui.game_interface.house_rules import read_rules
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.people.names import check_name, check_table_name
from jackhunt_tui.table.people.place import Claiming, Dropped, Playing, Seated, absent
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.people.standings import Past
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.play.table import SavedTable
from jackhunt_tui.table.protocol.messages import MAX_TABLES, MAX_TIMER_SECONDS, Said
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.cleaning import MAX_CHAT, MAX_NAME, clean
from jackhunt_tui.text.phrases import phrase


def checked(evening: SavedEvening) -> SavedEvening:
    """The evening with its text cleaned. Raises a `JackhuntError` if its parts do not fit each other."""
    seats = [
        (seat.person, number) for number, table in enumerate(evening.tables) for seat in table.seats if not seat.bot
    ]
    seated = [(person.id, person.place.table) for person in evening.people if isinstance(person.place, Seated)]
    is_sound = (
        0 < len(evening.tables) <= MAX_TABLES
        and 0 <= evening.outline.last_game < 2**30
        and sorted(seats) == sorted(seated)
        and len({person.id for person in evening.people}) == len(evening.people)
        and all(0 <= person.place.table < len(evening.tables) for person in evening.people)
        and not any(isinstance(person.place, Playing | Claiming) for person in evening.people)
        and all(0 < len(game.finishers) <= 16 for game in evening.played)
        and all(each.id in each.names for each in (evening.handed_past.regulars if evening.handed_past else ()))
    )
    if not is_sound:
        raise RecordError(phrase("Its seats do not fit its people."))
    return replace(
        evening,
        tables=tuple(map(_checked_table, evening.tables)),
        people=tuple(replace(person, name=check_name(person.name)) for person in evening.people),
        chat=tuple(Said(clean(said.name, MAX_NAME), clean(said.text, MAX_CHAT), said.number) for said in evening.chat),
        handed_past=evening.handed_past and _checked_past(evening.handed_past),
    )


def scores_alone(evening: SavedEvening) -> SavedEvening:
    """What is left of a journal whose seats cannot be trusted: lobbies with the host and the bots, and the score."""
    host, tables = evening.outline.host, list[SavedTable]()
    hosts = [Seat(person.name, person=host) for person in evening.people if person.id == host]
    for table in evening.tables:
        seats = (*(() if tables else hosts), *(seat for seat in table.seats if seat.bot))[: table.setup.capacity]
        tables.append(SavedTable(table.setup, seats, table.game, table.record))
    people = (
        replace(each, token="", place=Dropped() if each.id == host else absent(each.place)) for each in evening.people
    )
    outline = replace(evening.outline, last_game=evening.last_game)
    return replace(evening, outline=outline, tables=tuple(tables), people=tuple(people))


def is_behind(table: SavedTable, match: Match) -> bool:
    """Whether the record has given a seat away that the table has with an earlier holder."""
    return any(
        seat.name != name and seat.name in match.people for seat, name in zip(table.seats, match.names, strict=True)
    )


def fits(table: SavedTable, match: Match) -> bool:
    played = match.game.id, match.header.rules, len(match.names)
    return (table.setup.game, table.setup.rules, len(table.seats)) == played


def _checked_past(past: Past) -> Past:
    regulars = (replace(it, name=check_name(it.name), listed_as=check_name(it.listed_as)) for it in past.regulars)
    return replace(past, regulars=tuple(regulars))


def _checked_table(table: SavedTable) -> SavedTable:
    setup, game = table.setup, game_named(table.setup.game)
    game.check_players(setup.capacity)
    if not (len(table.seats) <= setup.capacity and 0 <= setup.timer <= MAX_TIMER_SECONDS and 0 <= table.game < 2**30):
        raise RecordError(phrase("Its seats do not fit its people."))
    name, rules = setup.name and check_table_name(setup.name), read_rules(game.house_rules, setup.rules)
    seats = (
        replace(
            seat,
            name=check_name(seat.name),
            bot=seat.bot and clean(seat.bot, MAX_BOT_NAME),
            person="" if seat.bot else seat.person,
        )
        for seat in table.seats
    )
    return replace(
        table,
        setup=replace(setup, name=name, rules=rules),
        seats=tuple(seats),
        paused_by=clean(table.paused_by, MAX_NAME),
    )
