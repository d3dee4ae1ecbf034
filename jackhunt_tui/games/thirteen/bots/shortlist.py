"""The few moves that are worth a search."""

from jackhunt_tui.games.thirteen.bots.normal import move_costs
from jackhunt_tui.games.thirteen.cards import SPADES, top_card
from jackhunt_tui.games.thirteen.combos import is_suited, may_call
from jackhunt_tui.games.thirteen.plays import Option, legal_plays
from jackhunt_tui.games.thirteen.view import ThirteenView

_LENGTH = 8


def shortlist(view: ThirteenView) -> dict[Option, float]:
    """The plays that cost `normal` the least, and any pass, each with that cost."""
    costs = move_costs(view, (play for play in legal_plays(view) if _is_thrifty(view, play)))
    moves = {}
    for cards in sorted(costs, key=lambda cards: (cards != 0, costs[cards]))[:_LENGTH]:
        if may_call(cards, view.pile, view.rules):
            moves[cards, True] = costs[cards]
        moves[cards, False] = costs[cards]
    return moves


def _is_thrifty(view: ThirteenView, cards: int) -> bool:
    """Whether a play spends the lowest suits that it can, below its top card, or has a reason not to."""
    body = cards ^ 1 << top_card(cards)
    lower_suits = body >> 1 & 7 * SPADES | body >> 2 & 3 * SPADES | body >> 3 & SPADES
    return not lower_suits & (view.hand ^ cards) or (view.rules.suited_runs and is_suited(cards))
