"""Thousands of rounds side by side, one in each lane of an array."""

from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import Self

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Flags, Masks, Numbers, highest, lowest, ranks_of
from jackhunt_tui.games.shedding.bots.champion.shapes import (
    IS_LADDER,
    IS_RUN,
    PAIR,
    SHAPES,
    SINGLE,
    is_suited_run,
    shapes_of,
)
from jackhunt_tui.games.shedding.rules.cards import DECK
from jackhunt_tui.games.shedding.rules.combos import effect_of
from jackhunt_tui.games.shedding.rules.view import MAX_PLAYERS, PlayRules, SheddingView

STYLES = ("easy", "normal", "hard", "greedy")
"""The ways of playing that the model knows. An array names one by its place here."""
EASY, NORMAL, HARD, GREEDY = range(len(STYLES))
SEATS = range(MAX_PLAYERS)


@cache
def _is_bomb(rules: PlayRules) -> Flags:
    return np.array([effect_of(shape, rules) == "bomb" for shape in SHAPES])


class Rounds:
    """Many copies of a round that the first seat out wins. An array has a column for each lane, and may have a row
    for each of four seats. A seat that is not dealt in has no cards.

    Every lane gives the turn to the same seat at the same time, and a seat that has passed lets it go by. So a bomb
    is played as if all the others had passed on it.
    """

    unit = 1.0
    """The points that matter about as much as winning a round does in Thirteen."""
    aims = (False, False, False)
    """Whether the round is played for places, whether for cards, and whether with penalties."""
    pays_once_out = False
    """Whether the points of a seat that is out may still change."""

    def __init__(self, rules: PlayRules, players: int, hands: Masks, styles: Masks) -> None:
        self.rules, self.players, self.hands, self.styles = rules, players, hands, styles
        lanes = hands.shape[1]
        self.unplayed: Masks = np.full(lanes, DECK)
        self.pile: Masks = np.zeros(lanes, dtype=np.int64)
        self.holder: Masks = np.zeros(lanes, dtype=np.int64)
        """Who played the pile. When the turn comes back to that seat, it leads."""
        self.passed: Flags = np.ones(hands.shape, dtype=np.bool_)
        self.called: Flags = np.zeros(lanes, dtype=np.bool_)
        self.must_play: Masks = np.zeros(lanes, dtype=np.int64)
        self.live: Flags = np.ones(lanes, dtype=np.bool_)
        self.first: Masks = np.full(lanes, -1)
        """The seat that went out first."""
        self.points: Masks = np.zeros_like(hands)
        self.skipped: Masks = np.zeros_like(hands)
        """The cards that a seat would have played by now, if it always played its lowest."""
        self.laid: Masks = np.zeros_like(hands)
        """Four bits for each rank that a seat played: as a single led, a single that followed, a set, a run."""
        self.met: Masks = np.zeros_like(hands)
        """Four bits for each rank that topped a pile: a single, a pair or a run that it passed on, a single it beat."""

    @classmethod
    def history(cls, view: SheddingView) -> Self:
        """A lane for the moment before each turn of a view's round, and a last lane for the present.

        Seat 0 is the viewer. A rival's hand holds only the cards that it went on to play.
        """
        players, moments = len(view.counts), len(view.turns) + 1
        hands = np.zeros((len(SEATS), moments), dtype=np.int64)
        hands[0] = view.hand
        past = cls(view.rules, players, hands, np.full_like(hands, HARD))
        past.passed[:], past.must_play[-1] = False, view.must_play
        for at, turn in enumerate(view.turns, 1):
            seat = (turn.seat - (view.seat or 0)) % players
            past._note(seat, np.arange(at, moments), np.full(moments - at, turn.cards))
            past.hands[seat, :at] |= turn.cards
            past.unplayed[at:] ^= turn.cards
            past.passed[seat, at:] = not turn.cards
            if turn.cards:
                past.pile[at:], past.holder[at:] = turn.cards, seat
                past.called[at:] |= turn.effect == "call"
            if turn.cleared:
                past.pile[at:], past.holder[at:], past.called[at:] = 0, 0, False
            if turn.cleared or getattr(turn, "out_of_turn", False):
                past.passed[:, at:] = False
        return past

    def lanes(self, chosen: Masks) -> Self:
        """A copy with only these lanes, which may repeat."""
        other = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(other, name, value.take(chosen, axis=-1))
        return other

    def joined(self, others: Sequence[Self]) -> Self:
        """A copy with the lanes of others after its own. All must have the same rules and players."""
        whole = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(whole, name, np.concatenate([value, *(getattr(other, name) for other in others)], axis=-1))
        return whole

    def turn_of(self, seat: int) -> Masks:
        """Gives a seat the turn, clearing the piles that it holds. Returns the lanes in which it is to move."""
        stays = self.holder != seat
        self.passed &= stays
        self.called &= stays
        self.pile *= stays
        return np.flatnonzero(self.live & ~self.passed[seat] & (self.hands[seat] != 0))

    def lay(self, seat: int, lanes: Masks, plays: Masks) -> None:
        """Makes a move in each lane. `normal` and `hard` call whenever they may."""
        self._note(seat, lanes, plays)
        self.passed[seat][lanes] = plays == 0
        laid = np.flatnonzero(plays)
        lanes, cards = lanes[laid], plays[laid]
        shapes = shapes_of(cards)
        self._settle_chops(seat, lanes, IS_LADDER[shapes] & (self.pile[lanes] != 0))
        if self.rules.suited_runs:
            style = self.styles[seat][lanes]
            self.called[lanes] |= self.may_call(lanes, cards) & ((style == NORMAL) | (style == HARD))
        self.hands[seat][lanes] ^= cards
        self.unplayed[lanes] ^= cards
        self.pile[lanes], self.holder[lanes], self.must_play[lanes] = cards, seat, 0
        if self.rules.bombs != "southern":
            self.passed[:, lanes[_is_bomb(self.rules)[shapes]]] = True
        if len(out := lanes[self.hands[seat][lanes] == 0]):
            self.first[out[self.first[out] < 0]] = seat
            self._go_out(seat, out)

    def may_call(self, lanes: Masks, cards: Masks) -> Flags:
        pile = self.pile[lanes]
        may: Flags = is_suited_run(cards) & (pile != 0) & ~is_suited_run(pile)
        return may

    def aversions(self, seat: int, lanes: Masks, plays: Masks) -> Numbers | float:
        """What to take off a network's score for each play, for stakes that it was not trained on."""
        return 0

    def _settle_chops(self, seat: int, lanes: Masks, chops: Flags) -> None:
        """Settles what chops pay, as cards are about to be played in these lanes."""

    def _go_out(self, seat: int, lanes: Masks) -> None:
        self.points[seat][lanes] = 1
        self.live[lanes] = False

    def _note(self, seat: int, lanes: Masks, plays: Masks) -> None:
        """Remembers what a move shows of the hand that it came from."""
        pile = self.pile[lanes]
        under, shapes, passes = shapes_of(pile), shapes_of(plays), plays == 0
        on_single = under == SINGLE
        below = np.where(passes | (on_single & (shapes != SINGLE)), DECK, lowest(plays) - 1)
        self.skipped[seat][lanes] |= below & np.where(on_single, -pile, DECK * (pile == 0))
        kind = np.where(shapes == SINGLE, on_single, 2 + IS_RUN[shapes])
        self.laid[seat][lanes] |= ranks_of(plays) << kind
        answer = passes * (on_single + 2 * (under == PAIR) + 4 * IS_RUN[under]) + 8 * (on_single & ~passes)
        self.met[seat][lanes] |= ranks_of(highest(pile)) * answer
