"""Thousands of rounds of Tiến Lên side by side, with every seat's points. It needs numpy."""

from functools import cache
from typing import Self

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Flags, Masks, count, ranks_of, spares
from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, TWOS
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.games.tien_len.rules.scoring import FORFEIT, place_debts
from jackhunt_tui.games.tien_len.rules.view import HouseRules, TienLenView, net_points
from jackhunt_tui.games.tien_len.rules.worth import FOUR_WORTH, PAIRS_WORTH, RED, worth

_UNITS = {"places": 5.0, "cards": 25.0}


def worths(cards: Masks) -> Masks:
    """The `worth` of each mask of an array."""
    seconds = spares(cards & ~TWOS)
    fours = ranks_of(spares(spares(seconds)))
    pairs = ranks_of(seconds) ^ fours
    total = count(cards & TWOS) + count(cards & TWOS & RED) + FOUR_WORTH * count(fours)
    stretches = pairs & ~(pairs << 4) & pairs >> 4
    for length, points in PAIRS_WORTH.items():
        stretches &= pairs >> 4 * (length - 1)
        total += (points - PAIRS_WORTH.get(length - 1, 0)) * count(stretches)
    return total


@cache
def _place_points(players: int) -> Masks:
    """The points for each place, by the number frozen."""
    table = np.zeros((players, players + 2), dtype=np.int64)
    for frozen in range(players):
        for payer, payee, points, _ in place_debts(players, frozen):
            table[frozen, [payer, payee]] = -points, points
    return table


class PointsRounds(Rounds):
    """Rounds that pay for places or cards, chops, leftovers and freezing. In them, every chop waits for its turn."""

    rules: HouseRules

    def __init__(self, rules: HouseRules, players: int, hands: Masks, styles: Masks) -> None:
        super().__init__(rules, players, hands, styles)
        self.unit = _UNITS[rules.scoring]
        self.aims = (rules.scoring == "places", rules.scoring == "cards", rules.penalties)
        self._chain = np.zeros_like(self.pile)
        """The worth of the plays chopped on this pile."""
        self._owed, self._debtor = np.zeros_like(self.pile), np.zeros_like(self.pile)
        """What the pile's holder was paid for a chop, and by whom. One more chop cancels it."""
        self._gone_out, self._frozen = np.zeros_like(self.pile), np.zeros_like(self.pile)

    @classmethod
    def history(cls, view: SheddingView) -> Self:
        """A view's round so far. Only the present lane has points: those of chops, as no others are final yet."""
        assert isinstance(view, TienLenView)
        past = super().history(view)
        seats = [((view.seat or 0) + step) % past.players for step in range(past.players)]
        payments = (*view.payments, *filter(None, [view.stake]))
        past.points[: past.players, -1] = [net_points(payments, seat) for seat in seats]
        if stake := view.stake:
            past._chain[-1], past._owed[-1] = sum(map(worth, stake.cards)), stake.points
            past._debtor[-1] = seats.index(stake.payer)
        past._gone_out[-1], past._frozen[-1] = view.counts.count(0), sum(view.frozen)
        if 1 in view.places:
            first = seats.index(view.places.index(1))
            past.first[past.hands[first] == 0] = first
        return past

    def _settle_chops(self, seat: int, lanes: Masks, chops: Flags) -> None:
        if not self.rules.penalties:
            return
        self._chain[lanes[~chops]] = self._owed[lanes[~chops]] = 0
        if len(lanes := lanes[chops]):
            chopped = self.holder[lanes]
            self._pay(chopped, self._debtor[lanes], lanes, self._owed[lanes])
            self._chain[lanes] += worths(self.pile[lanes])
            self._owed[lanes], self._debtor[lanes] = self._chain[lanes] * (self.hands[chopped, lanes] != 0), chopped
            self._pay(chopped, seat, lanes, self._owed[lanes])

    def _pay(self, payer: Masks, payee: Masks | int, lanes: Masks, points: Masks) -> None:
        self.points[payer, lanes] -= points
        self.points[payee, lanes] += points

    def _go_out(self, seat: int, lanes: Masks) -> None:
        hands, house = self.hands[:, lanes], self.rules
        self._gone_out[lanes] += 1
        place = self._gone_out[lanes]
        frozen = (count(hands) == HAND_SIZE) & (place == 1) & house.penalties
        leftovers = worths(hands) if house.penalties else np.zeros_like(hands)
        debts = np.where(frozen, FORFEIT[house.scoring] + leftovers, 0)
        hands[frozen] = 0
        if house.scoring == "cards":
            over = np.full(len(lanes), True)
            debts += np.where(hands, count(hands) + leftovers, 0)
        else:
            over = np.count_nonzero(hands, axis=0) <= 1
            last = over & (hands != 0)
            debts += last * leftovers
            self._frozen[lanes] += frozen.sum(axis=0)
            table = _place_points(self.players)
            self.points[seat, lanes] += table[self._frozen[lanes], place]
            self.points[:, lanes] += last * table[self._frozen[lanes], place + 1]
        self.points[:, lanes] -= debts
        self.points[seat, lanes] += debts.sum(axis=0)
        self.hands[:, lanes] = hands
        self.live[lanes] = ~over
