"""What cards are worth when they are chopped, left over or played last, and which hands win as they are dealt."""

from collections.abc import Sequence
from functools import lru_cache

from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS, each_card, rank_counts, ranks_holding
from jackhunt_tui.games.shedding.rules.combos import SHORTEST_RUN
from jackhunt_tui.games.tien_len.rules.stakes import InstantKind, Stakes

RED = 12 * SPADES
SPADE_THREE = 1

_THREES = 15
_THREE_TO_ACE = SPADES & ~TWOS


def valued_parts(cards: int) -> list[int]:
    """The parts of a play or a hand that have a price: twos, fours, then stretches of pairs."""
    counts = rank_counts(cards & ~TWOS)
    fours = ranks_holding(counts, 4)
    parts = [*(1 << card for card in each_card(cards & TWOS)), *(15 << first for first in each_card(fours))]
    pairs = ranks_holding(counts, 2) ^ fours
    for first in each_card(pairs & ~(pairs << 4)):
        stretch = length = 0
        while pairs >> (shift := first + 4 * length) & 1:
            stretch |= sum(1 << card for card in each_card(cards & 15 << shift)[:2])
            length += 1
        if length >= SHORTEST_RUN:
            parts.append(stretch)
    return parts


@lru_cache(maxsize=4096)
def worth(cards: int, stakes: Stakes) -> int:
    return sum(_price(part, stakes) for part in valued_parts(cards))


def _price(part: int, stakes: Stakes) -> int:
    if part & TWOS:
        return stakes.red_two if part & RED else stakes.black_two
    return stakes.four_of_a_kind if part.bit_count() == 4 else stakes.pairs_worth(part.bit_count() // 2)


def chain_worth(plays: Sequence[int], stakes: Stakes) -> int:
    """The price of the last chop on a pile, from the plays that are paid for with it."""
    if stakes.chain == "double":
        return worth(plays[0], stakes) << len(plays) - 1
    return sum(worth(play, stakes) for play in plays)


def ending_worth(cards: int, is_first: bool, stakes: Stakes) -> int:
    """What each other seat pays whoever goes out with this play. It is below zero if they are paid."""
    if cards & TWOS and stakes.last_two_pays:
        return -worth(cards, stakes)
    return stakes.spade_three_pays if cards == SPADE_THREE and is_first else 0


def instant_kind(hand: int, lowest_card_opens: bool, stakes: Stakes) -> InstantKind | None:
    """The best way in which a hand of 13 wins at once."""
    counts = rank_counts(hand)
    pairs = ranks_holding(counts, 2)
    low_pairs, triples = pairs & ~TWOS, ranks_holding(counts, 3) & ~TWOS
    holds = {
        "dragon": ranks_holding(counts, 1) & _THREE_TO_ACE == _THREE_TO_ACE,
        "twos": hand & TWOS == TWOS,
        "color": not hand & RED or not hand & (DECK ^ RED),
        "five pairs": low_pairs & low_pairs >> 4 & low_pairs >> 8 & low_pairs >> 12 & low_pairs >> 16 != 0,
        "six pairs": pairs.bit_count() + ranks_holding(counts, 4).bit_count() >= 6,
        "threes": lowest_card_opens and hand & _THREES == _THREES,
        "three triples": triples & triples >> 4 & triples >> 8 != 0,
        "two bombs": stakes.win_two_bombs and len(valued_parts(hand & ~TWOS)) >= 2,
    }
    return next((kind for kind in stakes.instant_kinds if holds[kind]), None)
