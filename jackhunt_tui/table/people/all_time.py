"""The standings of all time: who is who from one evening to the next, and the sum of their results."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.table.people.person import id_by_name
from jackhunt_tui.table.people.standings import Carried, Finisher, Past, Played, Regular, key_of, merit, totals
from jackhunt_tui.table.protocol.messages import MAX_LISTED, AllTimeStanding, GameResult, Standing
from jackhunt_tui.text.cleaning import MAX_NAME, name_key

UNLISTED = 0
"""Stands for an evening's `unlisted` among the numbers of its games."""


class Results(Struct, frozen=True, omit_defaults=True):
    """All that a group keeps of one evening's play."""

    names: dict[str, str] = {}
    """By `key_of`, the name that each player gave."""
    games: tuple[Played, ...] = ()
    unlisted: dict[str, Standing] = {}
    """By `key_of`, the totals of games of which nothing else is known."""

    def without(self, numbers: Collection[int]) -> "Results":
        games = tuple(game for game in self.games if game.number not in numbers)
        return Results(self.names, games, {} if UNLISTED in numbers else self.unlisted) if numbers else self


def results_of(played: Iterable[Played], carried: Carried, given_names: Mapping[str, str]) -> Results:
    """An evening's results. `given_names` has, by id, the name that each person asked for."""
    games, unlisted = _uncarried(carried) if carried.players else ((), {})
    games += tuple(played)
    names = {key: row.name for key, row in carried.players.items()}
    for game in games:
        names |= {key_of(each.person, each.name): each.name for each in game.finishers if each.person or each.is_bot}
    return Results({key: given_names.get(key) or name for key, name in names.items()}, games, unlisted)


def _uncarried(carried: Carried) -> tuple[tuple[Played, ...], dict[str, Standing]]:
    """Makes games of those that a carried score lists, and says what is left of its totals."""
    by_name = {row.name: ("" if row.is_bot else key, row.is_bot) for key, row in carried.players.items()}

    def game(result: GameResult) -> Played:
        scores = zip(result.names, result.scores, strict=False)
        finishers = tuple(Finisher(name, score, *by_name.get(name, ("", False))) for name, score in scores)
        is_for_points = result.game in GAME_IDS and game_named(result.game).played_for_points
        return Played(result.number, result.game, "", finishers, is_for_points)

    games = tuple(map(game, carried.games))
    listed, rest = totals(Carried(), games), {}
    for key, row in carried.players.items():
        known = listed.get(key, Standing(row.name))
        if known.played > row.played or known.won > row.won:
            return (), carried.players
        if known.played < row.played:
            points = None if row.points is None else row.points - (known.points or 0)
            rest[key] = replace(row, played=row.played - known.played, won=row.won - known.won, points=points)
    return games, rest


