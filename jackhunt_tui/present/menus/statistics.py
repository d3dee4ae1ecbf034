"""What the statistics say, for one game and one kind of opponent, and which games the coach judges for them."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from jackhunt_tui.analysis.history import History, Summary
from jackhunt_tui.analysis.statistics import Statistics, statistics
from jackhunt_tui.game_interface import LEVELS, AnyGame, Tally
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.present.forms import level_label, stepped
from jackhunt_tui.text.phrases import phrase, plural

OPPONENTS = (None, *LEVELS, "people")
_GAMES_JUDGED = 100
"""The latest so many of each game: judging one takes the coach up to some seconds."""
_RECENT_GAMES = 10


class WinRow(NamedTuple):
    """The wins against one kind of opponent."""

    opponents: str | None
    label: str
    share: float
    figures: str
    has_games: bool


class TallyRow(NamedTuple):
    """One of a game's own figures, with the length of its bar."""

    label: str
    share: float | None
    """None where there is nothing to compare it with."""
    is_loss: bool
    figures: str


class StatisticsPage:
    """The player's results, and the game and opponents that they are shown for."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.game_id = next((summary.game for _, summary in history.known() if summary.counts), GAME_IDS[0])
        self.opponents: str | None = None
        self._tried: set[Path] = set()

    def next_game(self) -> None:
        self.game_id = stepped(GAME_IDS, self.game_id, 1)

    def step_opponents(self, by: int) -> None:
        self.opponents = stepped(OPPONENTS, self.opponents, by)

    def chosen(self) -> Statistics:
        return self._against(self.opponents)

    def wins(self) -> list[WinRow]:
        return [_win_row(opponents, self._against(opponents)) for opponents in OPPONENTS]

    def tallies(self, tallies: Sequence[Tally]) -> list[TallyRow]:
        """The rows for a game's own figures. A rate's bar is out of one, and any other out of its unit's longest."""
        game, rows = game_named(self.game_id), []
        for tally in tallies:
            alike = [abs(_mean(other)) for other in tallies if other.unit == tally.unit]
            longest = 1 if tally.unit == "won" else max(alike) if alike[1:] else 0
            share = abs(_mean(tally)) / longest if longest else None
            figures = game.tally_figures(tally) if tally.count else phrase(" none yet")
            rows.append(TallyRow(game.tally_label(tally), share, tally.total < 0, figures))
        return rows

    def progress(self) -> str:
        """What is still being worked out. Empty once nothing is."""
        if unread := len(self.history.pending()):
            return plural("Reading {count} game...", "Reading {count} games...", unread)
        if left := len(self._unjudged()):
            return plural(
                "The coach has {count} game left to judge...", "The coach has {count} games left to judge...", left
            )
        return ""

    def take_game_to_judge(self) -> tuple[Path, Summary] | None:
        """The next game to judge, one of the kind on show first. None is given twice, so a failure holds nothing up."""
        found = min(self._unjudged(), key=lambda each: each[1].game != self.game_id, default=None)
        if found:
            self._tried.add(found[0])
        return found

    def _unjudged(self) -> list[tuple[Path, Summary]]:
        counted = [(path, summary) for path, summary in self.history.known() if summary.counts]
        latest = ([each for each in counted if each[1].game == game_id][:_GAMES_JUDGED] for game_id in GAME_IDS)
        return [each for games in latest for each in games if each[1].mean_cost is None and each[0] not in self._tried]

    def _against(self, opponents: str | None) -> Statistics:
        return statistics(self.history.summaries.values(), self.game_id, opponents)


def quality_caption(game: AnyGame, costs: Sequence[float]) -> str:
    """The caption under the chart of what the average move of each game cost."""
    mean = game.cost_label(fmean(costs))
    if len(costs) <= _RECENT_GAMES:
        return plural("Mean {mean} over {count} game", "Mean {mean} over {count} games", len(costs), mean=mean)
    return plural(
        "Mean {mean} over {count} game; {recent} in the last {latest}",
        "Mean {mean} over {count} games; {recent} in the last {latest}",
        len(costs),
        mean=mean,
        recent=game.cost_label(fmean(costs[-_RECENT_GAMES:])),
        latest=_RECENT_GAMES,
    )


def _mean(tally: Tally) -> float:
    return tally.total / max(1, tally.count)


def _win_row(opponents: str | None, stats: Statistics) -> WinRow:
    if opponents is None:
        label = phrase("everyone")
    else:
        label = phrase("people") if opponents == "people" else phrase("{level} bots", level=level_label(opponents))
    if not stats.games:
        return WinRow(opponents, label, 0.0, phrase("no games yet"), False)
    share = stats.wins / stats.games
    figures = phrase(
        "{share:4.0%} {wins:>12}   streak {streak}, best {best}",
        share=share,
        wins=phrase("{wins} of {games}", wins=stats.wins, games=stats.games),
        streak=stats.streak,
        best=stats.best_streak,
    )
    return WinRow(opponents, label, share, figures, True)
