"""Finds the hosted evening to resume, and the records that belong to one."""

from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from jackhunt_tui.analysis.history import Summary, latest, newest
from jackhunt_tui.analysis.resumable import latest_unfinished, newest_first
from jackhunt_tui.errors import RecordError
from jackhunt_tui.store import files
from jackhunt_tui.store.journals import StoredEvening, journal_path, stored_evenings
from jackhunt_tui.store.keys import Keys, load_keys, stored_keys
from jackhunt_tui.store.records import load_record, records_with_id
from jackhunt_tui.table.people.person import digest
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.protocol.messages import MAX_LISTED
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import Joined, phrase


class Found(NamedTuple):
    """What there is to resume: an evening, a record, or an evening with the file that was named for its game."""

    evening: StoredEvening | None
    record: Path | None
    notices: list[str]


def to_resume(named: Path | None) -> Found:
    """Finds what to resume, and sets useless files aside on the way. Raises `RecordError` if nothing is left."""
    notices: list[str] = []
    if named:
        return Found(_evening_of(named, notices), named, notices)
    last = last_evening(notices)
    path, _, passed_over = latest_unfinished(_can_be_hosted, since_ns=last.modified_ns if last else 0)
    if path:
        return Found(_evening_of(path, notices), path, [*notices, *passed_over])
    if last is None:
        raise RecordError(Joined([*notices, phrase("There is no unfinished hosted game to resume."), *passed_over]))
    return Found(last, None, [*notices, *passed_over])


def looks_for_a_game() -> Generator[bool, None, None]:
    """Whether each place in turn holds something to resume. A record that is not in the cache takes a while to read."""
    yield last_evening() is not None
    with closing(newest_first()) as records:
        yield from (bool(summary and summary.resumable) for _, summary in records)


def last_evening(notices: list[str] | None = None) -> StoredEvening | None:
    """The newest evening that was cut short or, if it is the last one at which a game began, closed."""
    unplayed, is_last = None, True
    for stored in stored_evenings():
        if (evening := stored.evening) is None:
            _set_unreadable_aside(stored, notices)
        elif evening.outline.status == "arriving" and not all(record_of(evening, it.game) for it in evening.unfinished):
            continue  # it is still the old host's
        elif not evening.is_at_rest or (is_last and evening.outline.status == "closed" and evening.has_begun):
            return stored
        elif evening.has_begun or evening.outline.status != "closed":
            is_last = False
        elif is_last:
            unplayed = unplayed or stored
    return unplayed


def record_of(evening: SavedEvening, game: int) -> Path | None:
    if named := evening.outline.files.get(game):
        return Path(named)
    if not (id := _record_id(evening, game)):
        return None
    renamed = None if (paths := records_with_id(id)) else latest(lambda summary: summary.id == id)
    return paths[0] if paths else renamed and renamed[0]


def is_record_of(evening: SavedEvening, game: int, path: Path) -> bool:
    """Whether a file holds the evening's game. A copy counts, so that none opens beside a game in play."""
    with suppress(RecordError):
        if id := load_record(path).match.header.about.id:
            return id == _record_id(evening, game)
    return evening.outline.files.get(game) == str(path.resolve()) or _typed_id(path) == _record_id(evening, game)


def with_file(evening: SavedEvening, game: int, path: Path) -> SavedEvening:
    """Notes where a record lies, unless its id finds it."""
    others = {number: name for number, name in evening.outline.files.items() if number != game}
    is_found = [path.resolve()] == [each.resolve() for each in records_with_id(_record_id(evening, game))[:1]]
    return replace(
        evening, outline=replace(evening.outline, files=others | ({} if is_found else {game: str(path.resolve())}))
    )


def problem_with(path: Path | None) -> str | None:
    try:
        if path:
            load_record(path)
    except RecordError as error:
        return error.sentence
    return None


def games_unknown_to(evening: SavedEvening) -> list[Path]:
    """The records of its tables' latest games, if a journal has lost lines and knows nothing of one."""
    ids, counted = {table.record for table in evening.tables}, {game.record for game in evening.played}

    def is_ours(summary: Summary) -> bool:
        return summary.mode == "host" and (summary.evening == evening.outline.id or summary.id in ids - {""})

    last = latest(is_ours)
    others = newest(lambda each: is_ours(each) and each.resumable, len(evening.tables)) if evening.tables[1:] else []
    found = {
        path: each.id for path, each in filter(None, (last, *others)) if not (each.id in counted or each.is_abandoned)
    }
    in_play = {table.record for table in evening.tables if not table.is_in_lobby}
    return [] if in_play.issuperset(found.values()) else list(found)


