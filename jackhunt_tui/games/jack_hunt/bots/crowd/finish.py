"""How one player, alone at the table, finishes the race from each standing.

A finish is the hand in which the player crosses the target, and then the total after an extra hand. Arrays list the
finishes best first: sooner beats later, and within one hand higher beats lower, just as the rules have it.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jackhunt_tui.games.jack_hunt.rules.moves import (
    COUNTS,
    MAX_GAIN,
    MAX_LOSS,
    RANKS,
    TARGET,
    RacePlace,
    is_forced,
    points,
)
from jackhunt_tui.games.jack_hunt.rules.odds import chances

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

FLOOR = -30
"""A lower total counts as this one."""
_HORIZON = 80
_NEAR_HANDS = 4
"""Further off, finishes in the same hand count as ties: the totals they would end on hardly depend on this move."""
_FINAL_TOTALS = range(TARGET + 2 * MAX_GAIN - 1, TARGET - MAX_LOSS - 1, -1)
_STANDINGS = [RacePlace(total, straights) for total in range(FLOOR, TARGET + MAX_GAIN) for straights in range(COUNTS)]
# Players with the same finish draw lots from 0 to 1. Gauss's two points stand for that whole range, and give each of
# up to four such players exactly their share.
_LOTS = 0.5 + np.array([-0.5, 0.5]) / np.sqrt(3)


class Finishes(NamedTuple):
    """The chances of each way to finish the race. The last axis of both arrays runs over the finishes."""

    chance: Floats
    """Of making just that finish."""
    beaten: Floats
    """The chance of doing worse than a rival who makes it."""


def ranked(chance: Floats) -> Finishes:
    """Takes chances that are listed best first, and settles ties by lot."""
    worse = 1.0 - chance.cumsum(axis=-1)
    return Finishes(
        np.concatenate([chance / len(_LOTS)] * len(_LOTS), axis=-1),
        np.concatenate([worse + lot * chance for lot in _LOTS], axis=-1),
    )


def row_of(standing: RacePlace) -> int:
    return max(0, standing.total - FLOOR) * COUNTS + standing.straights


@cache
def race_finishes() -> Finishes:
    """A row for each standing, for a player who hunts whenever that is the fastest way to the target."""
    racing = _STANDINGS[: row_of(RacePlace(TARGET, 0))]
    card_chances = np.array([list(chances(center).values()) for center in RANKS], dtype=float) / len(RANKS)
    next_rows = _fastest_play(racing, card_chances)

    crossing = np.zeros((len(_STANDINGS), len(_FINAL_TOTALS)))
    for row, (total, straights) in enumerate(_STANDINGS[len(racing) :], len(racing)):
        for center, card in np.ndindex(card_chances.shape):
            final = total + points(RANKS[card], is_forced(straights), RANKS[center])
            crossing[row, _FINAL_TOTALS.index(final)] += card_chances[center, card]

    by_hand = []
    for hand in range(_HORIZON):
        if hand == _NEAR_HANDS:
            crossing = crossing.sum(axis=1, keepdims=True)
        by_hand.append(crossing)
        crossing = np.zeros_like(crossing)
        crossing[: len(racing)] = np.einsum("sckf,ck->sf", by_hand[-1][next_rows], card_chances)
    return ranked(np.concatenate(by_hand, axis=1))


def _fastest_play(racing: list[RacePlace], card_chances: Floats) -> Indices:
    """The row that each standing, center card and corner card lead to, with the face that needs the fewest hands."""
    straight, hunt = (_next_rows(racing, reversed) for reversed in (False, True))
    hands_needed = np.zeros(len(_STANDINGS))
    for _ in range(_HORIZON):
        if_straight, if_hunt = ((hands_needed[rows] * card_chances).sum(axis=2) for rows in (straight, hunt))
        hands_needed[: len(racing)] = 1 + np.minimum(if_straight, if_hunt).sum(axis=1)
    return np.where((if_hunt < if_straight)[:, :, None], hunt, straight)


def _next_rows(racing: list[RacePlace], reversed: bool) -> Indices:
    rows = []
    for standing in racing:
        face = reversed or is_forced(standing.straights)
        rows.append([[row_of(standing.after(points(card, face, center), face)) for card in RANKS] for center in RANKS])
    return np.array(rows)
