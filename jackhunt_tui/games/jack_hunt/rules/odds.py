"""What the center card tells about the corners."""

from fractions import Fraction
from functools import cache

from jackhunt_tui.games.jack_hunt.rules.moves import COPIES, DECK, RANKS, points
from jackhunt_tui.games.jack_hunt.rules.view import Card

UNSEEN = len(DECK) - 1
"""All the cards but the one in the center."""


def copies_left(center: Card) -> dict[Card, int]:
    """How many of each card are unseen."""
    return {card: COPIES - (card == center) for card in RANKS}


def chances(center: Card) -> dict[Card, Fraction]:
    """The chance of each card under any one corner."""
    return {card: Fraction(copies, UNSEEN) for card, copies in copies_left(center).items()}


def expected_points(center: Card, reversed: bool) -> Fraction:
    """The mean score of a pawn with this face."""
    total = sum(copies * points(card, reversed, center) for card, copies in copies_left(center).items())
    return Fraction(total, UNSEEN)


@cache
def pair_chances(center: Card, shared: bool) -> dict[tuple[Card, Card], float]:
    """The chance of each pair of cards under two pawns, on one corner or on two."""
    left = copies_left(center)
    if shared:
        return {(card, card): left[card] / UNSEEN for card in RANKS}
    ways = {(one, other): left[one] * (left[other] - (one == other)) for one in RANKS for other in RANKS}
    return {pair: count / (UNSEEN * (UNSEEN - 1)) for pair, count in ways.items() if count}
