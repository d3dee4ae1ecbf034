"""What the networks are told: of a hand, of a play, and of the table. All of it is known to the seat concerned."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jackhunt_tui.games.shedding.bots.champion.cheapest import ladder_cards
from jackhunt_tui.games.shedding.bots.champion.masks import Masks, above, highest, in_threes, lowest, ranks_of, spares
from jackhunt_tui.games.shedding.bots.champion.network import Floats
from jackhunt_tui.games.shedding.bots.champion.offers import (
    IS_LADDER,
    IS_RUN,
    NOTHING,
    PAIR,
    SINGLE,
    TRIPLE,
    Offers,
    shapes_of,
    tops,
)
from jackhunt_tui.games.shedding.bots.champion.rounds import SEATS, STYLES, Rounds
from jackhunt_tui.games.shedding.rules.cards import DECK, SPADES, TWOS
from jackhunt_tui.games.shedding.rules.view import PlayRules

HAND_INPUTS, PLAY_INPUTS, TABLE_INPUTS, HISTORY_INPUTS = 74, 90, 134, 224
_RED_TWOS = 12 << 48
_TO_SEVEN, _TO_JACK = (1 << 20) - 1, (1 << 36) - 1
_RUN_CARDS_ARE_COMMONER = 1.6
"""A run may take any suit of a rank, so each of its cards is about this much likelier than one given card."""

Row = NDArray[Any]


def hand_inputs(cards: Masks, unseen: Masks, rules: PlayRules) -> Floats:
    return _inputs([_by_rank(cards)], _hand_facts(cards, unseen, rules))


def play_inputs(rounds: Rounds, seat: int, lanes: Masks, offers: Offers) -> Floats:
    """A row for each offer: the hand that it leaves, and the play. `offers.lane` points into `lanes`."""
    at, plays, rules = lanes[offers.lane], offers.cards, rounds.rules
    hand = rounds.hands[seat][at]
    kept, unseen, shapes = hand ^ plays, rounds.unplayed[at] ^ hand, shapes_of(plays)
    beaten, holds = _chances_of_answers(rounds, seat, lanes, offers, shapes)
    facts = [
        *(shapes == shape for shape in (NOTHING, SINGLE, PAIR, TRIPLE)),
        IS_RUN[shapes],
        IS_LADDER[shapes],
        _count(plays) / 3,
        _height(plays),
        _count(plays & TWOS),
        _count(unseen & above(plays)) / (1 + _count(unseen)),
        rounds.may_call(at, plays) if rules.suited_runs else np.zeros(len(at)),
        *beaten,
        *holds,
    ]
    return _inputs([_by_rank(kept)], [*_hand_facts(kept, unseen, rules), *facts])


def table_inputs(rounds: Rounds, seat: int, lanes: Masks) -> Floats:
    """A row for each lane: the rules, the pile, the unseen cards, and each rival in the order of play."""
    hand, pile, rivals = rounds.hands[seat][lanes], rounds.pile[lanes], _rivals(seat)
    unseen, under = rounds.unplayed[lanes] ^ hand, shapes_of(pile)
    counts, met = _count(rounds.hands[rivals, lanes]), rounds.met[rivals, lanes]
    playing, likely = counts > 0, unseen & ~rounds.skipped[rivals, lanes]
    passed = rounds.passed[rivals, lanes]
    of_rivals = [
        *(counts == held for held in (0, 1, 2, 13)),
        counts / 8,
        playing / np.maximum(counts, 1) * 2,
        playing & ~passed,
        (rounds.holder[lanes] == rivals) & (pile != 0),
        *(playing & (rounds.styles[rivals, lanes] == style) for style in range(len(STYLES))),
        np.minimum(counts / np.maximum(_count(likely), 1), 1.5),
        *(playing * _height(cards) for cards in (lowest(likely), likely)),
        playing * _count(likely & TWOS) / 2,
        playing * _count(ranks_of(spares(likely))) / 5,
        *(playing * (met & kind * SPADES != 0) * (1.2 - _height(lowest(met & kind * SPADES))) for kind in (2, 4)),
    ]
    facts = [
        *np.concatenate(of_rivals, dtype=np.float32),
        *(under == shape for shape in (NOTHING, SINGLE, PAIR)),
        IS_RUN[under],
        _count(pile) / 3,
        _height(pile),
        _count(pile & TWOS) + _count(pile & _RED_TWOS),
        rounds.called[lanes],
        _count(hand) / 8,
        _count(hand) == 13,
        2 / np.where(playing, counts, 13).min(axis=0),
        (playing & ~passed).sum(axis=0) / 2,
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


def _hand_facts(cards: Masks, unseen: Masks, rules: PlayRules) -> list[Row]:
    """The hand split in two rough ways, runs first and sets first, and how its cards stand against the unseen."""
    usable = DECK if rules.twos_in_runs else DECK & ~TWOS
    rest, runs = cards, np.zeros(len(cards), dtype=np.float32)
    for _ in range(2):
        stretches = in_threes(ranks_of(rest & usable))
        runs += _count(stretches & ~(stretches << 1))
        rest = rest ^ (rest ^ spares(rest)) & stretches
    sets, rest_sets = ranks_of(spares(cards)), ranks_of(spares(rest))
    unpaired = cards & ~(15 * sets)
    stretches = in_threes(ranks_of(unpaired & usable))
    loose, rest_loose = unpaired & ~stretches, rest & ~(15 * rest_sets)
    lone = unpaired & rest
    best = highest(unseen)
    second = highest(unseen ^ best)
    third = highest(unseen ^ best ^ second)
    counts = _count(
        np.array(
            [
                *(ranks_of(rest), sets | ranks_of(loose), stretches & ~(stretches << 1)),
                *(cards & -best, cards & -second, cards & -third, cards & TWOS, cards & _RED_TWOS),
                *(lone & _TO_SEVEN, lone & _TO_JACK, loose & third - 1, rest_loose & third - 1),
                *(sets & _TO_JACK, rest_sets & _TO_JACK, spares(cards) & -highest(spares(unseen) | 1)),
                *(cards, cards ^ rest, ladder_cards(cards, rules)),
            ]
        )
    )
    runs_first, sets_first = counts[0] + runs, counts[1] + counts[2]
    plays = np.minimum(runs_first, sets_first)
    lowest_lone = lowest(lone)
    return [
        *counts[3:-3] / 1.5,
        *counts[-3:] / 5,
        runs_first / 4,
        sets_first / 4,
        3 / (1 + plays),
        plays == 1,
        *(_count(unseen & -card) / (1 + _count(unseen)) for card in (lowest_lone, lowest(lone ^ lowest_lone))),
        _count(unseen & above(cards)) / (1 + _count(unseen)),
    ]


def _chances_of_answers(rounds: Rounds, seat: int, lanes: Masks, offers: Offers, shapes: Masks) -> tuple[Row, Row]:
    """Roughly, the chance that each rival can beat a play if it holds no card that it skipped; then the chance that
    nobody still in can, on that belief and on none."""
    rivals, plays = _rivals(seat), offers.cards
    unseen = rounds.unplayed[lanes] ^ rounds.hands[seat][lanes]
    pools = np.vstack([unseen & ~rounds.skipped[rivals, lanes], unseen])
    counts = _count(rounds.hands[rivals, lanes])
    sizes = np.maximum(_count(pools), 1)
    shares = np.minimum(np.array([counts / sizes[:3], counts / sizes[3]]), 0.99).take(offers.lane, axis=2)
    higher = pools.take(offers.lane, axis=1)
    if len(larger := np.flatnonzero(shapes > SINGLE)):
        higher[:, larger] = tops(higher[:, larger], shapes[larger], rounds.rules)
        share, size = shares[:, :, larger], _count(plays[larger])
        next_card = np.where(IS_RUN[shapes[larger]], np.minimum(share * _RUN_CARDS_ARE_COMMONER, 1), share)
        shares[:, :, larger] = share * next_card ** (size - 1) * (counts[:, offers.lane[larger]] >= size)
    ways = _count(higher & above(plays))
    unbeaten = np.log(1 - shares) * np.array([ways[:3], ways[[3, 3, 3]]])
    still_in = ~rounds.passed[rivals, lanes].take(offers.lane, axis=1)
    return 1 - np.exp(unbeaten[0]), np.exp((unbeaten * still_in).sum(axis=1)) * (plays != 0)


def _rivals(seat: int) -> Masks:
    """A seat's rivals as a column, to index with beside a row of lanes."""
    return np.array([[(seat + step) % len(SEATS)] for step in SEATS[1:]])


