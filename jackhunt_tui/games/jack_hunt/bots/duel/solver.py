"""Value iteration for two players.

A standing is a total and a count of straight plays running. `values[mine, theirs]` is my chance to win before a deal.
"""

from collections.abc import Callable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from jackhunt_tui.games.jack_hunt.rules.moves import COUNTS, MAX_GAIN, MAX_LOSS, MAX_STRAIGHTS, RANKS, TARGET, points
from jackhunt_tui.games.jack_hunt.rules.odds import pair_chances

Values = NDArray[np.float64]
"""Indexed by my total, my count, their total, their count."""

_TOLERANCE = 1e-11


def solve(floor: int) -> tuple[Values, Values]:
    """Solves the race from `floor` up, and the tied extra hand. A total cannot fall below `floor`."""
    tie = _fixed_point(sweep_tie, totals=1)
    extra = extra_hands(tie)
    return _fixed_point(lambda race: sweep_race(race, extra), totals=TARGET - floor), tie


def sweep_tie(tie: Values) -> Values:
    return _one_hand_earlier(_after_extra_hand(tie, totals=1))


def _fixed_point(sweep: Callable[[Values], Values], totals: int) -> Values:
    values = np.full((totals, COUNTS, totals, COUNTS), 0.5)
    while True:
        previous, values = values, sweep(values)
        if np.abs(values - previous).max() < _TOLERANCE:
            return values


def extra_hands(tie: Values) -> Values:
    """The chances in an extra hand, for every pair of totals with which both can cross the target."""
    return _one_hand_earlier(_after_extra_hand(tie, totals=MAX_GAIN))


def _after_extra_hand(tie: Values, totals: int) -> Values:
    reach = np.arange(MAX_LOSS + totals + MAX_GAIN)
    lead = reach[:, None, None, None] - reach[None, None, :, None]
    return np.where(lead == 0, tie, lead > 0)


def sweep_race(race: Values, extra: Values) -> Values:
    after = np.pad(race, [(MAX_LOSS, MAX_GAIN), (0, 0)] * 2, mode="edge")
    after[-MAX_GAIN:] = 1.0
    after[:, :, -MAX_GAIN:] = 0.0
    after[-MAX_GAIN:, :, -MAX_GAIN:] = extra
    return _one_hand_earlier(after)


def _one_hand_earlier(after: Values) -> Values:
    """The chances one hand before `after`, whose totals reach `MAX_LOSS` lower and `MAX_GAIN` higher."""
    totals = len(after) - MAX_LOSS - MAX_GAIN
    moving_first = np.zeros((totals, COUNTS, totals, COUNTS))
    for center in RANKS:
        # By my face and theirs: the rival places second, and shares my corner or leaves it as suits them.
        by_faces = {}
        for mine, theirs in product((False, True), repeat=2):
            counted = after[:, _next_counts(mine)][..., _next_counts(theirs)]
            expected = []
            for shared in (False, True):
                value = np.zeros_like(moving_first)
                for (my_card, their_card), chance in pair_chances(center, shared).items():
                    me = MAX_LOSS + points(my_card, mine, center)
                    them = MAX_LOSS + points(their_card, theirs, center)
                    value += chance * counted[me : me + totals, :, them : them + totals]
                expected.append(value)
            by_faces[mine, theirs] = np.minimum(*expected)
        for mine in (False, True):
            by_faces[mine, False][..., MAX_STRAIGHTS] = np.inf  # They may not play straight.
        straight, hunt = (np.minimum(by_faces[mine, False], by_faces[mine, True]) for mine in (False, True))
        straight[:, MAX_STRAIGHTS] = -np.inf  # Nor may I.
        moving_first += np.maximum(straight, hunt) / len(RANKS)
    moving_second = 1.0 - moving_first.transpose(2, 3, 0, 1)
    return (moving_first + moving_second) / 2


def _next_counts(reversed: bool) -> list[int]:
    return [0 if reversed else min(count + 1, MAX_STRAIGHTS) for count in range(COUNTS)]
