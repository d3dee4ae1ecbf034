"""Thousands of rounds of Tiến Lên side by side, with every seat's points. It needs numpy."""

from functools import lru_cache
from typing import Self

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.masks import Flags, Masks, Numbers, count, lowest, ranks_of, spares
from jackhunt_tui.games.shedding.bots.champion.rounds import Rounds
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, TWOS
from jackhunt_tui.games.shedding.rules.combos import SHORTEST_RUN
from jackhunt_tui.games.shedding.rules.view import SheddingView
from jackhunt_tui.games.tien_len.bots.scale import scale_of
from jackhunt_tui.games.tien_len.rules.scoring import place_debts
from jackhunt_tui.games.tien_len.rules.stakes import HouseRules, MoreRules, Stakes, stakes_of
from jackhunt_tui.games.tien_len.rules.view import TienLenView, net_points
from jackhunt_tui.games.tien_len.rules.worth import RED, SPADE_THREE, chain_worth

_UNITS = {"places": 5.0, "cards": 25.0, "winner": 8.0}
_LONGEST_STRETCH = 6
_AVERSION = 1.0
"""To a last play that costs, for each usual point."""


def worths(cards: Masks, stakes: Stakes) -> Masks:
    """The `worth` of each mask of an array."""
    seconds = spares(cards & ~TWOS)
    fours = ranks_of(spares(spares(seconds)))
    pairs = ranks_of(seconds) ^ fours
    total = _twos_worths(cards, stakes) + stakes.four_of_a_kind * count(fours)
    stretches, shorter = pairs & ~(pairs << 4) & pairs >> 4, 0
    for length in range(SHORTEST_RUN, _LONGEST_STRETCH + 1):
        stretches &= pairs >> 4 * (length - 1)
        total += (stakes.pairs_worth(length) - shorter) * count(stretches)
        shorter = stakes.pairs_worth(length)
    return total


def _twos_worths(cards: Masks, stakes: Stakes) -> Masks:
    return stakes.black_two * count(cards & TWOS & ~RED) + stakes.red_two * count(cards & TWOS & RED)


@lru_cache(maxsize=16)
def _place_points(players: int, stakes: Stakes) -> Masks:
    """The points for each place, by the number frozen."""
    table = np.zeros((players, players + 2), dtype=np.int64)
    for frozen in range(players):
        for payer, payee, points, _ in place_debts(players, frozen, stakes):
            table[frozen, [payer, payee]] = -points, points
    return table


