from itertools import permutations
from random import Random

import pytest

from jackhunt_tui.games.jack_hunt.bots.crowd import estimate
from jackhunt_tui.games.jack_hunt.bots.crowd.finish import race_finishes, row_of
from jackhunt_tui.games.jack_hunt.bots.duel import exact
from jackhunt_tui.games.jack_hunt.bots.situation import situation_of
from jackhunt_tui.games.jack_hunt.rules.moves import Placement, RacePlace
from tests.bench.jack_hunt_bots import decisions
from tests.games.jack_hunt.positions import at, hand, mover


def test_the_shares_of_independent_racers_add_up_to_one():
    chance, beaten = race_finishes()
    rows = [row_of(RacePlace(*standing)) for standing in [(0, 0), (7, 2), (7, 2), (11, 1)]]
    shares = [chance[row] @ beaten[rows[:place] + rows[place + 1 :]].prod(axis=0) for place, row in enumerate(rows)]
    assert sum(shares) == pytest.approx(1, abs=1e-6)
    assert shares[0] < shares[1] < shares[3]


def test_an_extra_hand_is_rated_as_playing_it_on_every_deal_shows():
    start = at(14, 13, 15, 13, straights=[0, 1, 0, 2], extra=[0, 1, 2, 3])
    rated = estimate.win_chances(situation_of(mover(hand(start, "J AKQJ", "1", "2r"))))
    deals = ["".join(corners) for corners in permutations("AAKKQQJ", 4)]
    for move in (Placement(1, False), Placement(2, True), Placement(3, False)):
        share = 0.0
        for corners in set(deals):
            for last in "1234":
                scores = hand(start, f"J {corners}", "1", "2r", str(move), f"{last}r").scores
                share += deals.count(corners) * (scores[2] == max(scores)) / scores.count(max(scores))
        assert rated[move] == pytest.approx(share / len(deals) / 4)


def test_a_leader_keeps_in_step_with_rivals_so_as_to_copy_them_later(monkeypatch):
    def gain_from_hunting():
        wins = estimate.win_chances(situation_of(mover(hand(at(3, 2, 2, straights=[1, 1, 1]), "A AKQJ"))))
        return wins[Placement(1, True)] - wins[Placement(1, False)]

    assert gain_from_hunting() < 0
    monkeypatch.setattr(estimate, "_HOLD", 0.0)
    assert gain_from_hunting() > 0


def test_the_estimate_is_near_the_truth_where_that_is_known():
    errors = []
    for view in decisions(["normal", "normal"], 8, Random(1)):
        true, guessed = exact.win_chances(situation_of(view)), estimate.win_chances(situation_of(view))
        errors += [abs(true[move] - guessed[move]) for move in true]
    assert sum(errors) / len(errors) < 0.03
