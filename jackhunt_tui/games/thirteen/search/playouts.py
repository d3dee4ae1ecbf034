"""Plays thousands of rounds to their end at once, one in each lane of an array."""

import numpy as np

from jackhunt_tui.games.thirteen.combos import FOUR, effect_of
from jackhunt_tui.games.thirteen.search import styles
from jackhunt_tui.games.thirteen.search.cheapest import DOUBLE_RUN
from jackhunt_tui.games.thirteen.search.masks import Flags, Masks, above, count, spares
from jackhunt_tui.games.thirteen.view import HouseRules


class Playouts:
    """Arrays with a row for each seat have a column for each lane. Seat 0 is to move, and is always careful.

    Every lane gives the turn to the same seat at the same time, and a seat that has passed lets it go by. So a bomb
    is played as if all the others had passed on it.
    """

    def __init__(self, rules: HouseRules, hands: Masks, runs: Masks, bombs: Masks, careful_rivals: Flags) -> None:
        self._rules, self._careful_rivals = rules, careful_rivals
        self._hands, self._runs, self._bombs, self._counts = hands, runs, bombs, count(hands)
        self._unplayed: Masks = hands.sum(axis=0)
        lanes = hands.shape[1]
        self.passed: Flags = np.zeros(hands.shape, dtype=np.bool_)
        self.pile: Masks = np.zeros(lanes, dtype=np.int64)
        self.holder: Masks = np.zeros(lanes, dtype=np.int64)
        """Who played the pile. When the turn comes back to that seat, it leads."""
        self.called: Flags = np.zeros(lanes, dtype=np.bool_)

    def wins(self, opening: Masks) -> Flags:
        """Whether seat 0 wins each lane, after it makes its move there."""
        unfinished = np.ones(len(opening), dtype=np.bool_)
        seat, lanes, plays = 0, np.arange(len(opening)), opening
        while True:
            self._lay(seat, lanes, plays)
            unfinished &= self._hands[seat] != 0
            if not unfinished.any():
                won: Flags = self._hands[0] == 0
                return won
            seat = (seat + 1) % len(self._hands)
            stays = self.holder != seat
            self.passed &= stays
            self.called &= stays
            self.pile *= stays
            lanes = np.flatnonzero(unfinished & ~self.passed[seat])
            plays = styles.choose(self._seats(seat, lanes), self.pile[lanes], self.called[lanes], self._rules)

    def _seats(self, seat: int, lanes: Masks) -> styles.Seats:
        hand = self._hands[seat][lanes]
        fewest = np.minimum.reduce([counts[lanes] for other, counts in enumerate(self._counts) if other != seat])
        bosses = hand & above(self._unplayed[lanes] ^ hand)
        careful = self._careful_rivals[lanes] | (seat == 0)
        return styles.Seats(hand, self._runs[seat][lanes], self._bombs[seat][lanes], bosses, careful, fewest)

    def _lay(self, seat: int, lanes: Masks, plays: Masks) -> None:
        self.passed[seat][lanes] = plays == 0
        laid = np.flatnonzero(plays)
        lanes, cards = lanes[laid], plays[laid]
        sizes = count(cards)
        self._hands[seat][lanes] ^= cards
        self._unplayed[lanes] ^= cards
        self._counts[seat][lanes] -= sizes
        self.pile[lanes] = cards
        self.holder[lanes] = seat
        if effect_of(FOUR, self._rules) == "bomb":
            bombs = (sizes >= 4 if effect_of(DOUBLE_RUN, self._rules) == "bomb" else sizes == 4) & (spares(cards) != 0)
            self.passed[:, lanes[bombs]] = True
