"""Asks the coach about a position, and judges a seat's decisions by what it could know then."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from jackhunt_tui.game_interface import Advice, RatedMove, View
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.records.match import Match, Moved, Takeover

CLEAR_GAP = 0.02
"""Less than this does not matter to a person, even where the figures are exact."""
_MOST_PROBES = 3


class Decision(NamedTuple):
    """A choice that a seat made, with what it could see then."""

    turn: int
    """Deals and moves before it."""
    view: View
    move: str
    bots: tuple[str | None, ...]
    """By seat, who was playing then. None is a person."""


class Verdict(NamedTuple):
    """The coach's judgment of one decision."""

    turn: int
    played: RatedMove
    best: RatedMove
    cost: float
    """Chance to win, or points, given up; 0 where an estimate cannot tell the two moves apart."""
    exact: bool
    has_worse_move: bool
    """Some legal move was clearly worse than the best."""
    is_easy: bool
    """It took no thought to do well: the first move on offer was as good as any, and so were half of them."""

    @property
    def is_mistake(self) -> bool:
        return self.cost > CLEAR_GAP

    @property
    def mattered(self) -> bool:
        return self.has_worse_move or self.is_mistake


def advise(
    game_id: str,
    view: View,
    names: Sequence[str],
    seed: int,
    include: str | None = None,
    bots: Sequence[str | None] = (),
) -> Advice:
    return game_named(game_id).advise(view, names, Random(seed), include, bots)


def decisions(match: Match, seat: int) -> list[Decision]:
    """The choices that the seat's last occupant made: not forced moves, and not those of a stand-in."""
    found: list[Decision] = []
    replay = Match(match.header)
    for entry in match.entries:
        if isinstance(entry, Takeover) and entry.seat == seat:
            found.clear()
        elif isinstance(entry, Moved) and entry.seat == seat and entry.by is None:
            view = replay.view(seat)
            if len(match.game.legal(view)) > 1:
                found.append(Decision(replay.turn, view, entry.move, tuple(replay.bots)))
        replay.add(entry)
    return found


def judge(game_id: str, decision: Decision, names: Sequence[str]) -> Verdict:
    return _verdict(game_id, decision, _advice_at(game_id, decision, names))


def _advice_at(game_id: str, decision: Decision, names: Sequence[str]) -> Advice:
    return advise(game_id, decision.view, names, decision.turn, decision.move, decision.bots)


def _verdict(game_id: str, decision: Decision, advice: Advice) -> Verdict:
    best = advice.moves[0]
    played = next(rated for rated in advice.moves if rated.move == decision.move)
    gap = best.value - played.value
    cost = gap if gap > max(advice.margin, 1e-6) else 0.0
    legal = game_named(game_id).legal(decision.view)
    sound = {rated.move for rated in advice.moves if best.value - rated.value <= max(advice.margin, CLEAR_GAP)}
    is_easy = legal[0] in sound and 2 * len(sound) >= len(legal)
    return Verdict(decision.turn, played, best, cost, advice.exact, len(sound) < len(advice.moves), is_easy)


def judge_for_review(game_id: str, decision: Decision, names: Sequence[str]) -> Verdict:
    """Judges a decision, and looks harder for a worse move, since a coach may rate only promising ones."""
    advice = _advice_at(game_id, decision, names)
    verdict = _verdict(game_id, decision, advice)
    if verdict.mattered:
        return verdict
    rated = {each.move for each in advice.moves}
    unrated = [move for move in game_named(game_id).legal(decision.view) if move not in rated]
    probes = (judge(game_id, decision._replace(move=move), names) for move in unrated[-_MOST_PROBES:])
    return verdict._replace(has_worse_move=any(probe.is_mistake for probe in probes))
