"""How `normal` weighs a move: a weighted sum of facts about the hand that it leaves and the points that it risks."""

import math
from collections.abc import Iterable
from operator import mul
from random import Random

from jackhunt_tui.games.shedding.bots.endgame import settled_move, sure_wins
from jackhunt_tui.games.shedding.bots.normal import move_costs
from jackhunt_tui.games.shedding.bots.proof import proved_wins
from jackhunt_tui.games.shedding.bots.splitting import split
from jackhunt_tui.games.shedding.rules.cards import HAND_SIZE, RANKS, TWOS, each_card, rank_counts, top_card
from jackhunt_tui.games.shedding.rules.combos import FOUR, LADDER, SINGLE, Shape, overrules, shape_of
from jackhunt_tui.games.shedding.rules.plays import Option, leads, legal_plays
from jackhunt_tui.games.shedding.rules.tracker import rivals, unseen
from jackhunt_tui.games.tien_len.bots.scale import scale_of, twos_scale
from jackhunt_tui.games.tien_len.bots.weights import WEIGHTS, Facts
from jackhunt_tui.games.tien_len.rules.chops import chop_gain, is_bomb
from jackhunt_tui.games.tien_len.rules.stakes import USUAL_STAKES
from jackhunt_tui.games.tien_len.rules.view import TienLenView
from jackhunt_tui.games.tien_len.rules.worth import worth

_THREE_PAIRS = Shape(2, 3)
_WHIM = 0.02
"""Moves this close in cost are equal, and chance picks among them."""


def normal_move(view: TienLenView, rng: Random) -> Option:
    plays = legal_plays(view)
    if move := settled_move(view, plays):
        return move
    if (play := _way_out(view, plays)) is not None:
        return play, False
    costs = costs_with_points(view, plays)
    return min(costs, key=lambda play: costs[play] + _WHIM * rng.random()), False


def _way_out(view: TienLenView, plays: list[int]) -> int | None:
    """Where the last play has a price, the best sure way out that is left once the best ending is out of reach."""
    cards = [1 << card for card in each_card(view.hand)]
    if not any(map(view.ending_points, cards)):
        return None
    if free := proved_wins(view) or sure_wins(view, plays, 0) or proved_wins(view, 0):
        return free[0]
    if view.hand & ~TWOS:
        return None
    endings = sorted({view.ending_points(play) for play in leads(view.hand, view.rules)}, reverse=True)
    return next((sure[0] for ending in endings if (sure := sure_wins(view, plays, ending))), None)


def costs_with_points(view: TienLenView, plays: Iterable[int]) -> dict[int, float]:
    """The cost of each of these plays and, where it is allowed, of a pass."""
    known = facts_of(view, plays)
    return {play: sum(map(mul, WEIGHTS, facts)) + _ending_cost(view, play) for play, facts in known.items()}


def _ending_cost(view: TienLenView, play: int) -> float:
    """What a play costs by leaving nothing but twos, one of which must then be the last play."""
    rest = view.hand ^ play
    if not (view.stakes.last_two_pays and play and rest) or rest & ~TWOS:
        return 0
    points = max(view.ending_points(1 << card) for card in each_card(rest))
    return WEIGHTS.chop_points * points / scale_of(view.stakes)


def facts_of(view: TienLenView, plays: Iterable[int]) -> dict[int, Facts]:
    appraiser = _Appraiser(view)
    return {play: appraiser.facts(play, cost) for play, cost in move_costs(view, plays).items()}


