"""`greedy`'s moves for thousands of hands at once."""

from functools import cache

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import (
    Flags,
    Masks,
    above,
    count,
    in_threes,
    lower_of,
    lowest,
    ranks_of,
    spares,
    stretch,
)
from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS
from jackhunt_tui.games.shedding.rules.combos import (
    ALL_SHAPES,
    FOUR,
    LADDER,
    Shape,
    may_hold_twos,
    overrules,
)
from jackhunt_tui.games.shedding.rules.view import PlayRules

RUN, DOUBLE_RUN = Shape(1, 3), Shape(2, 3)


def _usable(shape: Shape, rules: PlayRules) -> int:
    return DECK if may_hold_twos(shape, rules) else DECK & ~TWOS


def greedy(hand: Masks, bombs: Masks, pile: Masks, called: Flags, rules: PlayRules) -> Masks:
    """`greedy`'s move for each hand. A pile of 0 is a lead. `bombs`, its `ladder_cards` now or earlier, saves time."""
    plays = answer(hand, pile, rules)
    if called.any():
        plays[called] = suited_answer(hand[called], pile[called], rules)
    if len(lanes := np.flatnonzero(pile == 0)):
        plays[lanes] = lead(hand[lanes], rules)
    if len(lanes := np.flatnonzero((plays == 0) & (count(bombs & hand) >= 4))):
        plays[lanes] = _ladder_answer(hand[lanes], pile[lanes], rules)
    return plays


def lead(cards: Masks, rules: PlayRules) -> Masks:
    """The largest play that holds the lowest card."""
    ranks, seconds = ranks_of(cards), spares(cards)
    start = lowest(ranks)
    group = cards & 15 * start
    run = (cards ^ seconds) & stretch(ranks & _usable(RUN, rules), start)
    run_size = count(run) * (run >= start << 8)
    play = np.where(run_size > count(group), run, group)
    pairs = stretch(ranks_of(seconds) & _usable(DOUBLE_RUN, rules), start)
    return np.where(
        (pairs >= start << 8) & (2 * count(pairs & SPADES) >= run_size), pairs & (cards ^ spares(seconds)), play
    )


def answer(cards: Masks, pile: Masks, rules: PlayRules) -> Masks:
    """The lowest play of the pile's shape that beats it, or 0."""
    tops = cards & above(pile)
    play = lowest(tops)
    larger = np.flatnonzero((pile & pile - 1 != 0) & (tops != 0))
    if len(larger):
        play[larger] = _answer_combination(cards[larger], pile[larger], tops[larger], rules)
    return play


def _answer_combination(cards: Masks, pile: Masks, tops: Masks, rules: PlayRules) -> Masks:
    length = count(ranks_of(pile))
    # Peeling a card off each rank of both, for as long as the pile has more, leaves the cards that can top a play.
    deep, depth = cards, spares(pile)
    while depth.any():
        deep, depth = np.where(depth != 0, spares(deep), deep), spares(depth)
    ends = ranks_of(deep)
    ends &= np.where(length == 1, DECK, np.where(spares(pile) == 0, _usable(RUN, rules), _usable(DOUBLE_RUN, rules)))
    covered, longest = 1, int(length.max())
    while covered < longest:
        ends &= ends << 4 * np.minimum(np.maximum(length - covered, 0), covered)
        covered *= 2
    top = lowest(tops & deep & 15 * ends)
    top_rank = ranks_of(top)
    body = top_rank - (top_rank >> 4 * (length - 1))
    play: Masks = top | (cards ^ deep) & 15 * top_rank | (cards ^ spares(deep)) & body
    return play


def suited_answer(cards: Masks, pile: Masks, rules: PlayRules) -> Masks:
    """The `answer` to a called run."""
    play = np.zeros_like(cards)
    for suit in range(4):
        play = lower_of(play, answer(cards & (SPADES << suit & ~TWOS), pile, rules))
    return play


@cache
def _overruled(shape: Shape, rules: PlayRules) -> Flags:
    """What a shape overrules, by the pile's cards, its ranks, and whether it is all twos."""
    table = np.zeros((14, 14, 2), dtype=np.bool_)
    for width, length in ALL_SHAPES:
        pile = ((1 << width) - 1) * (SPADES & (1 << 4 * length) - 1)
        if (width, length) != shape:
            table[width * length, length] = overrules(shape, pile, rules)
            table[width * length, length, 1] |= length == 1 and overrules(shape, pile << 48, rules)
    return table


def _ladder_answer(cards: Masks, pile: Masks, rules: PlayRules) -> Masks:
    """The lowest bomb or chop that beats a pile of another shape, or 0."""
    kind = count(pile), count(ranks_of(pile)), (pile & ~TWOS == 0).astype(np.int64)
    seconds = spares(cards)
    play: Masks = 15 * lowest(ranks_of(spares(spares(seconds)))) * _overruled(FOUR, rules)[kind]
    pairs = ranks_of(seconds) & _usable(DOUBLE_RUN, rules)
    starts = pairs & pairs >> 4
    for shape in (shape for shape in LADDER if shape != FOUR):
        starts &= pairs >> 4 * (shape.length - 1)
        if not starts.any():
            break
        chop = (cards ^ spares(seconds)) & lowest(starts) * ((1 << 4 * shape.length) - 1)
        play = lower_of(play, chop * _overruled(shape, rules)[kind])
    return play


def ladder_cards(cards: Masks, rules: PlayRules) -> Masks:
    """The cards that are part of a four or a double run."""
    seconds = spares(cards)
    thirds = spares(seconds)
    return 15 * ranks_of(spares(thirds)) | (cards ^ thirds) & in_threes(ranks_of(seconds) & _usable(DOUBLE_RUN, rules))
