"""What a seat can work out about the cards that it cannot see."""

from jackhunt_tui.games.shedding.rules.cards import DECK
from jackhunt_tui.games.shedding.rules.combos import LADDER, Shape, overrules, shape_of
from jackhunt_tui.games.shedding.rules.plays import starts_of
from jackhunt_tui.games.shedding.rules.view import SheddingView


def unseen(view: SheddingView) -> int:
    """The cards not held, played or shown. With fewer than four players, some of them were never dealt."""
    seen = view.hand
    for turn in view.turns:
        seen |= turn.cards
    for hand in view.shown:
        seen |= hand
    return DECK & ~seen


def rivals(view: SheddingView) -> list[int]:
    """The other seats still playing, in the order in which they play after the seat to move."""
    seat, players = view.to_move or 0, len(view.counts)
    return [other for step in range(1, players) if view.is_playing(other := (seat + step) % players)]


def could_be_beaten(cards: int, hidden: int, most_cards: int, view: SheddingView) -> bool:
    """Whether a hand of `most_cards`, drawn from the hidden cards, might beat a play. A call is not counted on."""
    shape = shape_of(cards)
    assert shape is not None
    if overrules(shape, 1, view.rules):  # Only a bomb beats the lowest card by shape, and nothing answers a bomb.
        return False

    def starts(other: Shape) -> int:
        return starts_of(hidden, other, view.rules) if other.width * other.length <= most_cards else 0

    top_ranks = starts(shape) << 4 * (shape.length - 1)
    if (hidden & 15 * top_ranks) >> cards.bit_length():
        return True
    return any(other != shape and overrules(other, cards, view.rules) and starts(other) for other in LADDER)
