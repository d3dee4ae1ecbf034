"""The evening's score: as columns for a screen, and as sentences for lines."""

from typing import NamedTuple

from jackhunt_tui.game_interface.registry import title_of
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import GameResult, SeatInfo, Standing
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural

HEADING = phrase("The evening's standings")
NO_GAME_YET = phrase("No game has been finished yet.")
COLUMNS = (phrase("won"), phrase("played"), phrase("points"))


class StandingsRow(NamedTuple):
    """One player's row."""

    place: int
    """Shared by those with the same wins and points."""
    name: str
    figures: tuple[str, ...]
    """Under `COLUMNS`. The last is left out on an evening with no game for points."""
    is_ours: bool


def entries(client: Client) -> list[StandingsRow]:
    players = client.standings.players
    has_points = any(player.points is not None for player in players)
    merits = [(player.won, player.points or 0) for player in players]
    return [
        StandingsRow(
            merits.index(merit) + 1,
            _name(player),
            (str(player.won), str(player.played), *([signed(player.points)] if has_points else [])),
            player.name in client.names and not player.is_bot,
        )
        for player, merit in zip(players, merits, strict=True)
    ]


def standing_of(client: Client, seat: SeatInfo) -> Standing:
    rows = (row for row in client.standings.players if (row.name, row.is_bot) == (seat.name, seat.bot is not None))
    return next(rows, Standing(seat.name))


def signed(points: int | None) -> str:
    return "" if points is None else f"{points:+}" if points else "0"


def scores(result: GameResult) -> list[str]:
    """Each player's name and score, the winner's first."""
    return [
        phrase("{name} {score}", name=name, score=score)
        for name, score in zip(result.names, result.scores, strict=True)
    ]


def lines(client: Client) -> list[str]:
    """The games, and then the players, so that the standings are what stays in sight."""
    if not client.standings.players:
        return [NO_GAME_YET]
    games = [
        phrase(
            "Game {number}, {game}: {winner} won. {scores}.",
            number=result.number,
            game=title_of(result.game),
            winner=result.names[0],
            scores=all_of(scores(result)),
        )
        for result in client.standings.games
    ]
    rows = map(_sentence, entries(client), client.standings.players)
    return [*games, phrase("{heading}:", heading=HEADING), *rows]


def _name(player: Standing) -> str:
    return phrase("{name} (bot)", name=player.name) if player.is_bot else player.name


def _sentence(row: StandingsRow, player: Standing) -> str:
    record = plural(
        "{place}. {name}: won {won} of {count} game.",
        "{place}. {name}: won {won} of {count} games.",
        player.played,
        place=row.place,
        name=row.name,
        won=player.won,
    )
    return Joined([record, "" if player.points is None else phrase("Points: {points}.", points=signed(player.points))])
