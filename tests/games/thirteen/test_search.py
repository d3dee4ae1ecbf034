"""The search has its own, vectorised copy of the rules, so it is held to the real ones."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from jackhunt_tui.games.house_rules import Rules
from jackhunt_tui.games.shedding.bots.baselines import greedy_play
from jackhunt_tui.games.shedding.cards import read_cards
from jackhunt_tui.games.shedding.deals import shuffled_hands
from jackhunt_tui.games.shedding.plays import options
from jackhunt_tui.games.shedding.refusals import refusal
from jackhunt_tui.games.shedding.search import cheapest
from jackhunt_tui.games.shedding.search.candidates import Candidates
from jackhunt_tui.games.shedding.search.dealing import Dealer
from jackhunt_tui.games.shedding.search.masks import Masks
from jackhunt_tui.games.shedding.search.planning import set_aside
from jackhunt_tui.games.shedding.search.playouts import Playouts
from jackhunt_tui.games.shedding.search.policy import Policy, shipped
from jackhunt_tui.games.shedding.search.worlds import likely_worlds
from jackhunt_tui.games.shedding.tracker import rivals, unseen
from jackhunt_tui.games.thirteen.rules import play
from jackhunt_tui.games.thirteen.state import State
from jackhunt_tui.games.thirteen.training import training
from jackhunt_tui.games.thirteen.view import HouseRules
from tests.games.thirteen.positions import (
    EVERY_HOUSE,
    movers_view,
    stacked_deals,
    states_of_a_game,
    states_under_every_house,
)


class Refereed(Playouts):
    """Makes every move in a real round as well, which refuses an illegal one."""

    def __init__(self, states: list[State], eager_rivals: list[bool]) -> None:
        house, hands = states[0].rules, np.array([state.hands for state in states]).T.copy()
        super().__init__(house, hands, *set_aside(hands, True, house), np.array(eager_rivals))
        self.states = states

    def pick(self, seat: int, lanes: Masks, offers: Candidates) -> Masks:
        for index in offers.offered:
            assert refusal(movers_view(self.states[lanes[index % len(lanes)]]), int(offers.plays.flat[index])) is None
        return super().pick(seat, lanes, offers)

    def _lay(self, seat: int, lanes: Masks, plays: Masks) -> None:
        for lane, cards in zip(lanes.tolist(), plays.tolist(), strict=True):
            assert self.states[lane].to_move == seat
            self.states[lane] = play(self.states[lane], cards)
        super()._lay(seat, lanes, plays)


@pytest.mark.parametrize("rules", EVERY_HOUSE, ids=str)
def test_the_eager_style_is_exactly_greedy(rules: Rules) -> None:
    rng, views = Random(1), []
    for state in stacked_deals(rules, rng):
        while state.to_move is not None:
            views.append(movers_view(state))
            moves = options(views[-1])
            state = play(state, *rng.choice([move for move in moves if move[1]] or moves))
    house, fields = views[0].rules, [(view.hand, view.pile, view.called) for view in views]
    hands, piles, called = map(np.array, zip(*fields, strict=True))
    plays = cheapest.greedy(hands, cheapest.ladder_cards(hands, house), piles, called, house)
    assert plays.tolist() == [greedy_play(*position, house) for position in fields]


@pytest.mark.parametrize("rules", EVERY_HOUSE, ids=str)
def test_playouts_offer_legal_moves_and_end_as_real_rounds_do(rules: Rules) -> None:
    playouts = Refereed(stacked_deals(rules, Random(2)), [False, True] * 3)
    assert playouts.winners().argmax(axis=0).tolist() == [state.winner for state in playouts.states]


def share_won_against_greedy(policy: Policy, monkeypatch: pytest.MonkeyPatch) -> float:
    monkeypatch.setattr("jackhunt_tui.games.shedding.search.playouts.shipped", lambda: policy)
    rng, house, rounds = Random(1), HouseRules(), 1500
    hands = np.array([shuffled_hands(4, rng) for _ in range(rounds)]).T.copy()
    playouts = Playouts(house, hands, *set_aside(hands, True, house), np.ones(rounds, dtype=np.bool_))
    playouts.holder[:] = np.arange(rounds) % 4
    return float(playouts.winners()[0].mean())


def test_the_shipped_policy_fits_its_inputs_and_beats_greedy_with_no_search(monkeypatch: pytest.MonkeyPatch) -> None:
    assert share_won_against_greedy(shipped(), monkeypatch) > 0.46


def test_a_few_steps_of_training_make_a_better_policy(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("jackhunt_tui.games.thirteen.training._DEALS", 40)
    policies = training(12)
    at_first = share_won_against_greedy(next(policies), monkeypatch)
    assert share_won_against_greedy(list(policies)[-1], monkeypatch) > at_first + 0.03


def test_the_dealer_draws_every_allowed_deal_equally_often() -> None:
    three, four = read_cards("3S"), read_cards("4S")
    dealer = Dealer(read_cards("3S 4S 5S 6S"), [1, 2, 1], [three, 0, three | four])
    drawn = Counter(map(tuple, dealer.deal(4000, np.random.default_rng(1)).T.tolist()))
    assert dealer.ways == len(drawn) == 4
    assert all(900 < times < 1100 and hands[1] & three for hands, times in drawn.items())


def test_worlds_hold_only_unseen_cards_in_the_right_numbers() -> None:
    for state in [state for state in states_under_every_house(1) if state.to_move is not None][::40]:
        view = movers_view(state)
        worlds = likely_worlds(view, 20, np.random.default_rng(1))
        assert worlds.weights.sum() == pytest.approx(1)
        for hands in worlds.hands.T.tolist():
            assert [hand.bit_count() for hand in hands] == [view.counts[seat] for seat in rivals(view)]
            assert (sum(hands) & unseen(view)).bit_count() == sum(view.counts) - view.hand.bit_count()


@pytest.mark.parametrize(("bot", "careful"), [("greedy", False), ("normal", True)])
def test_worlds_learn_the_rivals_style_and_cards_from_their_turns(bot: str, careful: bool) -> None:
    rng, style, placed, by_chance = Random(1), [], 0.0, 0.0
    for _ in range(12):
        state = list(states_of_a_game(4, {"rounds": 1}, rng, bot))[-6]
        view = movers_view(state)
        worlds = likely_worlds(view, 100, np.random.default_rng(1))
        style.append(worlds.weights[worlds.careful == careful].sum())
        for guesses, seat in zip(worlds.hands.tolist(), rivals(view), strict=True):
            placed += worlds.weights @ [(guess & state.hands[seat]).bit_count() for guess in guesses]
            by_chance += view.counts[seat] ** 2 / unseen(view).bit_count()
    assert np.mean(style) > 0.7
    assert placed > 1.02 * by_chance