class Register:
    """A group's players. Each goes by one id, and is found by any that they have had."""

    def __init__(self, regulars: Iterable[Regular] = ()) -> None:
        self._regulars: dict[str, Regular] = {}
        self._ids: dict[str, str] = {}
        self._namesakes: dict[str, list[str]] = {}
        """By `name_key`, the ids that were known by more than that name."""
        for regular in regulars:
            self._regulars[regular.id] = regular
            for id, name in regular.names.items():
                self._note(id, name, regular.id)

    def id_of(self, key: str) -> str:
        """The id of the player who had that `key_of`. Empty if nobody had."""
        return self._ids.get(key, "")

    def meet(self, names: Mapping[str, str]) -> None:
        """Adds an evening's newcomers. Someone who is known only by a name is the first other player to have it."""
        for key, name in names.items():
            if key in self._ids:
                continue
            nameless, namesakes = id_by_name(name), self._namesakes.get(name_key(name), [])
            is_bot = key == key_of("", name)
            same = namesakes if key == nameless else [] if namesakes or is_bot else [nameless]
            id = next((self._ids[each] for each in same if each in self._ids and each not in names), key)
            regular = self._regulars.get(id) or Regular(id, name, is_bot=is_bot)
            self._regulars[id] = replace(regular, names=regular.names | {key: name})
            self._note(key, name, id)

    def merge(self, key: str, into: str) -> None:
        """Makes two people one, under the second's name. It comes before any counting."""
        gone, kept = self._regulars.get(self.id_of(key)), self._regulars.get(self.id_of(into))
        if gone and kept and gone is not kept and not (gone.is_bot or kept.is_bot):
            del self._regulars[gone.id]
            self._regulars[kept.id] = replace(kept, names=kept.names | gone.names)
            self._ids |= dict.fromkeys(gone.names, kept.id)

    def rename(self, key: str, name: str) -> None:
        if (regular := self._regulars.get(self.id_of(key))) and not regular.is_bot:
            self._regulars[regular.id] = replace(regular, name=name)

    def finishers(self, game: Played) -> dict[str, Finisher]:
        """By id, those for whom a game counts, from the winner down. Whoever had two seats has the better."""
        found: dict[str, Finisher] = {}
        for each in game.finishers:
            if each.person or each.is_bot:
                found.setdefault(self._ids[key_of(each.person, each.name)], each)
        return found

    def totals(self, results: Results) -> dict[str, Standing]:
        """An evening's totals, by id."""
        played, won, points = Counter[str](), Counter[str](), dict[str, int]()
        for key, row in results.unlisted.items():
            id = self._ids[key]
            played[id] += row.played
            won[id] += row.won
            if row.points is not None:
                points[id] = points.get(id, 0) + row.points
        for game in results.games:
            finishers = self.finishers(game)
            played.update(finishers.keys())
            for id, finisher in finishers.items():
                if finisher is game.finishers[0]:
                    won[id] += 1
                if game.is_for_points:
                    points[id] = points.get(id, 0) + finisher.score
        rows = ((self._regulars[id], count) for id, count in played.items() if count)
        return {it.id: Standing(it.name, it.is_bot, count, won[it.id], points.get(it.id)) for it, count in rows}

    def count(self, totals: Mapping[str, Standing]) -> None:
        """Adds an evening's `totals` to the players'."""
        for id, row in totals.items():
            regular = self._regulars[id]
            self._regulars[id] = replace(
                regular,
                played=regular.played + row.played,
                won=regular.won + row.won,
                points=regular.points if row.points is None else (regular.points or 0) + row.points,
                evenings=regular.evenings + 1,
            )

    def note_time(self, key: str, when: int) -> None:
        """Notes that a game of that time counts for someone."""
        regular = self._regulars[self._ids[key]]
        self._regulars[regular.id] = replace(regular, last_played=max(regular.last_played, when, 1))

    def regulars(self) -> tuple[Regular, ...]:
        """The players as they first came, with people of one name numbered. Those whose games are all struck follow."""
        taken, numbers, listed = set[str](), Counter[str](), []
        for regular in sorted(self._regulars.values(), key=lambda each: not (each.last_played or each.played)):
            name, key = regular.name, name_key(regular.name)
            while name_key(name) in taken and not regular.is_bot:
                numbers[key] += 1
                suffix = f" {numbers[key] + 1}"
                name = regular.name[: MAX_NAME - len(suffix)].rstrip() + suffix
            taken.add("" if regular.is_bot else name_key(name))
            listed.append(replace(regular, listed_as=name))
        return tuple(listed)

    def _note(self, key: str, name: str, id: str) -> None:
        self._ids[key] = id
        if key not in (id_by_name(name), key_of("", name)):
            self._namesakes.setdefault(name_key(name), []).append(key)


def ranked(regulars: Iterable[Regular]) -> list[Regular]:
    """Those who have a score, from the leader down."""
    return sorted((each for each in regulars if each.played), key=lambda each: merit(standing_of(each)))


def standing_of(regular: Regular, tonight: str = "") -> AllTimeStanding:
    figures = regular.played, regular.won, regular.points, regular.evenings
    return AllTimeStanding(regular.listed_as, regular.is_bot, *figures, tonight)


def with_tonight(past: Past, tonight: Results, names: Mapping[str, str]) -> tuple[AllTimeStanding, ...]:
    """The rows of all time. `names` has, by id, the name that each person goes by tonight."""
    register = Register(past.regulars)
    register.meet(tonight.names)
    counted = register.totals(tonight.without(past.left_out))
    register.count(counted)
    here = {register.id_of(id): name for id, name in names.items()}
    return tuple(standing_of(each, here.get(each.id, "")) for each in ranked(register.regulars())[:MAX_LISTED])
