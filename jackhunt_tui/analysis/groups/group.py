"""One group, as a fold over its evenings and its edits."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from jackhunt_tui.store.groups.contents import FORMAT, Edit, GroupContents, GroupEvening
from jackhunt_tui.table.people.all_time import UNLISTED, Register, Results, ranked
from jackhunt_tui.table.people.standings import Past, Played, Regular
from jackhunt_tui.table.protocol.messages import Standing

ALL_SEASONS = 0


class CountedEvening(NamedTuple):
    """An evening, with only its games of one season."""

    evening: GroupEvening
    totals: dict[str, Standing]
    """By the players' ids, without the games that were struck."""


class Season:
    """Some evenings of a group, counted."""

    def __init__(self, number: int, register: Register, evenings: Iterable[GroupEvening], struck: set[str]) -> None:
        self.number, self.register, self.struck = number, register, struck
        self.evenings: list[CountedEvening] = []
        """The oldest first."""
        for evening in evenings:
            totals = register.totals(self.counted(evening))
            register.count(totals)
            self.evenings.append(CountedEvening(evening, totals))
        self.regulars = {each.id: each for each in register.regulars()}
        self.leaders: list[Regular] = ranked(self.regulars.values())

    def counted(self, evening: GroupEvening) -> Results:
        return _without(evening, self.struck)


class Group:
    """A group's evenings and games, each once, and the edits that stand."""

    def __init__(
        self, name: str, copies: Iterable[GroupEvening], edits: Iterable[Edit], damaged: Sequence[Path] = ()
    ) -> None:
        self.name, self.evenings, self.edits = name, each_once(copies), sorted(set(edits))
        self.damaged = damaged
        """The files that were skipped, and may be this group's."""
        undone = {edit.subject for edit in self.edits if edit.kind == "undo"}
        self.standing_edits = [edit for edit in self.edits if edit.kind != "undo" and edit.id not in undone]
        self.struck = {edit.subject for edit in self.standing_edits if edit.kind == "strike"}
        self.season_starts = self._season_starts()
        """When each season after the first was begun."""
        self._seasons: dict[int, Season] = {}

    @property
    def seasons(self) -> int:
        return len(self.season_starts) + 1

    @property
    def contents(self) -> GroupContents:
        return GroupContents(FORMAT, self.name, tuple(self.evenings), tuple(self.edits))

    @property
    def game_keys(self) -> set[str]:
        return {evening.key_of(game) for evening in self.evenings for game in evening.results.games}

    def season(self, number: int | None = None) -> Season:
        """A season by its number, by default the current one."""
        number = self.seasons if number is None else number
        if number not in self._seasons:
            self._seasons[number] = self._counted(number, self.evenings)
        return self._seasons[number]

    def past_of(self, evening_id: str) -> Past:
        """What to tell the evening with that id, which may have begun already."""
        left_out: set[int] = set()
        struck: list[int] = []
        for evening in (each for each in self.evenings if each.id == evening_id):
            counted = _without(self._part_in(self.seasons, evening), self.struck)
            left_out = {game.number for game in evening.results.games} - {game.number for game in counted.games}
            left_out |= {UNLISTED} if evening.results.unlisted != counted.unlisted else set()
            struck = [game.number for game in evening.results.games if evening.key_of(game) in self.struck]
        regulars = self._counted(self.seasons, (each for each in self.evenings if each.id != evening_id)).regulars
        return Past(tuple(regulars.values()), self.seasons, tuple(sorted(left_out)), tuple(struck))

    def _counted(self, season: int, evenings: Iterable[GroupEvening]) -> Season:
        parts = (self._part_in(season, evening) for evening in evenings)
        return Season(season, Register(self._players), filter(_has_results, parts), self.struck)

    @cached_property
    def _players(self) -> tuple[Regular, ...]:
        """Everyone, with no totals. Who is who is the same in every season."""
        register = Register()
        for evening in self.evenings:
            register.meet(evening.results.names)
        for edit in self.standing_edits:
            if edit.kind == "merge":
                register.merge(edit.subject, edit.value)
            elif edit.kind == "rename":
                register.rename(edit.subject, edit.value)
        last: dict[str, int] = {}
        for evening in self.evenings:
            results = _without(evening, self.struck)
            last |= dict.fromkeys(results.unlisted, evening.started)
            for game in results.games:
                last |= dict.fromkeys([each.person for each in game.finishers], evening.time_of(game))
        last.pop("", None)
        for key, when in last.items():
            register.note_time(key, when)
        return register.regulars()

    def _season_starts(self) -> list[int]:
        """A start with no game since the last one is the same start, made on another computer too."""
        times = sorted(edit.at for edit in self.standing_edits if edit.kind == "season")
        played_in = {bisect_left(times, when) for each in self.evenings if times for when in _times_of(each)}
        return [at for number, at in enumerate(times) if number in played_in]

    def _part_in(self, season: int, evening: GroupEvening) -> GroupEvening:
        """An evening's results in one season. One that was resumed after a new season began lies in two."""
        if season == ALL_SEASONS or not self.season_starts:
            return evening
        games = [(game.number, evening.time_of(game)) for game in evening.results.games]
        times = [*games, (UNLISTED, evening.started)]
        others = {number for number, when in times if bisect_left(self.season_starts, when) + 1 != season}
        return replace(evening, results=evening.results.without(others))


def each_once(copies: Iterable[GroupEvening]) -> list[GroupEvening]:
    """The evenings that have results, the oldest first. The copies of one are joined, and no game comes twice."""
    by_id = defaultdict[str, list[GroupEvening]](list)
    for copy in filter(_has_results, copies):
        by_id[copy.id].append(copy)
    seen, evenings = set[str](), []
    for same in sorted(by_id.values(), key=lambda same: (min(each.started for each in same), same[0].id)):
        same.sort(key=lambda each: -len(each.results.games))
        games: list[Played] = []
        for game in (game for copy in same for game in copy.results.games):
            if (key := same[0].key_of(game)) not in seen:
                seen.add(key)
                games.append(game)
        if len(same) > 1:
            games.sort(key=lambda game: game.number)
        names = {key: name for copy in same for key, name in copy.results.names.items()}
        unlisted = max(
            (copy.results.unlisted for copy in same), key=lambda rows: sum(it.played for it in rows.values())
        )
        started = min(copy.started for copy in same)
        evenings.append(GroupEvening(same[0].id, started, Results(names, tuple(games), unlisted)))
    return list(filter(_has_results, evenings))


def _has_results(evening: GroupEvening) -> bool:
    return bool(evening.results.games or evening.results.unlisted)


def _times_of(evening: GroupEvening) -> list[int]:
    return [*map(evening.time_of, evening.results.games), *[evening.started] * bool(evening.results.unlisted)]


def _without(evening: GroupEvening, struck: set[str]) -> Results:
    if not struck:
        return evening.results
    games = tuple(game for game in evening.results.games if evening.key_of(game) not in struck)
    return replace(evening.results, games=games)
