"""Asks the coach about a position, and judges a seat's decisions by what it could know then."""

from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from jackhunt_tui.game_interface import WAIT, Advice, AnyGame, Decision, RatedMove, View
from jackhunt_tui.game_interface.bots import Appraisal
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.records.match import Match, Moved, Takeover

CLEAR_GAP = 0.02
"""Less than this does not matter to a person, even where the figures are exact."""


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
    """The choices that the seat's last occupant made: not forced moves, and not those of a stand-in.

    A chance to move out of turn counts once, where it was taken or else where it ended.
    """
    game, replay, is_covered = match.game, Match(match.header), False
    found: list[Decision] = []
    for entry in match.entries:
        if isinstance(entry, Takeover) and entry.seat == seat:
            found, is_covered = [], False
        if not isinstance(entry, Moved) or not (entry.seat == seat or game.has_moves_out_of_turn):
            replay.add(entry)
            continue
        view = replay.view(seat)
        decision = Decision(replay.turn, view, entry.move if entry.seat == seat else WAIT, tuple(replay.bots))
        replay.add(entry)
        if entry.seat == seat:
            is_covered = entry.by is not None
            is_choice = decision.is_out_of_turn or len(game.legal(view)) > 1
        else:
            is_choice = bool(game.legal_out_of_turn(view)) and not _may_answer(game, replay.view(seat))
        if is_choice and not is_covered:
            _note(game, decision, found)
    return found


def _may_answer(game: AnyGame, view: View) -> bool:
    """Whether the viewer has a move, in turn or not, against a play that may be answered out of turn."""
    return game.play_to_answer(view) is not None and bool(game.legal_out_of_turn(view) or game.legal(view)[1:])


def _note(game: AnyGame, decision: Decision, found: list[Decision]) -> None:
    """Adds a decision. After a pass, the chance out of turn against the same play is no second one."""
    answered_before = game.play_to_answer(found[-1].view) if found else None
    if not decision.is_out_of_turn or answered_before != game.play_to_answer(decision.view):
        found.append(decision)
    elif decision.move != WAIT:
        found[-1] = decision


def in_batches(found: Sequence[Decision]) -> list[list[Decision]]:
    """The first deal's, so that something is soon on show, and then two deals' at a time, which costs less."""
    return [list(batch) for _, batch in groupby(found, lambda decision: decision.view.deals // 2)]


def judge(game_id: str, decision: Decision, names: Sequence[str]) -> Verdict:
    """Judges one decision by the hint that it would have had."""
    advice = advise(game_id, decision.view, names, decision.turn, decision.move, decision.bots)
    return _verdict(game_id, decision, Appraisal(advice))


def judge_batch(game_id: str, batch: Sequence[Decision], names: Sequence[str]) -> list[Verdict]:
    """Judges one of `in_batches`, which takes the coach far less time than its decisions one by one."""
    appraisals = game_named(game_id).appraise(batch, names, CLEAR_GAP)
    return [_verdict(game_id, *each) for each in zip(batch, appraisals, strict=True)]


def _verdict(game_id: str, decision: Decision, appraisal: Appraisal) -> Verdict:
    game, advice = game_named(game_id), appraisal.advice
    best = advice.moves[0]
    played = next(rated for rated in advice.moves if rated.move == decision.move)
    gap = best.value - played.value
    cost = gap if gap > max(advice.margin, 1e-6) else 0.0
    legal = game.legal(decision.view) or [*game.legal_out_of_turn(decision.view), WAIT]
    sound = {rated.move for rated in advice.moves if best.value - rated.value <= max(advice.margin, CLEAR_GAP)}
    is_easy = legal[0] in sound and 2 * len(sound) >= len(legal)
    has_worse_move = appraisal.has_worse_unrated or len(sound) < len(advice.moves)
    return Verdict(decision.turn, played, best, cost, advice.exact, has_worse_move, is_easy)
