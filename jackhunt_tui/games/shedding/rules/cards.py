"""Cards as bits. Card `4 * rank + suit` is that bit of a mask, so each rank is one hex digit."""

import re

from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import phrase

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUIT_GLYPHS = "♠♣♦♥"
SUIT_LETTERS = "SCDH"
HAND_SIZE = 13

DECK = (1 << 52) - 1
SPADES = DECK // 15
"""The lowest bit of each rank. A set of ranks is written as its spades."""
TWOS = 15 << 48

LABELS = tuple(rank + suit for rank in RANKS for suit in SUIT_GLYPHS)
CODES = tuple(rank + suit for rank in RANKS for suit in SUIT_LETTERS)
CARD_BY_CODE = {code: 1 << card for card, code in enumerate(CODES)}

_AS_CODE = str.maketrans(SUIT_GLYPHS + "♤♧♢♡,", SUIT_LETTERS * 2 + " ", "\ufe0e\ufe0f")
_WORD = re.compile(r"(?:10|[2-9TJQKA]) ?[SCDH]|\S+")


def each_card(mask: int) -> list[int]:
    """The cards of a mask as bit indexes, low to high."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cards


def lowest_card(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def top_card(mask: int) -> int:
    return mask.bit_length() - 1


def label(mask: int) -> str:
    return " ".join(LABELS[card] for card in each_card(mask))


def codes(mask: int) -> list[str]:
    """Cards as a record writes them."""
    return [CODES[card] for card in each_card(mask)]


def rank_counts(mask: int) -> int:
    """How many cards of each rank there are, one hex digit a rank."""
    halves = mask - (mask >> 1 & 5 * SPADES)
    return (halves & 3 * SPADES) + (halves >> 2 & 3 * SPADES)


def ranks_holding(counts: int, at_least: int) -> int:
    """The ranks whose digit in `rank_counts` is `at_least` or more: the addition carries just those to bit 3."""
    return counts + (8 - at_least) * SPADES >> 3 & SPADES


def read_cards(text: str) -> int:
    """Cards as someone typed them. Raises `ValueError` with the reason."""
    mask = 0
    for word in _WORD.findall(" ".join(text.upper().translate(_AS_CODE).split())):
        card = CARD_BY_CODE.get(word.replace(" ", "").replace("T", "10"))
        if card is None:
            raise ValueError(phrase("{text} is not a card", text=quoted(word)))
        if mask & card:
            raise ValueError(phrase("{card} is there twice", card=label(card)))
        mask |= card
    return mask
