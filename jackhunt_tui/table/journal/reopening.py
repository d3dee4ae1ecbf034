"""Makes a stored evening ready to open again, also where its keys, its journal or its record have been lost."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from jackhunt_tui.table.people.highlights import with_highlights
from jackhunt_tui.table.people.names import distinct, numbered
from jackhunt_tui.table.people.person import Person, id_by_name, name_mark
from jackhunt_tui.table.people.place import Absent, Dropped, Gone, Place, Seated, Stood, Watching, absent
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.people.standings import result_of, totals
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.play.table import SavedTable, SeenHand
from jackhunt_tui.table.records.match import Dealt, Match, Takeover
from jackhunt_tui.text.cleaning import name_key, same_name


def reopened(evening: SavedEvening) -> SavedEvening:
    """The evening as it opens again. If it was closed between games, its guests have gone, and it is a lobby."""
    if evening.is_at_rest:
        evening = _in_the_lobby(_without_guests(evening), range(len(evening.tables)))
    return replace(evening, outline=replace(evening.outline, status="open", heir=None))


def without_records(evening: SavedEvening, lost: Collection[int]) -> SavedEvening:
    """The evening with the tables whose games have these numbers back in their lobbies."""
    return _in_the_lobby(evening, [number for number, table in enumerate(evening.tables) if table.game in lost])


def without_tokens(evening: SavedEvening, records: dict[int, Match]) -> SavedEvening:
    """Scores stay. A guest's seat in a game under way waits for the host's word, and every other place is given up."""
    at_play = [number for number, table in enumerate(evening.tables) if table in evening.unfinished]
    evening = _without_guests(evening, but_at=at_play)
    evening = _in_the_lobby(evening, [number for number in range(len(evening.tables)) if number not in at_play])
    tables = tuple(
        replace(table, lost_in_deal=records[table.game].view(None).deals) if number in at_play else table
        for number, table in enumerate(evening.tables)
    )
    people = tuple(replace(person, token="", place=_awaited(person, evening.outline.host)) for person in evening.people)
    return replace(evening, tables=tables, people=people)


def from_records(evening: SavedEvening, games: Sequence[tuple[Match, Setup]], host_sits: bool) -> SavedEvening:
    """Tables for games of which only the records are certain. `evening` has what else is known, if anything.

    A game is left out if it has no table, or if one of its people sits in an earlier one.
    """
    last_seated = {person.id for person in evening.people if isinstance(person.place, Seated)}
    tables = evening.tables or (SavedTable(games[0][1]),)
    people = [replace(person, token="", place=absent(person.place)) for person in evening.people]
    outline = replace(evening.outline, status="open", heir=None)
    evening = _in_the_lobby(_with_people(replace(evening, outline=outline, tables=tables), people), range(len(tables)))
    for match, setup in games:
        free = [number for number, table in enumerate(evening.tables) if table.is_in_lobby]
        taken = {name_key(seat.name) for table in evening.unfinished for seat in table.seats}
        if free and taken.isdisjoint(map(name_key, match.names)):
            at = next((number for number in free if evening.tables[number].record == match.header.about.id), free[0])
            evening = _with_game(evening, at, match, setup, host_sits, last_seated)
    return _with_distinct_names(evening)


def with_results(evening: SavedEvening, matches: Sequence[Match]) -> SavedEvening:
    """Counts finished games that the journal has lost. Their players are known only by name."""
    ranked = sorted(evening.people, key=_rights_to_a_name(evening))
    people, played = {name_key(person.name): person for person in ranked}, list(evening.played)
    number = evening.last_game
    for number, match in enumerate(matches, evening.last_game + 1):
        for name in match.people:
            people.setdefault(name_key(name), Person(id_by_name(name), name))
        ids = {name: people[name_key(name)].id for name in match.people}
        played.append(with_highlights(result_of(match, number, ids), match))
    everyone = {person.id: person for person in (*evening.people, *people.values())}
    outline = replace(evening.outline, last_game=number)
    return _with_distinct_names(
        replace(evening, outline=outline, people=tuple(everyone.values()), played=tuple(played))
    )


def _rights_to_a_name(evening: SavedEvening) -> Callable[[Person], tuple[bool, ...]]:
    """The reasons for which a name may be held for a person, the strongest first."""
    scorers = totals(evening.carried, evening.played)
    replaced = {id for table in evening.tables for id in table.replaced}
    return lambda it: (
        isinstance(it.place, Seated),
        not isinstance(it.place, Absent),
        it.id in replaced,
        it.id in scorers,
        bool(it.owed),
    )


def _with_distinct_names(evening: SavedEvening) -> SavedEvening:
    """Numbers whoever holds another's name. Lost lines may have said that one of the two gave it up."""
    rights, people = _rights_to_a_name(evening), {person.id: person for person in evening.people}
    bots = [seat.name for table in evening.tables for seat in table.seats if seat.bot]
    held = set(map(name_key, bots))
    for person in sorted((each for each in evening.people if any(rights(each))), key=rights, reverse=True):
        if name_key(person.name) in held and not isinstance(person.place, Seated):
            name = numbered(person.name, [*bots, *(each.name for each in people.values())])
            people[person.id] = replace(person, name=name, asked_as=person.given_name)
        held.add(name_key(person.name))
    return replace(evening, people=tuple(people.values()))


