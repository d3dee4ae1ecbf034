"""An evening as it is stored: lines that each hold what one step changed, and their fold."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.saved import MOST_CHAT_KEPT, Outline, SavedEvening
from jackhunt_tui.table.people.standings import Carried, Past, Played
from jackhunt_tui.table.play.table import SavedTable
from jackhunt_tui.table.protocol.messages import Said


class _Line(Struct, frozen=True, omit_defaults=True):
    """What one step changed. It is one line, so that a crash keeps all of a step or none."""

    format: Literal[1] | None = None
    evening: Outline | None = None
    carried: Carried | None = None
    people: tuple[Person, ...] = ()
    forgotten: tuple[str, ...] = ()
    tables: dict[int, SavedTable] = {}
    table_count: int | None = None
    """Given when tables have been closed."""
    played: tuple[Played, ...] = ()
    said: tuple[Said, ...] = ()
    past: Past | None = None


_read_line = msgspec.json.Decoder(_Line).decode
_write_line = msgspec.json.Encoder(enc_hook=str).encode


class Folded(NamedTuple):
    """What a journal holds."""

    evening: SavedEvening | None
    """None if no line says what was being played."""
    damaged_line: int | None
    """The first that could not be read. The others still count, but seats may have changed hands in it."""


def line_for(before: SavedEvening | None, after: SavedEvening) -> bytes:
    """The line that leads from one to the other. It is empty if they are the same."""
    old = before or SavedEvening(after.outline)
    known = {person.id: person for person in old.people}
    line = _Line(
        format=None if before else 1,
        evening=None if before and before.outline == after.outline else after.outline,
        carried=None if old.carried == after.carried else after.carried,
        people=tuple(person for person in after.people if known.pop(person.id, None) != person),
        forgotten=tuple(known),
        tables={number: table for number, table in enumerate(after.tables) if old.tables[number:][:1] != (table,)},
        table_count=len(after.tables) if len(after.tables) < len(old.tables) else None,
        played=after.played[len(old.played) :],
        said=tuple(said for said in after.chat if said.number > old.lines_said),
        past=None if old.handed_past == after.handed_past else after.handed_past,
    )
    return b"" if line == _Line() else _write_line(line) + b"\n"


def fold(lines: Iterable[bytes]) -> Folded:
    """Folds a journal's lines, less a torn last one, into an evening."""
    outline, carried, past, damaged = None, Carried(), None, None
    people: dict[str, Person] = {}
    tables: dict[int, SavedTable] = {}
    played: dict[int, Played] = {}
    chat: list[Said] = []
    for number, text in enumerate(lines, 1):
        try:
            line = _read_line(text) if text.strip() else _Line()
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            damaged = damaged or number
            continue
        outline, carried, past = line.evening or outline, line.carried or carried, line.past or past
        for person in line.people:
            people[person.id] = person
        for id in line.forgotten:
            people.pop(id, None)
        tables |= line.tables
        if line.table_count is not None:
            tables = {number: table for number, table in tables.items() if number < line.table_count}
        for game in line.played:
            played[game.number] = game
        chat += line.said
    if not tables:
        return Folded(None, damaged or 1)
    for finisher in (each for game in played.values() for each in game.finishers if each.person):
        people.setdefault(finisher.person, Person(finisher.person, finisher.name))  # their own line may be damaged
    evening = SavedEvening(
        outline or Outline(),
        tuple(tables[number] for number in sorted(tables)),
        tuple(people.values()),
        tuple(played.values()),
        carried,
        tuple(chat[-MOST_CHAT_KEPT:]),
        past,
    )
    return Folded(evening, damaged)
