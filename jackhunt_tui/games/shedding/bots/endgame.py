"""Finds wins that no lie of the hidden cards can stop: unbeatable plays, one after another, and then a last one."""

from collections.abc import Iterable, Sequence

from jackhunt_tui.games.shedding.rules.combos import combination, may_call
from jackhunt_tui.games.shedding.rules.plays import Option, leads
from jackhunt_tui.games.shedding.rules.tracker import could_be_beaten, rivals, unseen
from jackhunt_tui.games.shedding.rules.view import SheddingView


def settled_move(view: SheddingView, plays: Sequence[int]) -> Option | None:
    """The move where there is nothing to weigh: a pass for want of a play, or a sure win."""
    if not plays:
        return 0, False
    if sure := sure_wins(view, plays):
        return sure[0], may_call(sure[0], view.pile, view.rules)
    return None


def sure_wins(view: SheddingView, plays: Iterable[int]) -> list[int]:
    """Those of the viewer's legal plays that are certain to go out before any rival, the largest first."""
    hidden, others = unseen(view), rivals(view)
    most_in_pile = max((view.counts[seat] for seat in others if not view.passed[seat]), default=0)
    holding = [play for play in plays if play == view.hand or not could_be_beaten(play, hidden, most_in_pile, view)]
    if not holding:
        return []
    most = max(view.counts[seat] for seat in others)
    unbeatable = [play for play in leads(view.hand, view.rules) if not could_be_beaten(play, hidden, most, view)]
    dead_ends: set[int] = set()

    def runs_out(hand: int) -> bool:
        if not hand or combination(hand, view.rules):
            return True
        if hand in dead_ends:
            return False
        dead_ends.add(hand)
        if any(play & hand == play and runs_out(hand ^ play) for play in unbeatable):
            dead_ends.remove(hand)
            return True
        return False

    return sorted((play for play in holding if runs_out(view.hand ^ play)), key=int.bit_count, reverse=True)
