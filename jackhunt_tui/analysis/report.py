"""What one seat's verdicts add up to: how well it chose, how the cards fell, and the habit that cost the most."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Literal, NamedTuple

from jackhunt_tui.analysis.review import Verdict
from jackhunt_tui.analysis.statistics import reckon
from jackhunt_tui.game_interface import Decision
from jackhunt_tui.table.records.match import Match

_FEWEST_FOR_PRAISE, _SHARE_FOR_PRAISE = 2, 0.75
_BLUNDER = 0.15
"""Of the graph's height, which is the one scale for chances and for points."""
_NOTABLE_LUCK = 0.5
"""In standard deviations of the result."""


class Choices(NamedTuple):
    """How a seat did in the decisions that mattered."""

    total: int
    right: int
    grade: Literal["well", "easy", "mixed", "poorly"]
    """`easy` is no mistake, but too few hard choices to tell skill from habit."""


class Luck(NamedTuple):
    """What the cards, and the other players, did for a seat."""

    amount: float
    """In wins or points."""
    kind: Literal["good", "even", "bad"]


def choices(verdicts: Sequence[Verdict]) -> Choices:
    """Grades a player's choices. Only the hard choices can earn praise, and one blunder loses it."""
    mattered = [verdict for verdict in verdicts if verdict.mattered]
    right = sum(not verdict.is_mistake for verdict in mattered)
    hard = [verdict for verdict in mattered if verdict.is_mistake or not verdict.is_easy]
    hard_and_right = sum(not verdict.is_mistake for verdict in hard)
    has_blunder = any(verdict.is_mistake and verdict.best.bar - verdict.played.bar > _BLUNDER for verdict in hard)
    if hard_and_right >= max(_FEWEST_FOR_PRAISE, _SHARE_FOR_PRAISE * len(hard)) and not has_blunder:
        return Choices(len(mattered), right, "well")
    if right == len(mattered):
        return Choices(len(mattered), right, "easy")
    return Choices(len(mattered), right, "mixed" if 2 * right >= len(mattered) else "poorly")


def luck(match: Match, seat: int, verdicts: Sequence[Verdict]) -> Luck | None:
    """How much the cards helped a seat. None until the game is over."""
    reckoning = reckon(match, seat, verdicts)
    if reckoning is None:
        return None
    scores = match.view(None).scores
    if match.game.played_for_points:
        spread = max(1.0, sqrt(sum(score**2 for score in scores) / len(scores)))
    else:
        spread = sqrt(reckoning.fair_share * (1 - 1 / len(scores)))
    if abs(reckoning.luck) <= _NOTABLE_LUCK * spread:
        return Luck(reckoning.luck, "even")
    return Luck(reckoning.luck, "good" if reckoning.luck > 0 else "bad")


def best_tip(match: Match, decisions: Sequence[Decision], verdicts: Mapping[int, Verdict]) -> str | None:
    """The tip whose mistakes cost the most in all. `verdicts` go by turn."""
    costs: defaultdict[str, float] = defaultdict(float)
    for decision in decisions:
        if (verdict := verdicts[decision.turn]).is_mistake:
            costs[match.game.tip(decision.view, decision.move, verdict.best.move)] += verdict.cost
    return max(costs, key=costs.__getitem__, default=None)
