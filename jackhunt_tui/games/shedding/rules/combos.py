"""Combinations: what a set of cards is, and what it beats."""

from functools import lru_cache
from typing import Literal, NamedTuple

from jackhunt_tui.games.shedding.rules.cards import SPADES, TWOS, rank_counts, top_card
from jackhunt_tui.games.shedding.rules.view import PlayRules


class Shape(NamedTuple):
    """The kind and size of a combination: `width` cards from each of `length` ranks in a row."""

    width: int
    length: int

    @property
    def is_run(self) -> bool:
        return self.width == 1 and self.length > 1

    @property
    def is_double_run(self) -> bool:
        return self.width == 2 and self.length > 1


SINGLE, PAIR, TRIPLE, FOUR = (Shape(width, 1) for width in (1, 2, 3, 4))
SHORTEST_RUN = 3
RUNS = [Shape(1, length) for length in range(SHORTEST_RUN, 14)]
DOUBLE_RUNS = [Shape(2, length) for length in range(SHORTEST_RUN, 7)]
ALL_SHAPES = (SINGLE, PAIR, TRIPLE, FOUR, *RUNS, *DOUBLE_RUNS)
_BY_RANK_COUNTS = {shape.width * (SPADES & (1 << 4 * shape.length) - 1): shape for shape in ALL_SHAPES}

LADDER = {Shape(2, 3): 1, FOUR: 2, Shape(2, 4): 3, Shape(2, 5): 4, Shape(2, 6): 5}
"""The shapes that can beat another shape, each with its step on the southern ladder."""
_STEP_TO_BEAT_TWOS = {SINGLE: 1, PAIR: 2, TRIPLE: 4}


@lru_cache(maxsize=4096)
def shape_of(cards: int) -> Shape | None:
    """The shape of some cards, whether or not the house allows a two in it."""
    return _BY_RANK_COUNTS.get(rank_counts(cards) >> ((cards & -cards).bit_length() - 1 & ~3)) if cards else None


def may_hold_twos(shape: Shape, rules: PlayRules) -> bool:
    return shape.length == 1 or (rules.twos_in_runs and (shape.width == 1 or rules.bombs == "classic"))


def combination(cards: int, rules: PlayRules) -> Shape | None:
    """The shape of some cards, if they may be played together."""
    shape = shape_of(cards)
    return None if shape is None or (cards & TWOS and not may_hold_twos(shape, rules)) else shape


def effect_of(shape: Shape | None, rules: PlayRules) -> Literal["", "chop", "bomb"]:
    """What a shape does to the pile: a bomb clears it at once, and a chop stays on it."""
    if shape not in LADDER:
        return ""
    return "bomb" if rules.bombs == "classic" or (rules.bombs == "chops" and shape == FOUR) else "chop"


def is_suited(cards: int) -> bool:
    """Whether a run is in one suit and has no two."""
    return not cards & TWOS and not cards & ~(SPADES << top_card(cards) % 4)


def may_call(cards: int, pile: int, rules: PlayRules) -> bool:
    """Whether a play that beats the pile may also call."""
    if not (rules.suited_runs and pile and cards):
        return False
    shape = shape_of(cards)
    return shape is not None and shape.is_run and is_suited(cards) and not is_suited(pile)


def overrules(shape: Shape, pile: int, rules: PlayRules) -> bool:
    """Whether any play of this shape beats a pile of another shape."""
    effect = effect_of(shape, rules)
    if effect != "chop":
        return effect == "bomb"
    under = shape_of(pile)
    if under in _STEP_TO_BEAT_TWOS and pile & TWOS:
        return rules.bombs == "chops" or LADDER[shape] >= _STEP_TO_BEAT_TWOS[under]
    return rules.bombs == "southern" and under in LADDER and LADDER[shape] > LADDER[under]
