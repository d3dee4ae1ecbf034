"""The plays that thousands of seats may choose from: one for each shape and top rank, in the lowest suits."""

from functools import cache
from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion import cheapest
from jackhunt_tui.games.shedding.bots.champion.masks import Flags, Masks, above, count, highest, ranks_of, spares
from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS
from jackhunt_tui.games.shedding.rules.combos import ALL_SHAPES, LADDER, Shape, may_hold_twos, overrules
from jackhunt_tui.games.shedding.rules.view import PlayRules

SHAPES = (Shape(0, 0), *ALL_SHAPES)
"""An array names a shape by its place here. The first is that of no cards."""
NOTHING, SINGLE, PAIR, TRIPLE = range(4)
WIDTH, LENGTH = np.array(SHAPES).T
IS_RUN: Flags = np.array([shape.is_run for shape in SHAPES])
IS_LADDER: Flags = np.array([shape in LADDER for shape in SHAPES])
_BY_CARDS_AND_RANKS = np.zeros((14, 14), dtype=np.int64)
_BY_CARDS_AND_RANKS[WIDTH * LENGTH, LENGTH] = range(len(SHAPES))


class Offers(NamedTuple):
    """Plays for many seats, in no order. A play of no cards is a pass."""

    lane: Masks
    cards: Masks

    def only(self, kept: Flags | Masks) -> "Offers":
        return Offers(self.lane[kept], self.cards[kept])


def shapes_of(plays: Masks) -> Masks:
    shapes: Masks = _BY_CARDS_AND_RANKS[np.bitwise_count(plays), np.bitwise_count(ranks_of(plays))]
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


def plays_for(hand: Masks, pile: Masks, called: Flags, rules: PlayRules) -> Offers:
    """Every offer but the pass. A seat's highest single is always among them, and so is its lowest suited answer."""
    under = shapes_of(pile)
    following = np.flatnonzero((pile != 0) & ~called & (hand > pile))
    open_shapes = _shapes_open(rules)[under, (pile & ~TWOS == 0).astype(np.intp)]
    free = np.flatnonzero((pile == 0) | (cheapest.ladder_cards(hand, rules) != 0))
    at, shapes = np.nonzero(open_shapes[free] & (count(hand[free])[:, None] >= WIDTH * LENGTH))
    floors = np.concatenate([above(pile[following]), np.full(len(at), DECK)])
    lane, shapes = np.concatenate([following, free[at]]), np.concatenate([under[following], shapes])
    high = tops(hand[lane], shapes, rules) & floors
    found = np.flatnonzero(high)
    lane, shapes, high = lane[found], shapes[found], high[found]
    high = high ^ spares(high) | highest(high) * (shapes == SINGLE)
    bits = np.flatnonzero(np.unpackbits(high.astype("<i8").view(np.uint8), bitorder="little").view(np.bool_))
    lane, shapes = lane[bits >> 6], shapes[bits >> 6]
    offers = Offers(lane, _topped_by(1 << (bits & 63), hand[lane], shapes))
    return _with_suited(offers, hand, pile, IS_RUN[under], rules) if rules.suited_runs else offers


def _with_suited(offers: Offers, hand: Masks, pile: Masks, on_a_run: Flags, rules: PlayRules) -> Offers:
    suited = np.zeros_like(hand)
    suited[on_a_run] = cheapest.suited_answer(hand[on_a_run], pile[on_a_run], rules)
    others, lanes = offers.only(offers.cards != suited[offers.lane]), np.flatnonzero(suited)
    return Offers(np.concatenate([others.lane, lanes]), np.concatenate([others.cards, suited[lanes]]))


def _topped_by(top: Masks, hand: Masks, shapes: Masks) -> Masks:
    deep, top_rank = _deep(hand, shapes), ranks_of(top)
    body = top_rank - (top_rank >> 4 * (LENGTH[shapes] - 1))
    plays: Masks = top | (hand ^ deep) & 15 * top_rank | (hand ^ spares(deep)) & body
    return plays


def _deep(cards: Masks, shapes: Masks) -> Masks:
    """The cards that have enough lower ones of their rank to fill the shape's width."""
    width = WIDTH[shapes]
    for peeled in range(1, width.max(initial=0)):
        cards = np.where(width > peeled, spares(cards), cards)
    return cards


@cache
def _usable(rules: PlayRules) -> Masks:
    return np.array([DECK if may_hold_twos(shape, rules) else DECK & ~TWOS for shape in SHAPES])


@cache
def _shapes_open(rules: PlayRules) -> Flags:
    """The shapes that may be played at any height, by the pile's shape and by whether it is all twos."""
    table = np.zeros((len(SHAPES), 2, len(SHAPES)), dtype=np.bool_)
    table[NOTHING, :, 1:] = True
    for under, (width, length) in enumerate(SHAPES[1:], 1):
        pile = ((1 << width) - 1) * (SPADES & (1 << 4 * length) - 1)
        for twos, cards in enumerate((pile, pile << 48 if length == 1 else pile)):
            table[under, twos] = [other != SHAPES[under] and overrules(other, cards, rules) for other in SHAPES]
    return table
