"""What cards are worth when they are chopped or left over, and which hands win as they are dealt."""

from collections.abc import Sequence
from functools import lru_cache

from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS, each_card, rank_counts, ranks_holding
from jackhunt_tui.games.tien_len.rules.view import InstantKind, InstantWin

RED = 12 * SPADES
FOUR_WORTH = 4
PAIRS_WORTH = {3: 3, 4: 5, 5: 6, 6: 7}
"""By the number of pairs in a row."""

_THREES = 15
_THREE_TO_ACE = SPADES & ~TWOS
_BEST_FIRST: tuple[InstantKind, ...] = ("dragon", "twos", "color", "five pairs", "six pairs", "threes")


def valued_parts(cards: int) -> dict[int, int]:
    """The parts of a play or a hand that have a worth, each with it: twos, fours, then stretches of pairs."""
    parts = {1 << card: 2 if 1 << card & RED else 1 for card in each_card(cards & TWOS)}
    counts = rank_counts(cards & ~TWOS)
    fours = ranks_holding(counts, 4)
    parts |= {15 << first: FOUR_WORTH for first in each_card(fours)}
    pairs = ranks_holding(counts, 2) ^ fours
    for first in each_card(pairs & ~(pairs << 4)):
        stretch = length = 0
        while pairs >> (shift := first + 4 * length) & 1:
            stretch |= sum(1 << card for card in each_card(cards & 15 << shift)[:2])
            length += 1
        if length in PAIRS_WORTH:
            parts[stretch] = PAIRS_WORTH[length]
    return parts


@lru_cache(maxsize=4096)
def worth(cards: int) -> int:
    return sum(valued_parts(cards).values())


def instant_kind(hand: int, lowest_card_opens: bool) -> InstantKind | None:
    """The best way in which a hand of 13 wins at once."""
    counts = rank_counts(hand)
    pairs = ranks_holding(counts, 2)
    low_pairs = pairs & ~TWOS
    holds = {
        "dragon": ranks_holding(counts, 1) & _THREE_TO_ACE == _THREE_TO_ACE,
        "twos": hand & TWOS == TWOS,
        "color": not hand & RED or not hand & (DECK ^ RED),
        "five pairs": low_pairs & low_pairs >> 4 & low_pairs >> 8 & low_pairs >> 12 & low_pairs >> 16 != 0,
        "six pairs": pairs.bit_count() + ranks_holding(counts, 4).bit_count() >= 6,
        "threes": lowest_card_opens and hand & _THREES == _THREES,
    }
    return next((kind for kind in _BEST_FIRST if holds[kind]), None)


def instant_win(hands: Sequence[int], lowest_card_opens: bool) -> InstantWin | None:
    """The hand that wins a deal at once. Between two of a sort, that with the higher top card does."""
    wins = [
        InstantWin(seat, kind, hand)
        for seat, hand in enumerate(hands)
        if (kind := instant_kind(hand, lowest_card_opens))
    ]
    return min(wins, key=lambda win: (_BEST_FIRST.index(win.kind), -win.hand), default=None)