def _count(cards: Masks) -> Floats:
    return np.bitwise_count(cards).astype(np.float32)


def _height(cards: Masks) -> Floats:
    """The height of the top card, from 0 for none to 1 for the highest."""
    return np.frexp(cards.astype(np.float32))[1].astype(np.float32) / np.float32(52)


def _by_rank(cards: Masks) -> Masks:
    """The same ranks in their lowest suits, so that each bit says "at least so many of this rank"."""
    halves = cards - (cards >> 1 & 5 * SPADES)
    held = (halves & 3 * SPADES) + (halves >> 2 & 3 * SPADES)
    bits = np.zeros_like(cards)
    for suit in range(4):
        bits |= (held + (7 - suit) * SPADES & 8 * SPADES) >> 3 - suit
    return bits


def same_ranks(one: Masks, other: Masks) -> NDArray[np.bool_]:
    alike: NDArray[np.bool_] = _by_rank(one) == _by_rank(other)
    return alike


def _inputs(masks: Sequence[Masks], facts: Sequence[Row], constants: Sequence[bool] = ()) -> Floats:
    """A column for each card of each mask, for each fact, and for each constant."""
    cards = 52 * len(masks)
    inputs = np.empty((len(masks[0]), cards + len(facts) + len(constants)), dtype=np.float32)
    for at, mask in enumerate(masks):
        bits = np.unpackbits(mask.astype("<i8").view(np.uint8), bitorder="little")
        inputs[:, 52 * at : 52 * (at + 1)] = bits.reshape(-1, 64)[:, :52]
    inputs[:, cards : cards + len(facts)] = np.array(facts, dtype=np.float32).T
    inputs[:, cards + len(facts) :] = constants
    return inputs