def _with_game(
    evening: SavedEvening, at: int, match: Match, setup: Setup, host_sits: bool, last_seated: Collection[str]
) -> SavedEvening:
    about, own = match.header.about, match.own_seats
    mine = (own or (() if about.mode == "host" else (0,)))[:1] if host_sits else ()
    people = {person.id: person for person in evening.people}
    host, seats = evening.outline.host, []
    rights = _rights_to_a_name(evening)

    def person_called(name: str) -> Person:
        namesakes = (each for each in people.values() if same_name(each.name, name))
        named = max(namesakes, key=lambda each: (rights(each), each.id in last_seated), default=None)
        person = named or Person(id_by_name(name), name)
        return people.setdefault(person.id, person)

    for number, seat in enumerate(distinct([Seat(*each) for each in zip(match.names, match.bots, strict=True)])):
        if seat.bot and number not in mine:
            seats.append(seat)
            continue
        person = person_called(seat.name)
        people[person.id] = replace(person, name=seat.name, place=Dropped(table=at))
        host = person.id if number in mine else "" if person.id == host else host
        seats.append(Seat(seat.name, person=person.id))
    replaced = tuple(person_called(name).id for name in sorted(match.people - {*match.names}))
    is_known = about.id and evening.tables[at].record == about.id
    table = SavedTable(
        setup,
        tuple(seats),
        evening.tables[at].game if is_known else evening.last_game + 1,
        about.id,
        is_in_lobby=False,
        seen=_earlier_holders(match),
        replaced=replaced,
        is_typed=about.mode != "host",
        lost_in_deal=match.view(None).deals if about.mode == "host" else 0,
    )
    names = {name_key(seat.name) for seat in seats}
    tables = [
        replace(each, seats=tuple(seat for seat in each.seats if name_key(seat.name) not in names))
        for each in evening.tables
    ]
    tables[at] = table
    outline = replace(evening.outline, host=host)
    return replace(evening, outline=outline, tables=tuple(tables), people=tuple(people.values()))


def _awaited(person: Person, host: str) -> Place:
    is_guests_seat = isinstance(person.place, Seated) and person.id != host
    return Dropped(table=person.place.table) if is_guests_seat else person.place


def _earlier_holders(match: Match) -> tuple[SeenHand, ...]:
    names, seen, deal = list(match.header.players), [], 0
    for entry in match.entries:
        deal += isinstance(entry, Dealt)
        if isinstance(entry, Takeover):
            seen.append(SeenHand(frozenset([name_mark(names[entry.seat])]), entry.seat, deal))
            names[entry.seat] = entry.name
    return tuple(each for each in seen if each.deal == deal)


def _without_guests(evening: SavedEvening, but_at: Collection[int] = ()) -> SavedEvening:
    def stays(person: Person) -> bool:
        return person.id == evening.outline.host or (isinstance(person.place, Seated) and person.place.table in but_at)

    return _with_people(
        evening, [each if stays(each) else replace(each, place=absent(each.place)) for each in evening.people]
    )


def _in_the_lobby(evening: SavedEvening, numbers: Collection[int]) -> SavedEvening:
    def moved(place: Place) -> Place:
        if not (isinstance(place, Seated) and place.table in numbers) or isinstance(place, Dropped):
            return place
        return Watching(has_sat=True, table=place.table) if isinstance(place, Stood) else Gone()

    tables = tuple(
        SavedTable(table.setup, table.seats, table.game, table.record) if number in numbers else table
        for number, table in enumerate(evening.tables)
    )
    return _with_people(
        replace(evening, tables=tables), [replace(each, place=moved(each.place)) for each in evening.people]
    )


def _with_people(evening: SavedEvening, people: list[Person]) -> SavedEvening:
    """The evening with these people. The seats of those who no longer have one are freed."""
    seated = {person.id for person in people if isinstance(person.place, Seated)}
    tables = (
        replace(table, seats=tuple(seat for seat in table.seats if seat.bot or seat.person in seated))
        for table in evening.tables
    )
    return replace(evening, tables=tuple(tables), people=tuple(people))
