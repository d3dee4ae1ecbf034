"""Finds wins that no lie of the hidden cards can stop: unbeatable plays, one after another, and then a last one."""

from collections.abc import Iterable, Sequence
from math import inf

from jackhunt_tui.games.shedding.rules.cards import each_card
from jackhunt_tui.games.shedding.rules.combos import combination, may_call
from jackhunt_tui.games.shedding.rules.plays import Option, leads
from jackhunt_tui.games.shedding.rules.tracker import could_be_beaten, rivals, unseen
from jackhunt_tui.games.shedding.rules.view import SheddingView


def settled_move(view: SheddingView, plays: Sequence[int]) -> Option | None:
    """The move where there is nothing to weigh: a pass for want of a play, or a sure win with the best ending."""
    if not plays:
        return 0, False
    if sure := sure_wins(view, plays, best_ending(view)):
        return sure[0], may_call(sure[0], view.pile, view.rules)
    return None


def best_ending(view: SheddingView) -> int:
    """The most that a last play from this hand could gain, or 0 if each would cost. Only a single card ever gains."""
    return max(0, *(view.ending_points(1 << card) for card in each_card(view.hand)))


def sure_wins(view: SheddingView, plays: Iterable[int], least_ending: float = -inf) -> list[int]:
    """Those of the viewer's legal plays that are certain to go out before any rival, the largest first.

    A way out counts only if its last play has at least `least_ending` as its `ending_points`.
    """
    hidden, others = unseen(view), rivals(view)
    most_in_pile = max((view.counts[seat] for seat in others if not view.passed[seat]), default=0)
    holding = [play for play in plays if play == view.hand or not could_be_beaten(play, hidden, most_in_pile, view)]
    if not holding:
        return []
    most = max(view.counts[seat] for seat in others)
    unbeatable = [play for play in leads(view.hand, view.rules) if not could_be_beaten(play, hidden, most, view)]
    dead_ends: set[int] = set()

    def runs_out(hand: int, play: int) -> bool:
        if not (rest := hand ^ play):
            return view.ending_points(play) >= least_ending
        if rest in dead_ends:
            return False
        if combination(rest, view.rules) and runs_out(rest, rest):
            return True
        if any(each & rest == each and runs_out(rest, each) for each in unbeatable):
            return True
        dead_ends.add(rest)
        return False

    return sorted((play for play in holding if runs_out(view.hand, play)), key=int.bit_count, reverse=True)
