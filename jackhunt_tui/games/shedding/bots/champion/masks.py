"""Bit tricks on whole arrays of card masks. As in `cards`, a set of ranks is written as its spades."""

import numpy as np
from numpy.typing import NDArray

from jackhunt_tui.games.shedding.rules.cards import SPADES

Masks = NDArray[np.int64]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.float64]

_HEARTS = 8 * SPADES
_NOT_HEARTS = 7 * SPADES
_SCRAMBLE = 0x5851F42D4C957F2D


def lowest(cards: Masks) -> Masks:
    return cards & -cards


def highest(cards: Masks) -> Masks:
    """The highest card of each mask. A mask is exact as a float, which without its fraction is that bit."""
    return (cards.astype(np.float64).view(np.int64) & -(1 << 52)).view(np.float64).astype(np.int64)


def above(cards: Masks) -> Masks:
    return -2 * highest(cards)


def ranks_of(cards: Masks) -> Masks:
    return ((cards & _NOT_HEARTS) + _NOT_HEARTS | cards) >> 3 & SPADES


def spares(cards: Masks, ranks: Masks | int = SPADES) -> Masks:
    """All but the lowest card of each of these ranks."""
    return cards & (cards | _HEARTS) - ranks


def count(cards: Masks) -> Masks:
    return np.bitwise_count(cards).astype(np.int64)


def stretch(ranks: Masks, start: Masks) -> Masks:
    """Every card of the ranks that follow `start` with no gap: the addition carries through just those."""
    filled = 15 * ranks
    return filled & ~(filled + start)


def in_threes(ranks: Masks) -> Masks:
    """Every card of the ranks that are part of three or more in a row."""
    starts = ranks & ranks >> 4 & ranks >> 8
    return 15 * (starts | starts << 4 | starts << 8)


def fingerprints(*facts: Masks | Flags) -> Masks:
    """A number for each lane. Two lanes have the same if they agree in all the facts, and else all but never."""
    mixed = np.zeros(len(facts[0]), dtype=np.int64)
    for fact in facts:
        mixed = (mixed ^ mixed >> 29 ^ fact) * _SCRAMBLE
    return mixed


def alike(keys: Masks) -> tuple[Masks, Masks]:
    """Groups equal keys. Gives the place of one key of each group, and each key's group."""
    distinct, groups = np.unique(keys, return_inverse=True)  # `return_index` would take a far slower sort
    ones = np.empty_like(distinct)
    ones[groups] = np.arange(len(keys))
    return ones, groups


def either(first: Masks, otherwise: Masks) -> Masks:
    return np.where(first != 0, first, otherwise)


def lower_of(one: Masks, other: Masks) -> Masks:
    """The lower play, where 0 is no play."""
    return either(np.minimum(one, other), one | other)
