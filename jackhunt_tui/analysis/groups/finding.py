"""Finds the groups that this computer has."""

from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from jackhunt_tui.analysis.groups.group import Group
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store.groups.additions import additions_path, stored_additions
from jackhunt_tui.store.groups.contents import Edit, GroupEvening
from jackhunt_tui.store.groups.hosted import hosted_evenings
from jackhunt_tui.store.groups.naming import group_name, group_title
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.people.standings import Past
from jackhunt_tui.text.cleaning import MAX_TABLE_NAME, clean, matching_names, name_key, quoted
from jackhunt_tui.text.phrases import ENGLISH, Joined, Language, phrase

_MOST_SUGGESTED = 12
NO_GROUP = phrase("No table has been hosted on this computer, and no group has been merged in.")


class Groups:
    """All that is stored of every group, read once. A group is folded when it is asked for."""

    def __init__(self) -> None:
        self._evenings = defaultdict[str, list[GroupEvening]](list)
        self._edits = defaultdict[str, list[Edit]](list)
        self._damaged: dict[Path, str] = {}
        """With the key of each one's group, if that is known."""
        spellings: list[tuple[tuple[bool, int, int], str]] = []
        for path, hosted in hosted_evenings().items():
            if evening := hosted.evening:
                self._evenings[name_key(hosted.group)].append(evening)
                spellings.append(((True, _last_time(evening), hosted.stamp[1]), hosted.group))
            else:
                self._damaged[path] = name_key(hosted.group)
                spellings += [((False, 0, hosted.stamp[1]), hosted.group)] * bool(hosted.group)
        self._damaged_additions = []
        for path, contents in stored_additions().items():
            if contents is None:
                self._damaged_additions.append(path)
                continue
            self._evenings[name_key(contents.name)] += contents.evenings
            self._edits[name_key(contents.name)] += contents.edits
            spellings.append(((False, max(map(_last_time, contents.evenings), default=0), 0), contents.name))
        self._names: dict[str, str] = {}
        for _, name in sorted(spellings, reverse=True):
            self._names.setdefault(name_key(name), name)

    @property
    def names(self) -> list[str]:
        """Each as it was last spelled. The last one hosted comes first, and those that were only merged in follow."""
        return list(self._names.values())

    @property
    def damaged(self) -> list[Path]:
        return sorted([*self._damaged, *self._damaged_additions])

    def group(self, name: str) -> Group:
        """The group of that name, which is empty if nothing has been played under it."""
        key = name_key(name)
        damaged = [path for path, group in self._damaged.items() if group in ("", key)]
        damaged += [path for path in self._damaged_additions if path == additions_path(name)]
        return Group(self._names.get(key, name), self._evenings[key], self._edits[key], sorted(damaged))

    def typed(self, typed: str | None, language: Language = ENGLISH) -> Group:
        """The group that someone means, by default the last one hosted. Raises `JackhuntError` if there is none."""
        if not self.names:
            raise JackhuntError(Joined([*map(skipped, self.damaged), NO_GROUP]))
        if typed is None:
            return self.group(self.names[0])
        table = clean(typed)
        found = matching_names(table, self.names) or matching_names(group_name(table, language, [table]), self.names)
        if len(found) != 1:
            names = Joined((group_title(name) for name in (found or self.names)[:_MOST_SUGGESTED]), ", ")
            why = phrase("No group is called {name}. The groups here: {names}.", name=quoted(typed), names=names)
            raise JackhuntError(Joined([*map(skipped, self.group(table).damaged), why]))
        return self.group(found[0])


def in_its_group(evening: SavedEvening) -> tuple[SavedEvening, Past, list[str]]:
    """The evening with its group named, that group's past, and a notice of each file that the past lacks."""
    table, people = evening.tables[0].setup.name, (person.given_name for person in evening.people)
    name = clean(evening.outline.group, MAX_TABLE_NAME) or group_name(table, people=people)
    group = Groups().group(name)
    named = replace(evening, outline=replace(evening.outline, group=name))
    return named, group.past_of(evening.outline.id), list(map(skipped, group.damaged))


def skipped(path: Path) -> str:
    return phrase("{path} is damaged or cannot be read, so the standings leave it out.", path=str(path))


def _last_time(evening: GroupEvening) -> int:
    return max(map(evening.time_of, evening.results.games), default=evening.started)
