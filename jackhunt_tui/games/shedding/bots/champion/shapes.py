"""The shapes of plays, on whole arrays of card masks."""

from functools import cache

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Flags, Masks, count, highest, ranks_of, spares
from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS
from jackhunt_tui.games.shedding.rules.combos import ALL_SHAPES, LADDER, Shape, may_hold_twos, overrules
from jackhunt_tui.games.shedding.rules.view import PlayRules

SHAPES = (Shape(0, 0), *ALL_SHAPES)
"""An array names a shape by its place here. The first is that of no cards."""
NOTHING, SINGLE, PAIR, TRIPLE = range(4)
WIDTH, LENGTH = np.array(SHAPES).T.copy()
SIZE = WIDTH * LENGTH
IS_RUN: Flags = np.array([shape.is_run for shape in SHAPES])
IS_LADDER: Flags = np.array([shape in LADDER for shape in SHAPES])
_BY_CARDS_AND_RANKS = np.zeros(14 * 14, dtype=np.int64)
_BY_CARDS_AND_RANKS[14 * SIZE + LENGTH] = range(len(SHAPES))


def shapes_of(plays: Masks) -> Masks:
    shapes: Masks = _BY_CARDS_AND_RANKS.take(14 * np.bitwise_count(plays) + np.bitwise_count(ranks_of(plays)))
    return shapes


def is_suited_run(plays: Masks) -> Flags:
    one_suit: Flags = plays & ~(SPADES << count(highest(plays | 1) - 1) % 4 & ~TWOS) == 0
    return one_suit & (count(plays) > 2)


def tops(cards: Masks, shapes: Masks, rules: PlayRules) -> Masks:
    """Those of the cards that can be the highest of a play of this shape."""
    deep, length = _deep(cards, shapes), LENGTH[shapes]
    ends = ranks_of(deep) & _usable(rules)[shapes]
    covered, longest = 1, length.max(initial=0)
    while covered < longest:
        ends &= ends << 4 * np.minimum(np.maximum(length - covered, 0), covered)
        covered *= 2
    return deep & 15 * ends


def shapes_open(pile: Masks, rules: PlayRules) -> Flags:
    """A row for each pile, with the shapes that may be played on it at any height."""
    is_open: Flags = _shapes_open(rules)[shapes_of(pile), (pile & ~TWOS == 0).astype(np.intp)]
    return is_open


def topped_by(top: Masks, hand: Masks, shapes: Masks) -> Masks:
    """The play of each shape with this highest card, and else the lowest suits. No top gives no play."""
    deep, top_rank = _deep(hand, shapes), ranks_of(top)
    body = top_rank - (top_rank >> 4 * (LENGTH[shapes] - 1))
    plays: Masks = top | (hand ^ deep) & 15 * top_rank | (hand ^ spares(deep)) & body
    return plays


def _deep(cards: Masks, shapes: Masks) -> Masks:
    """The cards that have enough lower ones of their rank to fill the shape's width."""
    width = WIDTH[shapes]
    for peeled in range(1, width.max(initial=0)):
        cards = spares(cards, SPADES * (width > peeled))
    return cards


@cache
def _usable(rules: PlayRules) -> Masks:
    return np.array([DECK if may_hold_twos(shape, rules) else DECK & ~TWOS for shape in SHAPES])


@cache
def _shapes_open(rules: PlayRules) -> Flags:
    """By the pile's shape and by whether it is all twos."""
    table = np.zeros((len(SHAPES), 2, len(SHAPES)), dtype=np.bool_)
    table[NOTHING, :, 1:] = True
    for under, (width, length) in enumerate(SHAPES[1:], 1):
        pile = ((1 << width) - 1) * (SPADES & (1 << 4 * length) - 1)
        for twos, cards in enumerate((pile, pile << 48 if length == 1 else pile)):
            table[under, twos] = [other != SHAPES[under] and overrules(other, cards, rules) for other in SHAPES]
    return table
