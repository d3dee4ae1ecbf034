"""The two bots that the others are measured against."""

from random import Random

from jackhunt_tui.games.shedding.rules.cards import SPADES, TWOS
from jackhunt_tui.games.shedding.rules.combos import LADDER, SHORTEST_RUN, Shape, may_hold_twos, shape_of
from jackhunt_tui.games.shedding.rules.plays import Option, answers, ladder_shapes, options
from jackhunt_tui.games.shedding.rules.view import PlayRules, SheddingView

_HEARTS, _NOT_HEARTS, _SPADES_TO_ACE = 8 * SPADES, 7 * SPADES, SPADES & ~TWOS
_WITH_A_RANK_MORE = SPADES << 4 | 1
_RANKS_BELOW = [(1 << bit) - 1 for bit in range(80)]
_DOUBLE_RUN = Shape(2, SHORTEST_RUN)


def random_move(view: SheddingView, rng: Random) -> Option:
    return rng.choice(options(view))


def greedy_move(view: SheddingView, rng: Random) -> Option:
    return greedy_play(view.hand, view.pile, view.called, view.rules), False


def greedy_play(hand: int, pile: int, called: bool, rules: PlayRules) -> int:
    """Follows with its lowest play, bombs and chops last; leads the most cards that it can with its lowest."""
    if not pile:
        return _longest_lead(hand, rules)
    if hand > pile:
        if pile.bit_count() == 1:
            higher = hand & -pile
            return higher & -higher
        if not called and (play := _lowest_of_its_shape(hand, pile, rules)):
            return play
    if not (called or ladder_shapes(hand)):  # the usual pass needs no list
        return 0
    plays = answers(hand, pile, called, rules)
    if not plays:
        return 0
    # Plain answers come first and lowest first, so only bombs and chops need comparing.
    return min(plays) if shape_of(plays[0]) in LADDER else plays[0]


def _longest_lead(hand: int, rules: PlayRules) -> int:
    """The cards of the lowest rank, unless a run or a double run from there is longer."""
    start = (hand & -hand).bit_length() - 1 & ~3
    best = hand & 15 << start
    if not (hand >> start + 4 & 15 and hand >> start + 8 & 15):
        return best
    rest = _spares(hand)
    firsts = hand ^ rest
    run = _run_from(start, firsts if rules.twos_in_runs else firsts & ~TWOS)
    if (length := run.bit_count()) >= SHORTEST_RUN and length > best.bit_count():
        best = run
    if rest >> start & 15:
        seconds = (rest ^ _spares(rest)) & _RANKS_BELOW[start + 24]
        run = _run_from(start, seconds if may_hold_twos(_DOUBLE_RUN, rules) else seconds & ~TWOS)
        if (length := run.bit_count()) >= SHORTEST_RUN and 2 * length >= best.bit_count():
            best = run | firsts & _RANKS_BELOW[start + 4 * length]
    return best


def _lowest_of_its_shape(hand: int, pile: int, rules: PlayRules) -> int:
    """0 if there is none. Among fours and double runs a bomb may be lower, so those are left to `answers`."""
    shape = shape_of(pile)
    if shape is None or shape in LADDER:
        return 0
    width, length = shape
    above, spares = -(1 << pile.bit_length()), _spares(hand)
    if width > 1:
        deep = spares if width == 2 else _spares(spares)
        if not (tops := deep & above):
            return 0
        top = tops & -tops
        return top | (hand ^ deep) & 15 << (top.bit_length() - 1 & ~3)
    ends = ((hand & _NOT_HEARTS) + _NOT_HEARTS | hand) >> 3 & (SPADES if rules.twos_in_runs else _SPADES_TO_ACE)
    for _ in range(length - 1):
        ends &= ends << 4
    if not (tops := hand & 15 * ends & above):
        return 0
    top = tops & -tops
    top_rank = 1 << (top.bit_length() - 1 & ~3)
    return top | (hand ^ spares) & top_rank - (top_rank >> 4 * length - 4)


def _spares(cards: int) -> int:
    """All but the lowest card of each rank."""
    return cards & (cards | _HEARTS) - SPADES


def _run_from(start: int, cards: int) -> int:
    """The cards of the ranks that follow each other from bit `start`, up to the first gap."""
    gaps = ~(cards | cards >> 1 | cards >> 2 | cards >> 3) & _WITH_A_RANK_MORE & -(1 << start)
    return cards & (gaps & -gaps) - 1
