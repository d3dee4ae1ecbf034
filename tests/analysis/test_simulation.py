import os

import pytest

from jackhunt_tui.analysis import simulation
from jackhunt_tui.analysis.simulation import Outcome, Outcomes, Plan, interval, play_out, simulate
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.store.records import load_record
from tests.support.matches import SHORT_RULES, each_game


@each_game
def test_a_seed_gives_the_same_games_on_any_number_of_cores(game_id, tmp_path, monkeypatch):
    plan = Plan(game_id, ("random", "random"), SHORT_RULES[game_id], 6, seed=3, records=tmp_path / "out")
    matches = [play_out(plan, index) for index in range(plan.games)]
    ends = [match.view(None) for match in matches]
    points = [end.scores if matches[0].game.played_for_points else () for end in ends]
    outcomes = [Outcome(end.winner, end.deals, each) for end, each in zip(ends, points, strict=True)]
    for cores in (1, 2):
        monkeypatch.setattr(simulation, "_cores", lambda cores=cores: cores)
        assert list(simulate(plan)) == outcomes
    stored = sorted(str(load_record(path).match.entries) for path in plan.records.iterdir())
    assert stored == sorted(str(match.entries) for match in matches * 2)


class Fatal(str):
    """Ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (9,)


def test_a_worker_that_is_killed_ends_the_run_with_a_sentence():
    with pytest.raises(JackhuntError, match="was ended"):
        list(simulate(Plan(Fatal("jack-hunt"), ("random", "random"), {}, 1, seed=0)))


def test_results_add_up():
    results = Outcomes([0, 0])
    for outcome in (Outcome(1, 4, ()), Outcome(1, 4, ()), Outcome(0, 7, ())):
        results.add(outcome)
    assert (results.wins, results.games, results.mean_deals) == ([1, 2], 3, 5)


def test_wilsons_interval():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
