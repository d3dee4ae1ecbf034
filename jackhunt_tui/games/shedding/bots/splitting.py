"""Splits a hand into plays, and says how much of a burden they are.

Every play takes a turn to shed, and one that nobody beats wins a turn back. So a play's burden runs from 1, for a low
single, to below 0, for a two or a bomb, and the best split is the one with the least in all.
"""

from functools import lru_cache

from jackhunt_tui.games.shedding.rules.cards import RANKS, SPADES, lowest_card, rank_counts
from jackhunt_tui.games.shedding.rules.combos import LADDER, SHORTEST_RUN, SINGLE, Shape, effect_of, may_hold_twos
from jackhunt_tui.games.shedding.rules.plays import leads, plays_from
from jackhunt_tui.games.shedding.rules.view import PlayRules

_TOP_RANK = len(RANKS) - 1
_WORTH_OF_A_LEAD = 1.8
_STEEPNESS = {Shape(1, 1): 8.0, Shape(2, 1): 4.0, Shape(3, 1): 1.5, Shape(1, 3): 4.0, Shape(1, 4): 2.5}
"""The commoner a shape, the higher it must be to hold the pile."""
_STEEPNESS_OF_LONG_RUNS = 2.5


def power(shape: Shape, top_rank: int, rules: PlayRules) -> float:
    """A rough chance that nobody beats a play."""
    if shape in LADDER:
        return 1.0 if effect_of(shape, rules) == "bomb" else 0.85
    return float(((top_rank + 1) / len(RANKS)) ** _STEEPNESS.get(shape, _STEEPNESS_OF_LONG_RUNS))


def play_burden(shape: Shape, top_rank: int, rules: PlayRules) -> float:
    return 1 - _WORTH_OF_A_LEAD * power(shape, top_rank, rules)


def burden(hand: int, rules: PlayRules) -> float:
    return _best_split(rank_counts(hand), rules)[0]


def split(hand: int, rules: PlayRules) -> list[int]:
    """The plays of the best split, from the lowest rank up. Each takes the lowest suits left."""
    plays = []
    while hand:
        shape = _best_split(rank_counts(hand), rules)[1]
        plays.append(min(plays_from(hand, shape, 1 << (lowest_card(hand) & ~3))))
        hand ^= plays[-1]
    return plays


@lru_cache(maxsize=4096)
def _best_split(counts: int, rules: PlayRules) -> tuple[float, Shape]:
    """The best split's burden, and the shape of its first play, which must take the lowest rank."""
    if not counts:
        return 0.0, SINGLE
    rank = lowest_card(counts) // 4
    best = float("inf"), SINGLE
    for width in range(1, (counts >> 4 * rank & 15) + 1):
        for top in range(rank, _TOP_RANK + 1 if width <= 2 else rank + 1):
            shape = Shape(width, top - rank + 1)
            if counts >> 4 * top & 15 < width or (top == _TOP_RANK and not may_hold_twos(shape, rules)):
                break
            if not 1 < shape.length < SHORTEST_RUN:
                taken = width * (SPADES & (1 << 4 * shape.length) - 1) << 4 * rank
                best = min(best, (play_burden(shape, top, rules) + _best_split(counts - taken, rules)[0], shape))
    return best


def fewest_plays(hand: int, rules: PlayRules) -> int:
    """The fewest plays in which a hand can be shed."""
    return _fewest(rank_counts(hand), rules)[0]


def fewest_singles(hand: int, rules: PlayRules) -> int:
    """The fewest singles with which a hand can be shed."""
    return _fewest(rank_counts(hand), rules)[1]


@lru_cache(maxsize=4096)
def _fewest(counts: int, rules: PlayRules) -> tuple[int, int]:
    if not counts:
        return 0, 0
    hand = sum((1 << (counts >> shift & 15)) - 1 << shift for shift in range(0, 4 * len(RANKS), 4))
    firsts = {rank_counts(play): play.bit_count() == 1 for play in leads(hand, rules, hand & -hand)}
    rests = [(_fewest(counts - taken, rules), is_single) for taken, is_single in firsts.items()]
    return 1 + min(plays for (plays, _), _ in rests), min(singles + is_single for (_, singles), is_single in rests)
