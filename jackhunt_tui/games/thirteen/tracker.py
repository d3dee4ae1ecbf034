"""What a seat can work out about the cards that it cannot see."""

from jackhunt_tui.games.thirteen.cards import DECK, HAND_SIZE, RANKS, SPADES, TWOS, label, rank_counts, ranks_holding
from jackhunt_tui.games.thirteen.combos import LADDER, Shape, overrules, shape_of
from jackhunt_tui.games.thirteen.plays import starts_of
from jackhunt_tui.games.thirteen.view import ThirteenView
from jackhunt_tui.text import counted, listed

_RANKS_A_LINE = 4


def unseen(view: ThirteenView) -> int:
    """The cards not held, played or shown. With fewer than four players, some of them were never dealt."""
    seen = view.hand
    for turn in view.turns:
        seen |= turn.cards
    for hand in view.shown:
        seen |= hand
    return DECK & ~seen


def rivals(view: ThirteenView) -> list[int]:
    """The other seats, in the order in which they play after the seat to move."""
    seat, players = view.to_move or 0, len(view.counts)
    return [(seat + step) % players for step in range(1, players)]


def could_be_beaten(cards: int, hidden: int, most_cards: int, view: ThirteenView) -> bool:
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


def odds(view: ThirteenView) -> list[str]:
    if not view.deals:
        return ["No cards are dealt yet."]
    hidden = unseen(view)
    if not hidden:
        return ["Every card has been seen."]
    lines = [unseen_count(view)]
    ranks = [cards for rank in range(len(RANKS)) if (cards := hidden & 15 << 4 * rank)]
    for first in range(0, len(ranks), _RANKS_A_LINE):
        lines.append("  ".join(label(cards) for cards in ranks[first : first + _RANKS_A_LINE]))
    return [*lines, *outlook(view)]


def unseen_count(view: ThirteenView) -> str:
    undealt = DECK.bit_count() - HAND_SIZE * len(view.counts)
    aside = f", {undealt} of them not dealt" if undealt else ""
    return f"{counted(unseen(view).bit_count(), 'card')} not yet seen{aside}:"


def outlook(view: ThirteenView) -> list[str]:
    hidden = unseen(view)
    whole = ranks_holding(rank_counts(hidden), 4)
    fours = [name for rank, name in enumerate(RANKS) if whole & SPADES & 1 << 4 * rank]
    return [f"Twos not yet seen: {label(hidden & TWOS) or 'none'}.", f"Fours possible: {listed(fours) or 'none'}."]
