"""What the networks are told: of a hand, of a play, and of the table. All of it is known to the seat concerned."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jackhunt_tui.games.shedding.bots.champion.cheapest import ladder_cards
from jackhunt_tui.games.shedding.bots.champion.masks import Masks, above, highest, in_threes, lowest, ranks_of, spares
from jackhunt_tui.games.shedding.bots.champion.network import Floats
from jackhunt_tui.games.shedding.bots.champion.offers import Offers
from jackhunt_tui.games.shedding.bots.champion.rounds import SEATS, STYLES, Rounds
from jackhunt_tui.games.shedding.bots.champion.shapes import (
    IS_LADDER,
    IS_RUN,
    NOTHING,
    PAIR,
    SHAPES,
    SINGLE,
    SIZE,
    TRIPLE,
    shapes_of,
    tops,
)
from jackhunt_tui.games.shedding.rules.cards import SPADES, TWOS
from jackhunt_tui.games.shedding.rules.view import PlayRules

HAND_INPUTS, PLAY_INPUTS, TABLE_INPUTS, HISTORY_INPUTS = 74, 90, 134, 224
_RED_TWOS = 12 << 48
_TO_SEVEN, _TO_JACK = (1 << 20) - 1, (1 << 36) - 1
_RUN_CARDS_ARE_COMMONER = np.float32(1.6)
"""A run may take any suit of a rank, so each of its cards is about this much likelier than one given card."""

_KINDS = np.array(
    [*(np.arange(len(SHAPES)) == shape for shape in (NOTHING, SINGLE, PAIR, TRIPLE)), IS_RUN, IS_LADDER, SIZE / 3],
    dtype=np.float32,
)
"""What the networks are told of each shape."""
_RIVALS = np.array([[(seat + step) % len(SEATS) for step in SEATS[1:]] for seat in SEATS])
_BITS = 1 << np.arange(8, dtype=np.uint8)[:, None]

Rows = NDArray[Any]
"""One fact, or several, with a column for each lane or offer."""


class _Unseen(NamedTuple):
    """The cards that a seat cannot see, with what each of its offers is held against."""

    cards: Masks
    from_best: Masks
    """The highest of them, and all cards above it."""
    from_second: Masks
    from_third: Masks
    from_best_pair: Masks
    size: Floats

    @classmethod
    def of(cls, cards: Masks) -> "_Unseen":
        best = highest(cards)
        second = highest(cards ^ best)
        return cls(cards, -best, -second, -highest(cards ^ best ^ second), -highest(spares(cards) | 1), _count(cards))

    def share(self, among: Masks) -> Floats:
        return _count(self.cards & among) / (1 + self.size)


def hand_inputs(cards: Masks, unseen: Masks, rules: PlayRules) -> Floats:
    return _inputs([_by_rank(cards)], _hand_facts(cards, _Unseen.of(unseen), rules))


def play_inputs(rounds: Rounds, seat: int, lanes: Masks, offers: Offers) -> Floats:
    """A row for each offer: the hand that it leaves, and the play. `offers.lane` points into `lanes`."""
    (at, plays), rules = offers, rounds.rules
    hand = rounds.hands[seat][lanes]
    hidden = rounds.unplayed[lanes] ^ hand
    unseen = _Unseen._make(each[at] for each in _Unseen.of(hidden))
    kept, shapes, higher = hand[at] ^ plays, shapes_of(plays), above(plays)
    facts = [
        _KINDS.take(shapes, axis=1),
        _height(plays),
        np.bitwise_count(plays & TWOS),
        unseen.share(higher),
        rounds.may_call(lanes[at], plays) if rules.suited_runs else np.zeros(len(at), dtype=np.float32),
        *_chances_of_answers(rounds, seat, lanes, hidden, at, shapes, higher),
    ]
    return _inputs([_by_rank(kept)], [*_hand_facts(kept, unseen, rules), *facts])


def table_inputs(rounds: Rounds, seat: int, lanes: Masks) -> Floats:
    """A row for each lane: the rules, the pile, the unseen cards, and each rival in the order of play."""
    hand, pile = rounds.hands[seat][lanes], rounds.pile[lanes]
    unseen, under = rounds.unplayed[lanes] ^ hand, shapes_of(pile)
    hands, met, skipped, passed, styles = (
        _of_rivals(each, seat, lanes)
        for each in (rounds.hands, rounds.met, rounds.skipped, rounds.passed, rounds.styles)
    )
    counts, playing = _count(hands), hands != 0
    likely, still_in = unseen & ~skipped * playing, playing & ~passed
    facts = [
        *(counts == held for held in (0, 1, 2, 13)),
        counts / 8,
        playing / np.maximum(counts, 1) * 2,
        still_in,
        (rounds.holder[lanes] == _RIVALS[seat][:, None]) & (pile != 0),
        *(playing & (styles == style) for style in range(len(STYLES))),
        np.minimum(counts / np.maximum(_count(likely), 1), 1.5),
        _height(lowest(likely)),
        _height(likely),
        _count(likely & TWOS) / 2,
        _count(ranks_of(spares(likely))) / 5,
        *((playing & (cards != 0)) * (1.2 - _height(lowest(cards))) for cards in (met & 2 * SPADES, met & 4 * SPADES)),
        _KINDS[:3].take(under, axis=1),
        IS_RUN[under],
        _count(pile) / 3,
        _height(pile),
        _count(pile & TWOS) + _count(pile & _RED_TWOS),
        rounds.called[lanes],
        _count(hand) / 8,
        _count(hand) == 13,
        2 / np.where(playing, counts, 13).min(axis=0),
        still_in.sum(axis=0, dtype=np.float32) / 2,
        _count(unseen) / 20,
        _count(unseen & _RED_TWOS),
        np.minimum(_count(ladder_cards(unseen, rounds.rules)), 16) / 12,
        rounds.first[lanes] >= 0,
    ]
    return _inputs([_by_rank(unseen)], facts, _house(rounds))


def history_inputs(rounds: Rounds, seat: int, lanes: Masks) -> Floats:
    """A row for each lane: what a seat has played and passed on, and the cards that seat 0 has not seen."""
    unseen, held = rounds.unplayed[lanes] ^ rounds.hands[0][lanes], _count(rounds.hands[seat][lanes])
    masks = [rounds.laid[seat][lanes], rounds.met[seat][lanes], rounds.skipped[seat][lanes], _by_rank(unseen)]
    facts = [held / 8, 2 / np.maximum(held, 1), *(held == few for few in (1, 2, 3)), _count(unseen) / 20]
    return _inputs(masks, [*facts, rounds.first[lanes] >= 0], _house(rounds))


def _house(rounds: Rounds) -> list[bool]:
    rules = rounds.rules
    bombs = (rules.bombs == "classic", rules.bombs == "chops")
    return [*rounds.aims, *bombs, rules.twos_in_runs, rules.suited_runs, rounds.players == 2, rounds.players == 3]


def _hand_facts(cards: Masks, unseen: _Unseen, rules: PlayRules) -> list[Rows]:
    """The hand split in two rough ways, runs first and sets first, and how its cards stand against the unseen."""
    usable = SPADES if rules.twos_in_runs else SPADES & ~TWOS
    seconds = spares(cards)
    first_runs = in_threes(ranks_of(cards) & usable)
    rest = cards ^ (cards ^ seconds) & first_runs
    second_runs = in_threes(ranks_of(rest) & usable)
    rest ^= (rest ^ spares(rest)) & second_runs
    sets, rest_sets = ranks_of(seconds), ranks_of(spares(rest))
    unpaired = cards & ~(15 * sets)
    late_runs = in_threes(ranks_of(unpaired) & usable)
    loose, rest_loose = unpaired & ~late_runs, rest & ~(15 * rest_sets)
    lone, below_third = unpaired & rest, ~unseen.from_third
    standing = _counts(
        *(cards & unseen.from_best, cards & unseen.from_second, cards & unseen.from_third),
        *(cards & TWOS, cards & _RED_TWOS, lone & _TO_SEVEN, lone & _TO_JACK),
        *(loose & below_third, rest_loose & below_third),
        *(sets & _TO_JACK, rest_sets & _TO_JACK, seconds & unseen.from_best_pair),
    )
    runs_first = np.bitwise_count(rest_sets) + np.bitwise_count(rest_loose) + _runs(first_runs) + _runs(second_runs)
    sets_first = np.bitwise_count(sets) + np.bitwise_count(loose) + _runs(late_runs)
    plays, lowest_lone = np.minimum(runs_first, sets_first), lowest(lone)
    return [
        standing / 1.5,
        _counts(cards, cards ^ rest, ladder_cards(cards, rules)) / 5,
        runs_first / np.float32(4),
        sets_first / np.float32(4),
        np.float32(3) / (1 + plays),
        plays == 1,
        *map(unseen.share, (-lowest_lone, -lowest(lone ^ lowest_lone), above(cards))),
    ]


def _chances_of_answers(
    rounds: Rounds, seat: int, lanes: Masks, unseen: Masks, at: Masks, shapes: Masks, higher: Masks
) -> tuple[Rows, Rows]:
    """Roughly, the chance that each rival can beat a play if it holds no card that it skipped; then the chance that
    nobody still in can, on that belief and on none. A play is a place `at` in the lanes, a shape and the cards above.
    """
    pools = np.vstack([unseen & ~_of_rivals(rounds.skipped, seat, lanes), unseen])
    counts, sizes = _count(_of_rivals(rounds.hands, seat, lanes)), np.maximum(_count(pools), 1)
    shares = np.minimum(np.array([counts / sizes[:3], counts / sizes[3]]), 0.99)
    unbeaten, ways = np.log(1 - shares).take(at, axis=2), _count(pools.take(at, axis=1) & higher)
    if len(larger := np.flatnonzero(shapes > SINGLE)):
        own, shape = at[larger], shapes[larger]
        ways[:, larger] = _count(tops(pools.take(own, axis=1), shape, rounds.rules) & higher[larger])
        share, size = shares.take(own, axis=2), SIZE[shape].astype(np.float32)
        commoner = np.where(IS_RUN[shape], _RUN_CARDS_ARE_COMMONER, np.float32(1))
        others = np.exp(np.log(np.clip(share * commoner, 0.01, 1)) * (size - 1))  # a power is several times slower
        unbeaten[:, :, larger] = np.log(1 - share * others * (counts.take(own, axis=1) >= size))
    unbeaten[0] *= ways[:3]
    unbeaten[1] *= ways[3]
    beaten = 1 - np.exp(unbeaten[0])
    unbeaten *= ~_of_rivals(rounds.passed, seat, lanes).take(at, axis=1)
    return beaten, np.exp(unbeaten[:, 0] + unbeaten[:, 1] + unbeaten[:, 2]) * (shapes != NOTHING)


def _of_rivals(by_seat: Rows, seat: int, lanes: Masks) -> Rows:
    """A row for each rival of a seat, in the order of play."""
    rows: Rows = by_seat.take(lanes, axis=1).take(_RIVALS[seat], axis=0)
    return rows


def _runs(stretches: Masks) -> Rows:
    runs: Rows = np.bitwise_count(stretches & ~(stretches << 1))
    return runs


def _counts(*masks: Masks) -> Floats:
    return np.array([np.bitwise_count(cards) for cards in masks]).astype(np.float32)


def _count(cards: Masks) -> Floats:
    return np.bitwise_count(cards).astype(np.float32)


def _height(cards: Masks) -> Floats:
    """The height of the top card, from 0 for none to 1 for the highest."""
    return np.frexp(cards.astype(np.float32))[1].astype(np.float32) / np.float32(52)


def _by_rank(cards: Masks) -> Masks:
    """The same ranks in their lowest suits, so that each bit says "at least so many of this rank"."""
    held = cards - (cards >> 1 & 5 * SPADES)
    held = (held & 3 * SPADES) + (held >> 2 & 3 * SPADES)
    twos = held >> 1 & SPADES
    filled: Masks = held + twos + 3 * (held & twos) + 11 * (held >> 2 & SPADES)  # 0, 1, 3, 7 or 15
    return filled


def same_ranks(one: Masks, other: Masks) -> NDArray[np.bool_]:
    alike: NDArray[np.bool_] = _by_rank(one) == _by_rank(other)
    return alike


def _inputs(masks: Sequence[Masks], facts: Sequence[Rows], constants: Sequence[bool] = ()) -> Floats:
    """A column for each card of each mask, for each fact, and for each constant. Each lies whole in memory."""
    size, rows = len(masks[0]), []
    for mask in masks:
        octets = mask.astype("<i8", copy=False).view(np.uint8).reshape(size, 8).T[:7].copy()
        rows.append((octets[:, None] & _BITS != 0).reshape(56, size)[:52])
    rows += [fact if fact.ndim > 1 else fact[None] for fact in facts]
    rows.append(np.broadcast_to(np.array(constants, dtype=np.float32)[:, None], (len(constants), size)))
    return np.concatenate(rows, dtype=np.float32).T
