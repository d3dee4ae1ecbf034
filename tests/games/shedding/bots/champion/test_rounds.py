"""Rounds on arrays go as real rounds do."""

from random import Random

import numpy as np
import pytest

from jackhunt_tui.games.shedding.bots.baselines import greedy_play
from jackhunt_tui.games.shedding.bots.champion.features import same_ranks
from jackhunt_tui.games.shedding.bots.champion.movers import Movers
from jackhunt_tui.games.shedding.bots.champion.network import shipped
from jackhunt_tui.games.shedding.bots.champion.offers import plays_for
from jackhunt_tui.games.shedding.bots.champion.rounds import EASY, GREEDY, HARD, NORMAL, Rounds
from jackhunt_tui.games.shedding.bots.easy import easy_move
from jackhunt_tui.games.shedding.rules.combos import may_call
from jackhunt_tui.games.shedding.rules.moves import move_text
from jackhunt_tui.games.shedding.rules.plays import legal_plays, options
from jackhunt_tui.games.thirteen.rules import moves as thirteen_rules
from jackhunt_tui.games.tien_len.bots.rounds import PointsRounds, worths
from jackhunt_tui.games.tien_len.rules import moves as tien_len_rules
from jackhunt_tui.games.tien_len.rules.stakes import USUAL_STAKES, Stakes
from jackhunt_tui.games.tien_len.rules.worth import worth
from tests.games.thirteen.positions import EVERY_HOUSE, movers_view, stacked_deals, states_under_every_house
from tests.games.tien_len.positions import GAME as TIEN_LEN
from tests.games.tien_len.positions import wild_states


def present(kind, state, view, styles):
    """The moment of a view, with the true hands."""
    rounds = kind.history(view).lanes(np.array([-1]))
    for step in range(rounds.players):
        seat = (view.seat + step) % rounds.players
        rounds.hands[step], rounds.styles[step] = state.hands[seat] * view.is_playing(seat), styles[step]
    return rounds


def test_the_offers_are_legal_and_miss_no_ranks():
    for state in states_under_every_house(5):
        if state.to_move is None or (view := movers_view(state)).must_play:
            continue
        fields = (np.array([field]) for field in (view.hand, view.pile, view.called))
        offered, legal = plays_for(*fields, view.rules).cards, np.array(legal_plays(view), dtype=np.int64)
        assert set(offered) <= set(legal) and len(set(offered)) == len(offered)
        if not view.called:
            assert same_ranks(legal[:, None], offered[None, :]).any(axis=1).all()


def test_the_array_form_of_easy_makes_the_moves_that_it_makes():
    rng, movers, alike = Random(0), Movers(shipped(), np.random.default_rng(0)), []
    for state in [state for state in states_under_every_house(5) if state.to_move is not None][::9]:
        rounds = present(Rounds, state, view := movers_view(state), [EASY] * 4).lanes(np.zeros(100, dtype=int))
        made = set(movers.plays(rounds, 0, np.arange(100)).tolist())
        assert made <= {cards for cards, _ in options(view)}
        alike.append(made == {easy_move(view, rng)[0] for _ in range(100 if len(made) > 1 else 5)})
    assert len(alike) > 50 and np.mean(alike) > 0.95


class Refereed(Movers):
    """Makes every move in a real round as well, which refuses an illegal one."""

    def __init__(self, state):
        super().__init__(shipped(), np.random.default_rng(0))
        self.state = state

    def plays(self, rounds, seat, lanes):
        plays = super().plays(rounds, seat, lanes)
        cards, view = int(plays[0]), movers_view(self.state)
        calls = rounds.styles[seat, 0] in (NORMAL, HARD) and may_call(cards, view.pile, view.rules)
        assert view.seat == seat
        self.state = thirteen_rules.play(self.state, move_text(cards, calls))
        return plays


@pytest.mark.parametrize("rules", EVERY_HOUSE, ids=str)
def test_every_style_plays_thirteen_legally_and_the_same_seat_wins(rules):
    for state in stacked_deals(rules, Random(2))[:3]:
        rounds, referee = present(Rounds, state, movers_view(state), (HARD, NORMAL, EASY, GREEDY)), Refereed(state)
        referee.play_on(rounds)
        assert rounds.first[0] == referee.state.winner


def test_from_any_moment_of_tien_len_the_points_are_those_of_the_rules():
    for state in [state for state in wild_states() if state.to_move is not None][::17]:
        view = TIEN_LEN.view(state, me := state.to_move)
        rounds, opening = present(PointsRounds, state, view, [GREEDY] * 4), options(view)[-1][0]
        movers = Movers(shipped(), np.random.default_rng(0))
        rounds.lay(0, np.array([0]), np.array([opening]))
        movers.after_turn(rounds, 0)
        movers.play_on(rounds, 1)
        state = tien_len_rules.play(state, me, opening)
        while (seat := state.to_move) is not None:
            state = tien_len_rules.play(state, seat, greedy_play(state.hands[seat], state.pile, False, state.rules))
        assert (rounds.points[0, 0], rounds.first[0] == 0) == (state.ledgers[-1].gains[me], state.places[me] == 1)


def test_the_array_form_of_worth_agrees_with_it():
    hands = sorted({hand for state in wild_states() for hand in state.hands})
    for stakes in (USUAL_STAKES, Stakes(black_two=7, red_two=2, three_pairs=20, four_of_a_kind=0, four_pairs=11)):
        assert worths(np.array(hands), stakes).tolist() == [worth(hand, stakes) for hand in hands]
