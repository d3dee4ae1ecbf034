"""The two bots that the others are measured against."""

from random import Random

from jackhunt_tui.games.thirteen.cards import lowest_card
from jackhunt_tui.games.thirteen.combos import LADDER, shape_of
from jackhunt_tui.games.thirteen.plays import Option, answers, leads, options
from jackhunt_tui.games.thirteen.view import ThirteenView


def random_move(view: ThirteenView, rng: Random) -> Option:
    return rng.choice(options(view))


def greedy_move(view: ThirteenView, rng: Random) -> Option:
    """Follows with its lowest play, bombs last; leads the most cards that it can with its lowest. Never calls."""
    hand = view.hand
    if not view.pile:
        with_lowest = [play for play in leads(hand, view.rules, 1 << (lowest_card(hand) & ~3)) if play & hand & -hand]
        return min(with_lowest, key=lambda play: (-play.bit_count(), play)), False
    plays = answers(hand, view.pile, view.called, view.rules)
    if not plays:
        return 0, False
    # Plain answers come first and lowest first, so only bombs and chops need comparing.
    return min(plays) if shape_of(plays[0]) in LADDER else plays[0], False
