"""The plays that thousands of seats may choose from: one for each shape and top rank, in the lowest suits."""

from typing import NamedTuple

import numpy as np

from jackhunt_tui.games.shedding.bots.champion import cheapest
from jackhunt_tui.games.shedding.bots.champion.masks import Flags, Masks, above, count, highest, spares
from jackhunt_tui.games.shedding.bots.champion.shapes import (
    IS_RUN,
    SHAPES,
    SINGLE,
    SIZE,
    shapes_of,
    shapes_open,
    topped_by,
    tops,
)
from jackhunt_tui.games.shedding.rules.cards import DECK
from jackhunt_tui.games.shedding.rules.view import PlayRules


class Offers(NamedTuple):
    """Plays for many seats, in no order. A play of no cards is a pass."""

    lane: Masks
    cards: Masks

    def only(self, kept: Flags | Masks) -> "Offers":
        return Offers(self.lane[kept], self.cards[kept])


def plays_for(hand: Masks, pile: Masks, called: Flags, rules: PlayRules) -> Offers:
    """Every offer but the pass. A seat's highest single is always among them, and so is its lowest suited answer."""
    under = shapes_of(pile)
    following = np.flatnonzero((pile != 0) & ~called & (hand > pile))
    free = np.flatnonzero((pile == 0) | (cheapest.ladder_cards(hand, rules) != 0))
    open_shapes = shapes_open(pile[free], rules)
    at, shapes = np.divmod(np.flatnonzero(open_shapes & (count(hand[free])[:, None] >= SIZE)), len(SHAPES))
    floors = np.concatenate([above(pile[following]), np.full(len(at), DECK)])
    lane, shapes = np.concatenate([following, free[at]]), np.concatenate([under[following], shapes])
    high = tops(hand[lane], shapes, rules) & floors
    found = np.flatnonzero(high)
    lane, shapes, high = lane[found], shapes[found], high[found]
    high = high ^ spares(high) | highest(high) * (shapes == SINGLE)
    bits = np.flatnonzero(np.unpackbits(high.astype("<i8").view(np.uint8), bitorder="little").view(np.bool_))
    lane, shapes = lane[bits >> 6], shapes[bits >> 6]
    offers = Offers(lane, topped_by(1 << (bits & 63), hand[lane], shapes))
    return _with_suited(offers, hand, pile, IS_RUN[under], rules) if rules.suited_runs else offers


def _with_suited(offers: Offers, hand: Masks, pile: Masks, on_a_run: Flags, rules: PlayRules) -> Offers:
    suited = np.zeros_like(hand)
    suited[on_a_run] = cheapest.suited_answer(hand[on_a_run], pile[on_a_run], rules)
    others, lanes = offers.only(offers.cards != suited[offers.lane]), np.flatnonzero(suited)
    return Offers(np.concatenate([others.lane, lanes]), np.concatenate([others.cards, suited[lanes]]))
