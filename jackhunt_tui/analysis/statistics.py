"""Sums up how the user did: over all the stored games, and as luck and skill in one."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from jackhunt_tui.analysis.history import Summary
from jackhunt_tui.analysis.review import Verdict
from jackhunt_tui.game_interface import Tally
from jackhunt_tui.table.records.match import Match


class Statistics(NamedTuple):
    """The user's results at one game."""

    games: int
    wins: int
    streak: int
    best_streak: int
    results: list[bool]
    """Won or not, oldest first."""
    tallies: list[Tally]
    costs: list[float]
    """The mean cost of a decision in each game that has been judged, oldest first."""


def statistics(summaries: Iterable[Summary], game: str, opponents: str | None = None) -> Statistics:
    played = sorted(
        (each for each in summaries if each.counts and each.game == game and opponents in (None, each.opponents)),
        key=lambda summary: (summary.started, summary.stamp[1]),
    )
    results = [summary.winner == summary.you for summary in played]
    streaks = [len(list(run)) for won, run in groupby(results) if won]
    tallies: dict[str, Tally] = {}
    for tally in (tally for summary in played for tally in summary.tallies):
        so_far = tallies.get(tally.key) or Tally(tally.label, 0, 0, tally.unit)
        tallies[tally.key] = Tally(tally.label, so_far.count + tally.count, so_far.total + tally.total, tally.unit)
    return Statistics(
        games=len(results),
        wins=sum(results),
        streak=streaks[-1] if results and results[-1] else 0,
        best_streak=max(streaks, default=0),
        results=results,
        tallies=list(tallies.values()),
        costs=[summary.mean_cost for summary in played if summary.mean_cost is not None],
    )


class Reckoning(NamedTuple):
    """One game's result in wins or points: fair share + luck - cost. Luck is the cards, and what the others did."""

    fair_share: float
    luck: float
    cost: float
    result: int


def reckon(match: Match, seat: int, verdicts: Sequence[Verdict]) -> Reckoning | None:
    """Sets luck apart from skill in one game. None until it is over."""
    end = match.view(None)
    if end.winner is None:
        return None
    if match.game.advice_covers == "game":
        to_share, result = 1, int(end.winner == seat)
    else:
        to_share, result = 0 if match.game.played_for_points else end.deals, end.scores[seat]
    fair_share, cost = to_share / len(end.scores), sum(verdict.cost for verdict in verdicts)
    return Reckoning(fair_share, result - fair_share + cost, cost, result)