def results_unknown_to(evening: SavedEvening) -> list[Match]:
    """The finished games that name the evening and that its journal has lost, oldest first."""
    counted = {game.record for game in evening.played}

    def is_lacking(summary: Summary) -> bool:
        is_ours = summary.mode == "host" and summary.evening == evening.outline.id
        return is_ours and summary.winner is not None and summary.id not in counted

    found = {summary.id: (summary.started, path) for path, summary in newest(is_lacking, MAX_LISTED)}
    return [load_record(path).match for _, path in sorted(found.values())]


def lost_evening_of(path: Path) -> str:
    """The id of the evening that a record names, if its journal is gone."""
    about = load_record(path).match.header.about
    return about.evening if about.mode == "host" and not journal_path(about.evening).exists() else ""


def check_not_handed(path: Path, match: Match) -> None:
    """Checks that a record's table was not handed on. A copy from before the handover does not say so itself."""
    for each in (match, *map(_readable, records_with_id(match.header.about.id))):
        if each and (name := each.header.about.handed_to):
            raise RecordError(handed_on(path, name))


def handed_on(path: Path, name: str) -> str:
    return phrase("The game in {path} was handed to {name}, and goes on there.", path=str(path), name=name)


def _readable(path: Path) -> Match | None:
    with suppress(RecordError):
        return load_record(path).match
    return None


def has_open_lobby(id: str) -> bool:
    """Whether a program that stores tables in format 1 has this one open."""
    return files.is_locked(files.data_folder() / "lobbies" / f"{id}.lock")


def forget_twins(id: str, keys: Keys) -> None:
    """Forgets a table's other files. In format 1, a crash as a game began could leave two files of one table."""
    for path in stored_keys():
        with suppress(OSError, files.Damaged):
            other = None if path.stem == id or journal_path(path.stem).exists() else load_keys(path.stem)
            if other and other.identity == keys.identity:
                files.remove(path)


def set_aside(path: Path, keeps_original: bool = False) -> str:
    """Sets a damaged file aside. Raises `RecordError` if it cannot be kept, since it must not be written over."""
    try:
        return files.set_aside(path, keeps_original)
    except OSError as error:
        why = phrase("{path} is damaged, and cannot be set aside: {cause}.", path=str(path), cause=files.cause(error))
        raise RecordError(why) from None


def _set_unreadable_aside(stored: StoredEvening, notices: list[str] | None) -> None:
    if notices is not None and not files.is_locked(stored.path):
        notices.append(set_aside(stored.path))
        keys = next((path for path in stored_keys() if path.stem == stored.id), None)
        try:
            load_keys(stored.id)
        except (OSError, files.Damaged):
            notices += [set_aside(keys)] if keys else []


def _evening_of(path: Path, notices: list[str]) -> StoredEvening | None:
    """The evening at one of whose tables that record is the latest game."""
    match = load_record(path).match
    id, place = match.header.about.id or _typed_id(path), str(path.resolve())
    for stored in stored_evenings():
        if (evening := stored.evening) is None:
            _set_unreadable_aside(stored, notices)
            continue
        tables = [each for each in evening.tables if id == each.record or evening.outline.files.get(each.game) == place]
        has_lost_lines = stored.is_damaged or (stored.end and stored.end.is_torn)
        if has_lost_lines and path in games_unknown_to(evening):
            return stored
        if tables and evening.outline.status == "handed" and evening.outline.heir and not match.is_over:
            raise RecordError(handed_on(path, evening.outline.heir.name))
        if tables and evening.outline.status not in ("finished", "handed"):
            is_in_play = tables[0] in evening.unfinished
            return stored if is_in_play or match.is_over else None
    return None


def _record_id(evening: SavedEvening, game: int) -> str:
    ids = {each.number: each.record for each in evening.played} | {each.game: each.record for each in evening.tables}
    return ids.get(game, "")


def _typed_id(path: Path) -> str:
    """A typed record has no id, so format 1 kept its table under its path."""
    return digest(ascii(str(path.resolve())))[:16]


def _can_be_hosted(summary: Summary) -> bool:
    return summary.mode in ("host", None)
