"""An earlier evening, under the names by which its players are listed today."""

from msgspec.structs import replace

from jackhunt_tui.analysis.groups.group import CountedEvening, Season
from jackhunt_tui.table.people import highlights, standings
from jackhunt_tui.table.people.standings import Carried, Played
from jackhunt_tui.table.protocol.messages import Standings


def with_listed_names(season: Season, game: Played) -> Played:
    people = {each.name: season.regulars[season.register.id_of(each.person)] for each in game.finishers if each.person}
    names = {name: person.listed_as for name, person in people.items()}
    finishers = (
        replace(each, name=names[each.name], person=people[each.name].id) if each.person else each
        for each in game.finishers
    )
    told = (
        replace(each, name=names.get(each.name, each.name), other=names.get(each.other, each.other))
        for each in game.highlights
    )
    return replace(game, finishers=tuple(finishers), highlights=tuple(told))


def standings_of(season: Season, counted: CountedEvening) -> Standings:
    """The evening's standings, without the games that have been struck since."""
    games = tuple(with_listed_names(season, game) for game in season.counted(counted.evening).games)
    rows = (replace(total, name=season.regulars[id].listed_as) for id, total in counted.totals.items())
    return replace(standings.standings(rows, Carried(), games), highlights=highlights.best_of(games))
