"""A strong player: it takes a sure win where there is one, and else the move that wins the most playouts."""

from random import Random

from jackhunt_tui.games.thirteen.bots.endgame import settled_move
from jackhunt_tui.games.thirteen.bots.shortlist import shortlist
from jackhunt_tui.games.thirteen.plays import Option, legal_plays
from jackhunt_tui.games.thirteen.view import ThirteenView

_SAMPLES = 300
_INSTINCT = 0.02
"""The chance to win that one unit of `normal`'s cost outweighs. It settles what the samples cannot."""
_WHIM = 0.002
"""Moves this close are equal, and chance picks among them."""


def hard_move(view: ThirteenView, rng: Random) -> Option:
    from jackhunt_tui.games.thirteen.search.estimate import chances  # Start-up must not pay for numpy.

    if move := settled_move(view, legal_plays(view)):
        return move
    costs = shortlist(view)
    if len(costs) == 1:
        return next(iter(costs))
    wins = chances(view, list(costs), _SAMPLES, rng)
    return max(wins, key=lambda move: wins[move] - _INSTINCT * costs[move] + _WHIM * rng.random())
