"""Reads the results of the evenings that this computer has hosted, and caches them by each file's size and time."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from jackhunt_tui.store.caches import load_cache, save_cache
from jackhunt_tui.store.files import Stamp
from jackhunt_tui.store.groups.contents import GroupEvening
from jackhunt_tui.store.groups.naming import group_name
from jackhunt_tui.store.journals import evening_stamps, read_evening
from jackhunt_tui.table.people.all_time import results_of
from jackhunt_tui.table.people.saved import Outline
from jackhunt_tui.table.people.standings import Carried, Played
from jackhunt_tui.text.cleaning import MAX_TABLE_NAME, clean


class Hosted(Struct, frozen=True):
    """What one file says of an evening."""

    stamp: Stamp
    group: str = ""
    """Empty if not even that can be read."""
    evening: GroupEvening | None = None
    """None if the file is damaged."""


class _Named(Struct, gc=False):
    """As much of a `Person` as says what name they gave."""

    id: str
    asked_as: str = ""


class _ResultsLine(Struct, gc=False):
    """As much of a journal's line as bears on the results. Seats and chat are most of a journal, and are skipped."""

    evening: Outline | None = None
    carried: Carried | None = None
    people: tuple[_Named, ...] = ()
    played: tuple[Played, ...] = ()


_read_lines = msgspec.json.Decoder(_ResultsLine).decode_lines


def hosted_evenings() -> dict[Path, Hosted]:
    cached = load_cache("evenings", dict[str, Hosted]) or {}
    found, is_news = {}, False
    for path, stamp in evening_stamps().items():
        if (known := cached.get(path.name)) and known.stamp == stamp:
            found[path] = known
            continue
        with suppress(FileNotFoundError):
            if hosted := _read_quickly(path, stamp) or _read_whole(path, stamp):
                found[path], is_news = hosted, is_news or hosted.evening is not None
    if is_news:  # a file that could not be read may be readable next time
        save_cache("evenings", {path.name: each for path, each in found.items() if each.evening})
    return found


def _read_quickly(path: Path, stamp: Stamp) -> Hosted | None:
    """Reads a journal that is just as this version wrote it. None for any other file."""
    try:
        lines = _read_lines(path.read_bytes()) if path.suffix == ".jsonl" else []
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return None
    outline = next((line.evening for line in reversed(lines) if line.evening), Outline())
    carried = next((line.carried for line in reversed(lines) if line.carried), Carried())
    played = {game.number: game for line in lines for game in line.played}
    given = {person.id: person.asked_as for line in lines for person in line.people}
    return _hosted(stamp, outline, outline.group, tuple(played.values()), carried, given) if outline.group else None


def _read_whole(path: Path, stamp: Stamp) -> Hosted | None:
    """None for keys whose journal is gone."""
    stored = read_evening(path, stamp[1])
    if not (stored and (evening := stored.evening)):
        return Hosted(stamp) if stored and stamp[0] else None  # an empty journal is one that is just being made
    given = {person.id: person.given_name for person in evening.people}
    group = evening.outline.group or group_name(evening.tables[0].setup.name, people=given.values())
    hosted = _hosted(stamp, evening.outline, group, evening.played, evening.carried, given)
    return Hosted(stamp, hosted.group) if stored.is_damaged else hosted


def _hosted(
    stamp: Stamp,
    outline: Outline,
    group: str,
    played: tuple[Played, ...],
    carried: Carried,
    given: dict[str, str],
) -> Hosted:
    evening = GroupEvening(outline.id, outline.started, results_of(played, carried, given))
    is_sound = 0 < len(outline.id) <= 200 and 0 <= outline.started < 2**32 and evening.is_sound
    group = clean(group, MAX_TABLE_NAME)
    return Hosted(stamp, group, evening if is_sound and group else None)
