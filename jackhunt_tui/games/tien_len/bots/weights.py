"""The facts by which `normal` weighs a move, and what each costs."""

from typing import NamedTuple


class Facts(NamedTuple):
    """What `normal` knows about a move: the hand it leaves, then the play or the pass. To *hold* is to go unbeaten."""

    thirteen_cost: float
    """What the move costs Thirteen's `normal`."""
    plays_left: float
    nearly_out: float
    holds_left: float
    low_singles_left: float
    low_sets_left: float
    runs_left: float
    clear_way_out: float
    """Near 1 if enough of the plays left hold to lead out all the others."""
    best_single_left: float
    twos_left: float
    """Their usual worth, which stands for their strength. Other points are the table's, over its `scale_of`."""
    twos_left_late: float
    """Their worth, weighed by how soon the round may end."""
    bombs_left: float
    bombs_left_late: float
    bomb_waits_for_twos: float
    holds: float = 0
    holds_with_way_out: float = 0
    holds_against_short_hand: float = 0
    size: float = 0
    single: float = 0
    lowness: float = 0
    """The share of the unseen cards that are above the play."""
    low_against_short_hand: float = 0
    chop_points: float = 0
    """What a chop wins or, below zero, what twos may expect to lose to one."""
    passes: float = 0
    passes_to_short_hand: float = 0
    passes_against_short_hand: float = 0
    passes_with_others_in: float = 0
    passes_on_combination: float = 0
    passes_with_few_cards: float = 0
    risks_freezing: float = 0


WEIGHTS = Facts(
    thirteen_cost=2.47,
    plays_left=-0.45,
    nearly_out=11.56,
    holds_left=-1.54,
    low_singles_left=10.02,
    low_sets_left=7.22,
    runs_left=6.82,
    clear_way_out=-0.16,
    best_single_left=-14.37,
    twos_left=-1.11,
    twos_left_late=9.97,
    bombs_left=3.94,
    bombs_left_late=3.46,
    bomb_waits_for_twos=-5.98,
    holds=-0.94,
    holds_with_way_out=-17.71,
    holds_against_short_hand=-8.63,
    size=-4.92,
    single=2.45,
    lowness=-7.15,
    low_against_short_hand=-3.75,
    chop_points=-3.79,
    passes=3.04,
    passes_to_short_hand=-10.87,
    passes_against_short_hand=1.23,
    passes_with_others_in=-5.01,
    passes_on_combination=-5.24,
    passes_with_few_cards=6.49,
    risks_freezing=6.34,
)
"""`training` fits these. The facts overlap, so no weight means much by itself."""
