"""The move generator. It finds ranks in a row by shifting masks, and never tries a subset that is no play."""

from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS, rank_counts, ranks_holding
from jackhunt_tui.games.shedding.rules.combos import (
    DOUBLE_RUNS,
    FOUR,
    LADDER,
    PAIR,
    RUNS,
    SINGLE,
    TRIPLE,
    Shape,
    is_suited,
    may_call,
    may_hold_twos,
    overrules,
    shape_of,
)
from jackhunt_tui.games.shedding.rules.view import PlayRules, SheddingView

Option = tuple[int, bool]
"""The cards to play, 0 for a pass, and whether to call."""

_SUITS_TAKEN = [
    [[part for part in range(16) if part & held == part and part.bit_count() == width] for held in range(16)]
    for width in range(5)
]
"""By width and by the suits held of one rank, the ways to take that many."""
_LADDER_SHAPES = tuple(LADDER)
_FAMILIES: tuple[tuple[Shape, list[Shape]], ...] = ((SINGLE, RUNS), (PAIR, DOUBLE_RUNS), (TRIPLE, []), (FOUR, []))
"""For each width, its shape of one rank and its runs, short to long."""


def starts_of(cards: int, shape: Shape, rules: PlayRules) -> int:
    """The ranks at which a play of this shape can begin."""
    ranks = ranks_holding(rank_counts(cards), shape.width)
    if not may_hold_twos(shape, rules):
        ranks &= ~TWOS
    for _ in range(shape.length - 1):
        ranks &= ranks >> 4
    return ranks


def plays_from(hand: int, shape: Shape, starts: int) -> list[int]:
    """Every play of this shape that begins at one of `starts`."""
    width, length = shape
    ways = _SUITS_TAKEN[width]
    found: list[int] = []
    while starts:
        first = (starts & -starts).bit_length() - 1
        starts &= starts - 1
        plays, forced = [0], 0
        for shift in range(first, first + 4 * length, 4):
            parts = ways[hand >> shift & 15]
            if len(parts) == 1:
                forced |= parts[0] << shift
            else:
                plays = [play | part << shift for part in parts for play in plays]
        for play in plays:
            found.append(play | forced)
    return found


def leads(hand: int, rules: PlayRules, from_ranks: int = DECK) -> list[int]:
    """Every combination in a hand, or those that begin at one of `from_ranks`."""
    counts = rank_counts(hand)
    found: list[int] = []
    for group, runs in _FAMILIES:
        ranks = ranks_holding(counts, group.width)
        if not ranks & from_ranks:
            break
        found += plays_from(hand, group, ranks & from_ranks)
        if runs and not may_hold_twos(runs[0], rules):
            ranks &= ~TWOS
        starts = ranks & ranks >> 4 & from_ranks
        for run in runs:
            starts &= ranks >> 4 * (run.length - 1)
            if not starts:
                break
            found += plays_from(hand, run, starts)
    return found


def ladder_shapes(hand: int) -> tuple[Shape, ...]:
    """The fours and double runs that a hand may hold. Most hands have none, so this is worth asking first."""
    both, either = hand & hand >> 1, hand | hand >> 1  # of each color
    pairs = (both | both >> 2 | either & either >> 2) & SPADES
    return _LADDER_SHAPES if pairs & pairs >> 4 & pairs >> 8 or both & both >> 2 & SPADES else ()


def answers(hand: int, pile: int, called: bool, rules: PlayRules) -> list[int]:
    """Every play that beats the pile: those of its shape from low to high, then bombs and chops."""
    shape = shape_of(pile)
    assert shape is not None
    above = 1 << pile.bit_length()
    found = []
    if shape == SINGLE:
        higher = hand & -above
        while higher:
            found.append(higher & -higher)
            higher &= higher - 1
    elif hand >= above:
        lowest_start = (pile & -pile).bit_length() - 1 & ~3
        if starts := starts_of(hand, shape, rules) & -(1 << lowest_start):
            found = [
                play for play in plays_from(hand, shape, starts) if play >= above and (not called or is_suited(play))
            ]
    for other in ladder_shapes(hand):
        if other != shape and (starts := starts_of(hand, other, rules)) and overrules(other, pile, rules):
            found += plays_from(hand, other, starts)
    return found


def legal_plays(view: SheddingView) -> list[int]:
    """The cards that the viewer may play on their turn."""
    if view.pile:
        return answers(view.hand, view.pile, view.called, view.rules)
    plays = leads(view.hand, view.rules)
    return [play for play in plays if play & view.must_play] if view.must_play else plays


def options(view: SheddingView) -> list[Option]:
    """Every legal move, lowest first and the pass last. Leads go by their lowest card, then by size."""
    if view.seat is None or view.seat != view.to_move:
        return []
    plays = legal_plays(view)
    if not view.pile:
        return [(play, False) for play in sorted(plays, key=lambda play: (play & -play, play.bit_count(), play))]
    found: list[Option] = []
    for play in plays:
        found.append((play, False))
        if may_call(play, view.pile, view.rules):
            found.append((play, True))
    return [*found, (0, False)]
