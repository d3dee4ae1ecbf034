"""The score of tonight and of all time: as rows for a screen, as blocks for a phone, and as sentences for lines."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from jackhunt_tui.game_interface.registry import title_of
from jackhunt_tui.present.play.blocks import Block, Grid, Heading, Paragraph, grid
from jackhunt_tui.present.scene import Line
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import AllTimeStanding, GameResult, SeatInfo, Standing, Standings
from jackhunt_tui.text.cleaning import signed
from jackhunt_tui.text.phrases import Joined, all_of, phrase, plural, with_score

HEADING, TONIGHT, GAMES = phrase("Standings"), phrase("Tonight"), phrase("Games")
NO_GAME_YET = phrase("No game has been finished yet.")
_EVENINGS = phrase("evenings")
_LEADERS_SHOWN = 10


class StandingsRow(NamedTuple):
    """One player's row."""

    place: int
    """Shared by those with the same wins and points."""
    name: str
    figures: tuple[str, ...]
    is_ours: bool
    player: Standing

    @property
    def leads(self) -> bool:
        return self.place == 1 and self.player.won > 0


class Ranking(NamedTuple):
    """Some players from the leader down, with the heading of each of their figures."""

    heading: str
    columns: tuple[str, ...]
    rows: list[StandingsRow]


def ranking(heading: str, players: Sequence[Standing], ours: Collection[str] = ()) -> Ranking:
    """Ranks the players of an evening or of all time. There is a column of points only if someone has any."""
    has_points = any(player.points is not None for player in players)
    has_evenings = any(isinstance(player, AllTimeStanding) for player in players)
    places: dict[tuple[int, int], int] = {}
    rows = []
    for number, player in enumerate(players, 1):
        figures = (str(player.won), str(player.played), *[points_of(player)] * has_points)
        is_ours = player.name in ours and not player.is_bot
        if isinstance(player, AllTimeStanding):
            figures, is_ours = (*figures, str(player.evenings)), player.tonight in ours
        place = places.setdefault((player.won, player.points or 0), number)
        rows.append(StandingsRow(place, name_of(player.name, player.is_bot), figures, is_ours, player))
    columns = (phrase("won"), phrase("played"), *[phrase("points")] * has_points, *[_EVENINGS] * has_evenings)
    return Ranking(heading, columns, rows)


def tonight(client: Client) -> Ranking:
    return ranking(TONIGHT, client.standings.players, client.names)


def all_time(client: Client) -> Ranking:
    """The leaders of all time, and whoever else has come tonight."""
    players = client.standings.all_time
    whole = ranking(season_label(client.standings.season, client.standings.season), players, client.names)
    rows = zip(whole.rows, players, strict=True)
    return whole._replace(rows=[row for at, (row, each) in enumerate(rows) if at < _LEADERS_SHOWN or each.tonight])


def season_label(season: int, seasons: int) -> str:
    return phrase("Season {number}", number=season) if season and seasons > 1 else phrase("All time")


def notes(standings: Standings) -> list[str]:
    """What stands under tonight's rows: why they lack some games, or that there are none."""
    uncounted = defaultdict[str, list[str]](list)
    for game in standings.games:
        for name in game.uncounted:
            uncounted[name].append(str(game.number))
    whys: list[str] = [
        plural(
            "Game {numbers} does not count for {name}: a bot made most of their moves.",
            "Games {numbers} do not count for {name}: a bot made most of their moves.",
            len(numbers),
            numbers=all_of(numbers),
            name=name,
        )
        for name, numbers in uncounted.items()
    ]
    return whys if standings.players or standings.games else [NO_GAME_YET]


def standing_of(client: Client, seat: SeatInfo) -> Standing:
    rows = (row for row in client.standings.players if (row.name, row.is_bot) == (seat.name, seat.bot is not None))
    return next(rows, Standing(seat.name))


def name_of(name: str, is_bot: bool) -> str:
    return phrase("{name} (bot)", name=name) if is_bot else name


def points_of(player: Standing) -> str:
    """Empty for someone who has not played for points."""
    return "" if player.points is None else signed(player.points)


def count_of_games(count: int) -> str:
    return plural("{count} game", "{count} games", count)


def scores(result: GameResult) -> list[str]:
    """Each player's name and score, the winner's first."""
    return list(map(with_score, result.names, result.scores))


def blocks(client: Client) -> list[Block]:
    """Tonight, all time, and the games from the latest back."""
    why = [Paragraph(note, "muted") for note in notes(client.standings)]
    games = [
        (Line(str(game.number), "muted"), title_of(game.game), Joined(scores(game), ", "))
        for game in reversed(client.standings.games)
    ]
    found: list[Block] = [Heading(TONIGHT)] if client.standings.all_time else []
    found += [grid_of(rows), *why] if (rows := tonight(client)).rows else why
    found += [Heading(rows.heading), grid_of(rows)] if (rows := all_time(client)).rows else []
    return [*found, Heading(GAMES), grid(games)] if games else found


def grid_of(ranked: Ranking) -> Grid:
    """A ranking without its column of evenings, for which a small phone has no room."""
    shown = len(ranked.columns) - (_EVENINGS in ranked.columns)
    rows: list[Sequence[str | Line]] = [
        (str(row.place), Line(row.name, "accent" if row.is_ours else "text"), *row.figures[:shown])
        for row in ranked.rows
    ]
    return grid(rows, ["", "", *ranked.columns[:shown]])


def lines(client: Client) -> list[str]:
    """The games, and then the players, so that the standings are what stays in sight."""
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
    return [*games, *sentences(tonight(client)), *notes(client.standings), *sentences(all_time(client))]


def sentences(ranked: Ranking) -> Iterator[str]:
    if ranked.rows:
        yield phrase("{heading}:", heading=ranked.heading)
    for place, name, _, _, player in ranked.rows:
        record = plural(
            "{place}. {name}: won {won} of {count} game.",
            "{place}. {name}: won {won} of {count} games.",
            player.played,
            place=place,
            name=name,
            won=player.won,
        )
        points = "" if player.points is None else phrase("Points: {points}.", points=signed(player.points))
        evenings = phrase("Evenings: {count}.", count=player.evenings) if isinstance(player, AllTimeStanding) else ""
        yield Joined([record, points, evenings])
