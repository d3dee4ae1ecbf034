"""`greedy`'s moves for thousands of hands at once."""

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
from jackhunt_tui.games.shedding.bots.champion.shapes import SHAPES, shapes_of, shapes_open, topped_by, tops
from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS
from jackhunt_tui.games.shedding.rules.combos import (
    DOUBLE_RUNS,
    FOUR,
    RUNS,
    Shape,
    may_hold_twos,
)
from jackhunt_tui.games.shedding.rules.view import PlayRules

RUN, DOUBLE_RUN = RUNS[0], DOUBLE_RUNS[0]


def _usable(shape: Shape, rules: PlayRules) -> int:
    return DECK if may_hold_twos(shape, rules) else DECK & ~TWOS


def greedy(hand: Masks, pile: Masks, called: Flags, rules: PlayRules) -> Masks:
    """`greedy`'s move for each hand. A pile of 0 is a lead."""
    plays = answer(hand, pile, rules)
    if called.any():
        plays[called] = suited_answer(hand[called], pile[called], rules)
    if len(lanes := np.flatnonzero(pile == 0)):
        plays[lanes] = lead(hand[lanes], rules)
    lanes = np.flatnonzero(plays == 0)
    if len(lanes := lanes[ladder_cards(hand[lanes], rules) != 0]):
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
    higher = cards & above(pile)
    play = lowest(higher)
    larger = np.flatnonzero((pile & pile - 1 != 0) & (higher != 0))
    if len(larger):
        cards, shapes = cards[larger], shapes_of(pile[larger])
        play[larger] = topped_by(lowest(tops(cards, shapes, rules) & higher[larger]), cards, shapes)
    return play


def suited_answer(cards: Masks, pile: Masks, rules: PlayRules) -> Masks:
    """The `answer` to a called run."""
    play = np.zeros_like(cards)
    for suit in range(4):
        play = lower_of(play, answer(cards & (SPADES << suit & ~TWOS), pile, rules))
    return play


def _ladder_answer(cards: Masks, pile: Masks, rules: PlayRules) -> Masks:
    """The lowest bomb or chop that beats a pile of another shape, or 0."""
    is_open, seconds = shapes_open(pile, rules), spares(cards)
    play: Masks = 15 * lowest(ranks_of(spares(spares(seconds)))) * is_open[:, SHAPES.index(FOUR)]
    pairs = ranks_of(seconds) & _usable(DOUBLE_RUN, rules)
    starts = pairs & pairs >> 4
    for shape in DOUBLE_RUNS:
        starts &= pairs >> 4 * (shape.length - 1)
        if not starts.any():
            break
        chop = (cards ^ spares(seconds)) & lowest(starts) * ((1 << 4 * shape.length) - 1)
        play = lower_of(play, chop * is_open[:, SHAPES.index(shape)])
    return play


def ladder_cards(cards: Masks, rules: PlayRules) -> Masks:
    """The cards that are part of a four or a double run."""
    seconds = spares(cards)
    thirds = spares(seconds)
    return 15 * ranks_of(spares(thirds)) | (cards ^ thirds) & in_threes(ranks_of(seconds) & _usable(DOUBLE_RUN, rules))
