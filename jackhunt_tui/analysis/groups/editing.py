"""The changes that a host can make to a group. Each is stored as an edit, and none alters an evening."""

import secrets
import time
from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from jackhunt_tui.analysis.groups.group import ALL_SEASONS, Group
from jackhunt_tui.errors import Refusal
from jackhunt_tui.store.groups.additions import change_additions
from jackhunt_tui.store.groups.contents import Edit, GroupContents
from jackhunt_tui.table.people.names import check_name
from jackhunt_tui.table.people.standings import Regular
from jackhunt_tui.text.cleaning import same_name
from jackhunt_tui.text.phrases import phrase


def merge_people(group: Group, person: Regular, into: Regular) -> list[str]:
    """Like the others here, it returns any notices about the group's file, and raises `JackhuntError`."""
    return _add(group, "merge", [person.id], into.id)


def check_new_name(group: Group, person: Regular, typed: str) -> str:
    name = check_name(typed)
    others = (each for each in group.season(ALL_SEASONS).leaders if each.id != person.id and not each.is_bot)
    if any(same_name(each.listed_as, name) for each in others):
        raise Refusal(phrase("Someone else is called {name}. If they are one person, merge the two.", name=name))
    return name


def rename(group: Group, person: Regular, typed: str) -> list[str]:
    return _add(group, "rename", [person.id], check_new_name(group, person, typed))


def strike(group: Group, game_key: str) -> list[str]:
    return _add(group, "strike", [game_key])


def restore(group: Group, game_key: str) -> list[str]:
    return undo(group, [edit for edit in group.standing_edits if (edit.kind, edit.subject) == ("strike", game_key)])


def start_season(group: Group) -> list[str]:
    if not group.season().evenings:
        raise Refusal(phrase("No game has been played in this season yet."))
    return _add(group, "season", [""])


def undo(group: Group, edits: Iterable[Edit]) -> list[str]:
    return _add(group, "undo", [edit.id for edit in edits])


def _add(
    group: Group, kind: Literal["merge", "rename", "strike", "season", "undo"], subjects: list[str], value: str = ""
) -> list[str]:
    def with_edits(contents: GroupContents) -> GroupContents:
        number = max((edit.number for edit in contents.edits), default=0) + 1
        edits = (Edit(number, int(time.time()), secrets.token_hex(8), kind, subject, value) for subject in subjects)
        return replace(contents, edits=(*contents.edits, *edits))

    return change_additions(group.name, with_edits)
