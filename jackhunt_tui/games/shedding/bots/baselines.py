"""The two bots that the others are measured against."""

from random import Random

from jackhunt_tui.games.shedding.rules.cards import lowest_card
from jackhunt_tui.games.shedding.rules.combos import LADDER, shape_of
from jackhunt_tui.games.shedding.rules.plays import Option, answers, leads, options
from jackhunt_tui.games.shedding.rules.view import PlayRules, SheddingView


def random_move(view: SheddingView, rng: Random) -> Option:
    return rng.choice(options(view))


def greedy_move(view: SheddingView, rng: Random) -> Option:
    return greedy_play(view.hand, view.pile, view.called, view.rules), False


def greedy_play(hand: int, pile: int, called: bool, rules: PlayRules) -> int:
    """Follows with its lowest play, bombs and chops last; leads the most cards that it can with its lowest."""
    if not pile:
        lowest = hand & -hand
        plays = leads(hand, rules, from_ranks=1 << (lowest_card(hand) & ~3))
        return -max([(play.bit_count(), -play) for play in plays if play & lowest])[1]
    if not pile & pile - 1 and (higher := hand & -pile):  # Most piles are singles, and need no list.
        return higher & -higher
    plays = answers(hand, pile, called, rules)
    if not plays:
        return 0
    # Plain answers come first and lowest first, so only bombs and chops need comparing.
    return min(plays) if shape_of(plays[0]) in LADDER else plays[0]
