"""One player's record against each of the others."""

from collections import Counter, defaultdict
from typing import NamedTuple

from jackhunt_tui.analysis.groups.group import Season
from jackhunt_tui.table.people.standings import Regular


class Meetings(NamedTuple):
    """The games that a player and another both played."""

    other: Regular
    games: int = 0
    ahead: int = 0
    """Those in which the player finished above the other. With equal scores neither did, unless one won."""
    behind: int = 0
    won: int = 0
    lost: int = 0
    """Those that the other won."""


def meetings_of(season: Season, id: str) -> list[Meetings]:
    """A player's meetings with everyone whom they have met, the most frequent first."""
    counts = defaultdict[str, Counter[str]](Counter)
    for game in (game for each in season.evenings for game in season.counted(each.evening).games):
        finishers = season.register.finishers(game)
        if own := finishers.pop(id, None):
            for other, theirs in finishers.items():
                won, lost = own is game.finishers[0], theirs is game.finishers[0]
                ours, others = (won, own.score), (lost, theirs.score)
                counts[other].update(games=1, ahead=ours > others, behind=ours < others, won=won, lost=lost)
    meetings = (
        Meetings(season.regulars[other], *(int(count[field]) for field in Meetings._fields[1:]))
        for other, count in counts.items()
    )
    return sorted(meetings, key=lambda each: (each.other.is_bot, -each.games, each.other.listed_as))
