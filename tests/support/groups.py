"""Evenings of a group, put on the disk as a host leaves them."""

from datetime import datetime
from itertools import cycle
from random import Random

from msgspec.structs import replace

from jackhunt_tui.store.journals import journal_path
from jackhunt_tui.store.records import record_path
from jackhunt_tui.table.journal.lines import line_for
from jackhunt_tui.table.people.highlights import with_highlights
from jackhunt_tui.table.people.person import Person, digest, person_id
from jackhunt_tui.table.people.saved import Outline, SavedEvening
from jackhunt_tui.table.people.standings import Finisher, Played, result_of
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.play.table import SavedTable
from jackhunt_tui.table.records.match import About, Match
from tests.support.matches import played, written

FIRST_NIGHT, WEEK = int(datetime(2024, 5, 12, 19).timestamp()), 7 * 86_400


def id_of(player):
    """A player is a name, or `name/device` for a namesake."""
    name, _, device = player.partition("/")
    return person_id(device or name, name)


def result(number, *players, record=None, points=None, started=0):
    """A game whose players are listed from the winner down."""
    scores = points or range(len(players), 0, -1)
    finishers = (Finisher(it.partition("/")[0], score, id_of(it)) for it, score in zip(players, scores, strict=True))
    return Played(number, "tien-len" if points else "thirteen", record, tuple(finishers), bool(points), started)


def store_evening(week, *games, group="Kitchen", file=None):
    """Each game is a `Played`, or its players with spaces between. Returns the journal's path."""
    id = digest(f"{group} {week}")[:16]
    games = [result(n, *it.split()) if isinstance(it, str) else it for n, it in enumerate(games, 1)]
    games = [it if it.record is not None else replace(it, record=digest(f"{id} {it.number}")[:16]) for it in games]
    people = {each.person: Person(each.person, each.name) for game in games for each in game.finishers if each.person}
    outline = Outline(id, FIRST_NIGHT + week * WEEK, status="closed", group=group)
    table = SavedTable(Setup(game="thirteen", capacity=4, name=group), ())
    steps = [SavedEvening(outline, (table,), tuple(people.values()), tuple(games[:n])) for n in range(len(games) + 1)]
    return written(journal_path(file or id), b"".join(map(line_for, [None, *steps], steps)))


def store_played_evenings(names, weeks, games_a_night=3, group="Kitchen"):
    """Evenings of real games, with their records."""
    rng, kinds = Random(1), cycle(("tien-len", "jack-hunt", "thirteen"))
    for week in range(weeks):
        games = []
        for number in range(1, games_a_night + 1):
            game_id, seated = next(kinds), tuple(rng.sample(names, min(4, len(names))))
            about = About(digest(f"{group} {week} {number}")[:16], FIRST_NIGHT + week * WEEK + number * 600, "host")
            match = played(game_id, rng.random(), len(seated), rules={} if game_id == "jack-hunt" else {"rounds": 2})
            match = Match(replace(match.header, players=seated, about=about), match.entries)
            written(record_path(match.header), match)
            games.append(with_highlights(result_of(match, number, {name: id_of(name) for name in seated}), match))
        store_evening(week, *games, group=group)
