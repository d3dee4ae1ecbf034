"""The lists about groups, as columns and rows: groups, players, one player's meetings, evenings and games."""

from collections.abc import Sequence
from typing import NamedTuple

from jackhunt_tui.analysis.groups.group import CountedEvening, Group, Season
from jackhunt_tui.analysis.groups.head_to_head import meetings_of
from jackhunt_tui.game_interface.registry import title_of
from jackhunt_tui.present.dates import date_at, day_label, day_of
from jackhunt_tui.present.groups import sentences
from jackhunt_tui.present.groups.past_evening import with_listed_names
from jackhunt_tui.present.room import standings
from jackhunt_tui.store.groups.naming import group_title
from jackhunt_tui.table.people.standings import Regular, listed, merit
from jackhunt_tui.table.protocol.messages import Standings
from jackhunt_tui.text.phrases import Figure, Joined, all_of, phrase, plural, with_score


class Column(NamedTuple):
    """One column of a list."""

    heading: str
    width: int = 0
    """With 0 it holds figures, and is as wide as they need."""
    grows: bool = False


class ListRow(NamedTuple):
    """One row of a list, and the line about it."""

    cells: Sequence[str]
    about: str = ""
    tone: str = "text"
    bar: tuple[float, float] | None = None
    """The shares of a bar after the cells that are good, from its left, and bad, from its right."""


class ColumnList(NamedTuple):
    """A whole list."""

    columns: Sequence[Column]
    rows: Sequence[ListRow]
    if_empty: str = standings.NO_GAME_YET


_NAME, _DAY = Column("", 20, grows=True), Column(phrase("When"), 10)


def groups_list(groups: Sequence[Group]) -> ColumnList:
    def row(group: Group) -> ListRow:
        season = group.season()
        leaders = all_of(each.name for each in sentences.ranking_of(group, season).rows if each.leads)
        cells = group_title(group.name), leaders, str(len(group.evenings)), "", date_at(group.evenings[-1].started)
        return ListRow(cells, sentences.extent(group, season))

    columns = (
        Column(phrase("Table name"), 24, grows=True),
        Column(phrase("Leader"), 18, grows=True),
        Column(phrase("Evenings")),
        Column("", 1),
        Column(phrase("Last played"), 12),
    )
    none = phrase("No group yet. Host a table, or merge in a group that a friend has saved.")
    return ColumnList(columns, list(map(row, groups)), none)


def players_list(group: Group, season: Season) -> ColumnList:
    ranked, rows = sentences.ranking_of(group, season), []
    most = max((each.won for each in season.leaders), default=0)
    for row, player in zip(ranked.rows, season.leaders, strict=True):
        share = Figure(f"{player.won / player.played:.0%}")
        about = phrase("{name} has won {share} of their games.", name=row.name, share=share)
        last = phrase("Last played on {day}.", day=day_label(day_of(player.last_played)))
        cells, tone = (str(row.place), row.name, *row.figures), "accent" if row.leads else "text"
        rows.append(ListRow(cells, Joined([about, "" if player.is_bot else last]), tone, (player.won / (most or 1), 0)))
    return ColumnList((Column(""), _NAME, *(Column(each) for each in ranked.columns)), rows)


def meetings_list(season: Season, player: Regular) -> ColumnList:
    name, rows = player.listed_as, []
    for other, games, ahead, behind, won, lost in meetings_of(season, player.id):
        about = plural(
            "In {count} game together, {name} finished above {other} in {ahead}, and below in {behind}.",
            "In {count} games together, {name} finished above {other} in {ahead}, and below in {behind}.",
            games,
            name=name,
            other=other.listed_as,
            ahead=ahead,
            behind=behind,
        )
        wins = phrase(
            "{name} won {won} of them, and {other} {lost}.", name=name, won=won, other=other.listed_as, lost=lost
        )
        cells = standings.name_of(other.listed_as, other.is_bot), str(games), str(ahead), str(behind), f"{won}-{lost}"
        rows.append(ListRow(cells, Joined([about, wins]), bar=(ahead / games, behind / games)))
    figures = phrase("played"), phrase("above"), phrase("below"), phrase("wins")
    return ColumnList((_NAME._replace(heading=phrase("Against")), *(Column(each) for each in figures)), rows)


def evenings_list(season: Season) -> ColumnList:
    """The latest first."""

    def row(each: CountedEvening) -> ListRow:
        totals = sorted(((merit(total), season.regulars[id].listed_as) for id, total in each.totals.items()))
        winners = [name for rank, name in totals if rank[:2] == totals[0][0][:2] and rank[0]]
        others = [name for _, name in totals[len(winners) :]]
        games = str(len(season.counted(each.evening).games))
        cells = date_at(each.evening.started), games, "", all_of(winners), Joined(others, ", ")
        wins = Joined((with_score(name, -rank[0]) for rank, name in totals), " · ")
        return ListRow(cells, wins and phrase("Games won: {scores}", scores=wins))

    columns = (
        _DAY,
        Column(standings.GAMES),
        Column("", 1),
        Column(phrase("Winner"), 18),
        Column(phrase("With"), 20, True),
    )
    return ColumnList(columns, [row(each) for each in reversed(season.evenings)])


def games_list(season: Season, counted: CountedEvening) -> ColumnList:
    rows, evening = [], counted.evening
    for game in evening.results.games:
        result, is_struck = listed(with_listed_names(season, game)), evening.key_of(game) in season.struck
        scores = Joined(standings.scores(result), " · ")
        whys = standings.notes(Standings(games=(result,)))
        about = phrase("This game was struck, and counts for nobody.") if is_struck else Joined(whys) or scores
        cells = str(game.number), title_of(game.game), scores, phrase("struck") if is_struck else ""
        rows.append(ListRow(cells, about, "muted" if is_struck else "text"))
    columns = Column(""), Column(phrase("Game"), 11), Column(phrase("Result"), 30, grows=True), Column("", 9)
    return ColumnList(columns, rows, phrase("Only the totals of this evening are known."))
