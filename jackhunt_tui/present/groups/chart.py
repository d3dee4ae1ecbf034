"""The chart of a season: each leader's wins so far, evening by evening."""

from itertools import accumulate
from typing import NamedTuple

from jackhunt_tui.analysis.groups.group import Season
from jackhunt_tui.present.dates import date_at
from jackhunt_tui.text.phrases import phrase

_MOST_LINES = 6


class WinsLine(NamedTuple):
    """One line of the chart."""

    name: str
    wins: list[int]
    """Before the first evening, and then after each."""


class WinsChart(NamedTuple):
    """The whole chart."""

    lines: list[WinsLine]
    days: list[str]

    def caption(self, evening: int) -> str:
        """`evening` counts from 1."""
        day, count = self.days[evening - 1], len(self.days)
        return phrase("Games won up to {day}, evening {number} of {count}.", day=day, number=evening, count=count)


def chart_of(season: Season) -> WinsChart:
    """The chart of the leaders. Bots get the lines that people leave."""
    evenings = [each for each in season.evenings if each.totals]
    shown = {each.id for each in sorted(season.leaders, key=lambda each: each.is_bot)[:_MOST_LINES]}
    lines = [
        WinsLine(
            player.listed_as,
            [0, *accumulate(it.totals[player.id].won if player.id in it.totals else 0 for it in evenings)],
        )
        for player in season.leaders
        if player.id in shown
    ]
    return WinsChart(lines, [date_at(each.evening.started) for each in evenings])