class _Appraiser:
    """Works out the facts of each move in one position, counting the cards that are not yet seen."""

    def __init__(self, view: TienLenView) -> None:
        self._view, self._hidden, self._stakes, self._scale = view, unseen(view), view.stakes, scale_of(view.stakes)
        self._counts = tuple(view.counts[seat] for seat in rivals(view))
        self._still_in = tuple(view.counts[seat] for seat in rivals(view) if not view.passed[seat])
        self._copies = [rank_counts(self._hidden) >> 4 * rank & 15 for rank in range(len(RANKS))]
        self._known: dict[tuple[Shape, int, tuple[int, ...]], float] = {}

    def facts(self, play: int, thirteen_cost: float) -> Facts:
        view, counts, stakes = self._view, self._counts, self._stakes
        rest, fewest, at_stake = view.hand ^ play, min(counts), stakes.chops_pay or stakes.leftovers_pay
        plays = split(rest, view.rules)
        singles = [each for each in plays if each.bit_count() == 1]
        runs = sum(each >> 4 >= each & -each for each in plays)
        holding = [self._holds(each, counts) for each in plays]
        way_out = math.prod(sorted(holding)[1:]) / 2 + 0.5 / (1 + math.exp(len(plays) - 2 * sum(holding) - 1))
        late = stakes.leftovers_pay / self._scale / (sum(counts) if stakes.plays_on else fewest)
        twos, bombs = (worth(cards, USUAL_STAKES) * at_stake for cards in (rest & TWOS, rest & ~TWOS))
        waits = twos_scale(stakes) / self._scale if bombs and stakes.chops_pay else 0
        facts = Facts(
            thirteen_cost=thirteen_cost,
            plays_left=len(plays),
            nearly_out=2 / (1 + len(plays)),
            holds_left=sum(holding),
            low_singles_left=sum(map(self._lowness, singles)),
            low_sets_left=sum(self._lowness(each) for each in plays if each & each - 1 and each >> 4 < each & -each),
            runs_left=runs,
            clear_way_out=way_out,
            best_single_left=1 - self._lowness(rest),
            twos_left=twos,
            twos_left_late=worth(rest & TWOS, stakes) * late,
            bombs_left=bombs / 3,
            bombs_left_late=worth(rest & ~TWOS, stakes) * late,
            bomb_waits_for_twos=(self._hidden & TWOS).bit_count() * waits,
        )
        return self._playing(facts, play) if play else self._passing(facts)

    def _playing(self, facts: Facts, play: int) -> Facts:
        fewest = min(self._counts)
        holds, lowness = self._holds(play, self._still_in), self._lowness(play)
        return facts._replace(
            holds=holds,
            holds_with_way_out=holds * facts.clear_way_out,
            holds_against_short_hand=holds / fewest,
            size=play.bit_count() / 2,
            single=play.bit_count() == 1,
            lowness=lowness,
            low_against_short_hand=lowness / fewest if play.bit_count() <= fewest else 0,
            chop_points=self._chop_points(play) / self._scale,
        )

    def _passing(self, facts: Facts) -> Facts:
        view, fewest, stakes = self._view, min(self._counts), self._stakes
        may_freeze = stakes.freezing and view.hand.bit_count() == HAND_SIZE
        return facts._replace(
            passes=1,
            passes_to_short_hand=1 / (view.counts[view.pile_seat or 0] or HAND_SIZE),
            passes_against_short_hand=1 / fewest,
            passes_with_others_in=len(self._still_in) / 2,
            passes_on_combination=view.pile.bit_count() > 1,
            passes_with_few_cards=2 / view.hand.bit_count(),
            risks_freezing=2 * stakes.frozen_times / fewest if may_freeze else 0,
        )

    def _lowness(self, cards: int) -> float:
        """The share of the unseen cards that are above the top one of these."""
        return (self._hidden >> cards.bit_length()).bit_count() / self._hidden.bit_count()

    def _holds(self, play: int, hands: tuple[int, ...]) -> float:
        """A rough chance that none of some hands, given by their sizes, has a higher play of the same shape."""
        shape, top = shape_of(play), top_card(play)
        assert shape is not None
        if shape in LADDER:
            return 1.0
        if (key := (shape, top, hands)) not in self._known:
            shares = [size / self._hidden.bit_count() for size in hands if size >= play.bit_count()]
            self._known[key] = math.exp(-sum(self._answers(shape, top, share) for share in shares))
        return self._known[key]

    def _chop_points(self, play: int) -> float:
        if is_bomb(play):
            return chop_gain(self._view) if self._view.pile else 0
        at_risk = play & TWOS and self._stakes.chops_pay and (play != self._view.hand or self._stakes.out_pays)
        return -worth(play, self._stakes) * self._bombs_for(play) if at_risk else 0

    def _bombs_for(self, twos: int) -> float:
        """About how many bombs that chop these twos are in the hands of those who have not passed."""
        found = 0.0
        for size in self._still_in:
            share = size / self._hidden.bit_count()
            if size >= 4 and overrules(FOUR, twos, self._view.rules):
                found += share**4 * self._copies[:-1].count(4)
            if size >= 6 and overrules(_THREE_PAIRS, twos, self._view.rules):
                paired = [
                    1 - (1 - share) ** copies - copies * share * (1 - share) ** max(0, copies - 1)
                    for copies in self._copies
                ]
                found += sum(math.prod(paired[end - 3 : end]) for end in range(3, len(RANKS)))
        return found

    def _answers(self, shape: Shape, top: int, share: float) -> float:
        """About how many higher plays there are in a hand that has each unseen card with the chance `share`."""
        if shape == SINGLE:
            return share * (self._hidden >> top + 1).bit_count()
        if shape.length == 1:
            return share**shape.width * sum(math.comb(copies, shape.width) for copies in self._copies[top // 4 + 1 :])
        present = [1 - (1 - share) ** copies for copies in self._copies]
        return sum(math.prod(present[end - shape.length : end]) for end in range(top // 4 + 2, len(RANKS)))
