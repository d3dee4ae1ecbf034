"""What is said about a group, on its screens and by its command."""

from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size

from jackhunt_tui.analysis.groups.group import Group, Season
from jackhunt_tui.present.room import standings
from jackhunt_tui.present.room.standings import count_of_games
from jackhunt_tui.store.groups.naming import group_title
from jackhunt_tui.table.people.all_time import standing_of
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.phrases import Joined, Language, all_of, phrase, plural

if TYPE_CHECKING:  # printing the standings does without archives
    from jackhunt_tui.analysis.groups.sharing import MergeReport, SaveReport


def count_of_evenings(count: int) -> str:
    return plural("{count} evening", "{count} evenings", count)


def ranking_of(group: Group, season: Season) -> standings.Ranking:
    heading = standings.season_label(season.number, group.seasons)
    return standings.ranking(heading, [standing_of(each) for each in season.leaders])


def extent(group: Group, season: Season) -> str:
    """Which season it is, and how much was played in it."""
    games = sum(len(season.counted(each.evening).games) for each in season.evenings)
    evenings = count_of_evenings(sum(bool(each.totals) for each in season.evenings))
    label = standings.season_label(season.number, group.seasons)
    return Joined([label, evenings, count_of_games(games) if games else ""], " · ")


def printed(group: Group, season: Season, in_columns: Language | None) -> list[str]:
    """The standings as lines: in columns of that language, or else as sentences."""
    heading, ranked = Joined([group_title(group.name), extent(group, season)], " · "), ranking_of(group, season)
    if not ranked.rows:
        return [heading, standings.NO_GAME_YET]
    if in_columns is None:
        return [heading, *list(standings.sentences(ranked))[1:]]
    rows = [("", "", *ranked.columns), *((str(row.place), row.name, *row.figures) for row in ranked.rows)]
    cells = [list(map(in_columns.say, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        row[:] = (set_cell_size(it, widths[at]) if at == 1 else it.rjust(widths[at]) for at, it in enumerate(row))
    return [heading, *map("  ".join, cells)]


def saved(report: "SaveReport", path: Path) -> str:
    done = phrase(
        "Saved {evenings} and {games} to {path}.",
        evenings=count_of_evenings(report.evenings),
        games=count_of_games(report.games),
        path=clean(str(path)),
    )
    lacking = report.games - report.records
    without = plural(
        "{count} game has no record here, so only its result is saved.",
        "{count} games have no record here, so only their results are saved.",
        lacking,
    )
    return Joined([done, without if lacking else ""])


def merged(report: "MergeReport") -> str:
    news = [
        *[count_of_evenings(report.evenings)] * bool(report.evenings),
        *[count_of_games(report.games)] * bool(report.games),
        *[plural("{count} change", "{count} changes", report.edits)] * bool(report.edits),
    ]
    if news:
        return phrase("Added to {group}: {news}.", group=group_title(report.group), news=all_of(news))
    return phrase("{group} has everything in that file already.", group=group_title(report.group))
