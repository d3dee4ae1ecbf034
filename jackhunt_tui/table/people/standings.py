"""The evening's score, as a fold over its finished games."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct

from jackhunt_tui.game_interface import Score
from jackhunt_tui.table.protocol.messages import MAX_LISTED, GameResult, Highlight, Standing, Standings
from jackhunt_tui.table.records.match import Match, Moved, Takeover

Time = Annotated[int, Meta(ge=0, lt=2**32)]
"""Seconds since 1970."""
_Total = Annotated[int, Meta(ge=0, le=2**30)]


class Finisher(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat of a finished game."""

    name: str
    score: Score
    person: str = ""
    """The id of whoever it counts for."""
    is_bot: bool = False
    """It counts for the bot of that name. With neither this nor a person, it counts for nobody."""


class Played(Struct, frozen=True, omit_defaults=True, gc=False):
    """A finished game of the evening. A group has thousands, which the garbage collector is spared."""

    number: int
    game: str
    record: str
    """The id in its record's header."""
    finishers: tuple[Finisher, ...]
    """From the winner down."""
    is_for_points: bool = False
    started: Time = 0
    highlights: tuple[Highlight, ...] = ()


class Carried(Struct, frozen=True):
    """The score so far of an evening that was stored with no journal, which has only totals."""

    players: dict[str, Standing] = {}
    """By `key_of`."""
    games: tuple[GameResult, ...] = ()


class Regular(Struct, frozen=True, omit_defaults=True):
    """Someone who has played in a group, and their totals of one season."""

    id: str
    name: str
    names: dict[str, str] = {}
    """The name that they gave under each `key_of` that they have had."""
    listed_as: str = ""
    """Their name, with a number if an earlier person has it too."""
    is_bot: bool = False
    played: _Total = 0
    won: _Total = 0
    points: Annotated[int, Meta(ge=-(2**39), le=2**39)] | None = None
    evenings: _Total = 0
    last_played: Time = 0
    """In any season. It is 0 if no game counts for them."""


class Past(Struct, frozen=True, omit_defaults=True):
    """What an evening is told of its group's other evenings."""

    regulars: tuple[Regular, ...] = ()
    season: _Total = 1
    left_out: tuple[int, ...] = ()
    """Those of its own games that were struck, or belong to an earlier season."""
    struck: tuple[int, ...] = ()
    """Those of them that were struck, which do not count tonight either."""


def key_of(person: str, name: str) -> str:
    """What a row of the standings belongs to: a person's id, or else a bot's name."""
    return person or f"bot {name}"


def result_of(match: Match, number: int, ids: Mapping[str, str]) -> Played:
    """A finished game's result. `ids` has each person's id by their name."""
    view, finishers = match.view(None), []
    for seat in match.game.places(view):
        name, is_bot = _player_of(match, seat) or ("", False)
        person = "" if is_bot else ids.get(name, "")
        finishers.append(Finisher(name or match.names[seat], view.scores[seat], person, is_bot))
    about = match.header.about
    return Played(number, match.game.id, about.id, tuple(finishers), match.game.played_for_points, about.started)


def _player_of(match: Match, seat: int) -> tuple[str, bool] | None:
    """Who made most of a seat's moves, and whether that is a bot. None if a stand-in did."""
    sitter = match.header.players[seat], any(match.header.about.bots[seat : seat + 1])
    moves: Counter[tuple[str, bool] | None] = Counter({None: 0, sitter: 0})
    for entry in match.entries:
        if isinstance(entry, Takeover) and entry.seat == seat:
            sitter = entry.name, bool(entry.bot)
            moves[sitter] = moves.pop(sitter, 0)  # a tie goes to whoever sat last
        elif isinstance(entry, Moved) and entry.seat == seat:
            moves[None if entry.by else sitter] += 1
    return max(reversed(moves), key=moves.__getitem__)


def totals(carried: Carried, played: Iterable[Played]) -> dict[str, Standing]:
    """Everyone's totals by `key_of`, under the name with which each last played. Of two seats, the better counts."""
    rows = dict(carried.players)
    for game in played:
        counted = set()
        for place, finisher in enumerate(game.finishers):
            key = key_of(finisher.person, finisher.name)
            if (finisher.person or finisher.is_bot) and key not in counted:
                counted.add(key)
                row = rows.get(key) or Standing(finisher.name, finisher.is_bot)
                points = (row.points or 0) + finisher.score if game.is_for_points else row.points
                rows[key] = Standing(finisher.name, row.is_bot, row.played + 1, row.won + (place == 0), points)
    return rows


def merit(row: Standing) -> tuple[int, int, int, str]:
    """Sorts the leader first."""
    return -row.won, -(row.points or 0), -row.played, row.name


def standings(rows: Iterable[Standing], carried: Carried, played: tuple[Played, ...]) -> Standings:
    ranked = sorted(rows, key=merit)
    games = (*carried.games, *map(listed, played[-MAX_LISTED:]))
    return Standings(tuple(ranked[:MAX_LISTED]), games[-MAX_LISTED:])


def listed(game: Played) -> GameResult:
    names, scores = zip(*((each.name, each.score) for each in game.finishers), strict=True)
    uncounted = tuple(each.name for each in game.finishers if not (each.person or each.is_bot))
    return GameResult(game.number, game.game, names, scores, uncounted)
