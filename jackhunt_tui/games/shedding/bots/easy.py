"""A beginner: it sheds low cards with no plan, and is shy of spending high ones."""

from random import Random

from jackhunt_tui.games.shedding.rules.cards import TWOS, lowest_card
from jackhunt_tui.games.shedding.rules.combos import LADDER, shape_of
from jackhunt_tui.games.shedding.rules.plays import Option, legal_plays
from jackhunt_tui.games.shedding.rules.tracker import rivals
from jackhunt_tui.games.shedding.rules.view import SheddingView

NEARLY_OUT = 3
SHYNESS = 0.5


def easy_move(view: SheddingView, rng: Random) -> Option:
    plays = legal_plays(view)
    if view.hand in plays:
        return view.hand, False
    return _follow(view, plays, rng) if view.pile else _lead(view, plays, rng), False


def _lead(view: SheddingView, plays: list[int], rng: Random) -> int:
    """Any kind of play that holds its lowest card, but not a single while someone has one card left."""
    if any(view.counts[seat] == 1 for seat in rivals(view)):
        larger = [play for play in plays if play.bit_count() > 1]
        return min(larger) if larger else max(plays)
    lowest = 1 << lowest_card(view.hand)
    cheapest = {shape_of(play): play for play in sorted(plays, reverse=True) if play & lowest}
    return rng.choice(list(cheapest.values()))


def _follow(view: SheddingView, plays: list[int], rng: Random) -> int:
    if not plays:
        return 0
    precious = plays[0] & TWOS or shape_of(plays[0]) in LADDER
    if precious and min(view.counts) > NEARLY_OUT and rng.random() < SHYNESS:
        return 0
    return plays[0]