class PointsRounds(Rounds):
    """Rounds that pay as a table's stakes say. In them, every chop waits for its turn."""

    def __init__(self, rules: HouseRules, players: int, hands: Masks, styles: Masks) -> None:
        super().__init__(rules, players, hands, styles)
        self._play_for(stakes_of(rules, MoreRules()))
        self._chain = np.zeros_like(self.pile)
        """The price of the last chop on this pile."""
        self._is_chop: Flags = np.zeros_like(self.live)
        self._owed, self._debtor = np.zeros_like(self.pile), np.zeros_like(self.pile)
        """What the pile's holder was paid for a chop, and by whom. One more chop cancels it."""
        self._gone_out, self._frozen = np.zeros_like(self.pile), np.zeros_like(self.pile)

    @classmethod
    def history(cls, view: SheddingView) -> Self:
        """A view's round so far. Only the present lane has points, and only those that are final or at stake."""
        assert isinstance(view, TienLenView)
        past = super().history(view)
        past._play_for(view.stakes)
        seats = [((view.seat or 0) + step) % past.players for step in range(past.players)]
        payments = (*view.payments, *filter(None, [view.stake]))
        past.points[: past.players, -1] = [net_points(payments, seat) for seat in seats]
        if stake := view.stake:
            past._chain[-1], past._owed[-1] = chain_worth(stake.cards, view.stakes), stake.points
            past._debtor[-1], past._is_chop[-1] = seats.index(stake.payer), True
        past._gone_out[-1], past._frozen[-1] = view.counts.count(0), sum(view.frozen)
        if 1 in view.places:
            first = seats.index(view.places.index(1))
            past.first[past.hands[first] == 0] = first
        return past

    def aversions(self, seat: int, lanes: Masks, plays: Masks) -> Numbers | float:
        """With `last_two_pays`, a play that leaves nothing but twos is shunned by what they will cost."""
        if not self._stakes.last_two_pays:
            return 0
        rest = self.hands[seat][lanes] ^ plays
        cost = _twos_worths(lowest(rest), self._stakes) * (self.players - 1) * (rest & ~TWOS == 0) * (plays != 0)
        aversions: Numbers = _AVERSION * _UNITS["places"] / self.unit * cost
        return aversions

    def _play_for(self, stakes: Stakes) -> None:
        self._stakes, self.unit = stakes, _UNITS[stakes.scoring] * scale_of(stakes)
        has_penalties = stakes.chops_pay or stakes.leftovers_pay or stakes.freezing
        self.aims = (stakes.plays_on, not stakes.plays_on, has_penalties)
        self.pays_once_out = stakes.last_two_pays or (stakes.chops_pay and stakes.out_pays)

    def _settle_chops(self, seat: int, lanes: Masks, chops: Flags) -> None:
        stakes = self._stakes
        if not stakes.chops_pay:
            return
        ended = lanes if stakes.chain == "each" else lanes[~chops]
        self._chain[ended] = self._owed[ended] = self._is_chop[ended] = 0
        if len(lanes := lanes[chops]):
            chopped, added = self.holder[lanes], worths(self.pile[lanes], stakes)
            self._pay(chopped, self._debtor[lanes], lanes, self._owed[lanes])
            if stakes.chain == "double":
                added = np.where(self._is_chop[lanes], self._chain[lanes], added)
            self._chain[lanes] += added
            is_owed = (self.hands[chopped, lanes] != 0) | stakes.out_pays
            self._owed[lanes], self._debtor[lanes] = self._chain[lanes] * is_owed, chopped
            self._pay(chopped, seat, lanes, self._owed[lanes])
            self._is_chop[lanes] = True

    def _pay(self, payer: Masks, payee: Masks | int, lanes: Masks, points: Masks) -> None:
        self.points[payer, lanes] -= points
        self.points[payee, lanes] += points

    def _go_out(self, seat: int, lanes: Masks) -> None:
        hands, stakes = self.hands[:, lanes], self._stakes
        self._gone_out[lanes] += 1
        place = self._gone_out[lanes]
        frozen = (count(hands) == HAND_SIZE) & (place == 1) & stakes.freezing
        over = np.count_nonzero(hands * ~frozen, axis=0) <= (1 if stakes.plays_on else self.players)
        leftovers, pays = np.zeros_like(hands), frozen | over & (hands != 0)
        if stakes.leftovers_pay and pays.any():
            leftovers[pays] = worths(hands[pays], stakes)
        debts = np.where(frozen, stakes.frozen_pays + leftovers, 0)
        hands[frozen] = 0
        if not stakes.plays_on:
            losses = count(hands) * stakes.card_pays if stakes.scoring == "cards" else stakes.last_pays
            debts += np.where(hands, losses + leftovers, 0)
        else:
            last = over & (hands != 0)
            debts += last * leftovers
            self._frozen[lanes] += frozen.sum(axis=0)
            table = _place_points(self.players, stakes)
            self.points[seat, lanes] += table[self._frozen[lanes], place]
            self.points[:, lanes] += last * table[self._frozen[lanes], place + 1]
        if stakes.last_two_pays or stakes.spade_three_pays:
            debts[: self.players] += self._ending_worths(self.pile[lanes], place == 1)  # its own share cancels out
        self.points[:, lanes] -= debts
        self.points[seat, lanes] += debts.sum(axis=0)
        self.hands[:, lanes] = hands
        self.live[lanes] = ~over

    def _ending_worths(self, plays: Masks, is_first: Flags) -> Masks:
        """The `ending_worth` of each play."""
        stakes = self._stakes
        won: Masks = stakes.spade_three_pays * ((plays == SPADE_THREE) & is_first)
        return won - stakes.last_two_pays * _twos_worths(plays, stakes)
