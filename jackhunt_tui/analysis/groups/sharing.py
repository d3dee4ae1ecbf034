"""Saves a group to one file, and merges such a file in. Merging it again changes nothing."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from jackhunt_tui.analysis.groups.finding import Groups
from jackhunt_tui.analysis.groups.group import Group, each_once
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store.groups.additions import RecordFinder, change_additions, keep_merged_record
from jackhunt_tui.store.groups.contents import GroupContents
from jackhunt_tui.store.groups.saved_file import SavedFile, open_saved_file, write_saved_file
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.people.standings import Played
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import phrase


class SaveReport(NamedTuple):
    """What went into a saved file."""

    evenings: int
    games: int
    records: int


class MergeReport(NamedTuple):
    """What a saved file added to a group."""

    group: str
    evenings: int
    games: int
    edits: int
    notices: list[str]


def save_group(group: Group, path: Path) -> SaveReport:
    """Saves a group. It replaces only a saved file of which the group has everything."""
    if os.path.lexists(path) and not _has_all_of(group, path):
        why = phrase("{path} exists, and holds something that would be lost. Choose another name.", path=str(path))
        raise JackhuntError(why)
    finder = RecordFinder()
    records = {id: found for id in _record_ids(group.contents) if (found := finder.path_of(id))}
    return SaveReport(len(group.evenings), len(group.game_keys), write_saved_file(path, group.contents, records))


def merge_file(path: Path, into: str = "") -> MergeReport:
    """Merges a saved file into the group of its own name, or `into` another."""
    with open_saved_file(path) as saved:
        before = Groups().group(into or saved.contents.name)
        _keep_records(saved)  # first, so that a file which proves damaged adds no game

    def with_theirs(ours: GroupContents) -> GroupContents:
        evenings = each_once([*ours.evenings, *saved.contents.evenings])
        return replace(ours, evenings=tuple(evenings), edits=tuple(sorted({*ours.edits, *saved.contents.edits})))

    notices = change_additions(before.name, with_theirs)
    return MergeReport(before.name, *_news_in(saved.contents, before), notices)


def record_of(game: Played) -> Match:
    """A game's record, whether it was played here or merged in. Raises `JackhuntError`."""
    if (path := RecordFinder().path_of(game.record)) is None:
        raise JackhuntError(phrase("The record of this game is not in this computer's data folder."))
    return load_record(path).match


def _news_in(contents: GroupContents, group: Group) -> tuple[int, int, int]:
    """How many evenings, games and edits the group lacks."""
    both = Group(group.name, [*group.evenings, *contents.evenings], [*group.edits, *contents.edits])
    return (
        len(both.evenings) - len(group.evenings),
        len(both.game_keys) - len(group.game_keys),
        len(both.edits) - len(group.edits),
    )


def _has_all_of(group: Group, path: Path) -> bool:
    with suppress(JackhuntError), open_saved_file(path) as saved:
        finder = RecordFinder()
        has_records = all(finder.path_of(id) or not saved.record(id) for id in _record_ids(saved.contents))
        return has_records and not any(_news_in(saved.contents, group))
    return False


def _keep_records(saved: SavedFile) -> None:
    finder = RecordFinder()
    for id in _record_ids(saved.contents):
        if not finder.own(id) and (record := saved.record(id)):
            keep_merged_record(id, record)


def _record_ids(contents: GroupContents) -> set[str]:
    return {game.record for evening in contents.evenings for game in evening.results.games} - {""}
