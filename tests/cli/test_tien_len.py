"""`replay`, `hint` and `simulate` for a game that is played for points, and `--preset`."""

import json

import pytest

from jackhunt_tui import api
from jackhunt_tui.analysis.simulation import Outcome, Outcomes
from jackhunt_tui.analysis.timeline import Timeline
from jackhunt_tui.store.records import load_record
from tests.games.tien_len.positions import example, example_text
from tests.support.matches import written

FOUR_PAIRS = "9C 9D 10C 10D JC JD QC QD"
SIMULATE = ("simulate", "--players", "greedy,random", "--games", 4, "--seed", 1)


def test_replay_lists_the_moves_out_of_turn(run, tmp_path):
    paths = written(tmp_path / "chop", example_text(6)), written(tmp_path / "whole", example_text())
    chop, whole = map(json.loads, run("replay", "--json", *paths).out.splitlines())
    assert (chop["to_move"], chop["out_of_turn"], chop["scores"]) == (0, [[], [], [FOUR_PAIRS], []], [0, 0, 0, 0])
    assert whole == {"scores": [-2, -3, 9, -4], "to_move": None, "legal": [], "winner": 2, "out_of_turn": [[]] * 4}


def test_hint_orders_moves_by_points(run, tmp_path):
    path = written(tmp_path / "game", example_text(1))
    moves = json.loads(run("hint", "--json", "--seed", 1, path).out)["moves"]
    assert all(set(move) == {"move", "win", "reason", "points"} for move in moves)
    assert [move["points"] for move in moves] == sorted((move["points"] for move in moves), reverse=True)
    assert (
        f"Points expected from this round (estimated):\n{moves[0]['points']:+.2f}" in run("hint", "--seed", 1, path).out
    )


def test_simulate_gives_each_seats_points_a_round(run, tmp_path):
    flags = ("--game", "tien-len", "--preset", "cards", "--rule", "rounds=2", "--records", tmp_path / "out")
    summary = json.loads(run(*SIMULATE, *flags, "--json").out)
    matches = [load_record(path).match for path in (tmp_path / "out").iterdir()]
    assert [match.header.rules for match in matches] == [{"scoring": "cards", "rounds": 2}] * 4
    mean = sum(match.state.scores[0] for match in matches) / sum(match.state.deals for match in matches)
    assert summary["points"] == pytest.approx([mean, -mean])


def test_the_interval_of_the_points():
    results = Outcomes([0, 0])
    for points in (2, 2, -2, 6):
        results.add(Outcome(0, 1, (points, -points)))
    assert results.points(0) == pytest.approx((2, 1.96 * 32**0.5 / 4))


@pytest.mark.parametrize(("game", "advice"), [("thirteen", "classic, chops or southern"), ("jack-hunt", "no house")])
def test_an_unknown_preset_is_wrong_usage(run, game, advice):
    status, _, err = run(*SIMULATE, "--game", game, "--preset", "cards")
    assert status == 2 and advice in err


def test_a_review_steps_through_a_chop_out_of_turn():
    match = example(7)
    timeline = Timeline(match)
    assert timeline.view(8, 2) == match.view(2) and timeline.last_turn_of(2) == 3


def test_a_program_can_chop_out_of_turn():
    game = api.Game.from_record(example_text(6))
    assert game.play(game.moves_out_of_turn[2][0].lower(), seat=2) == (2, FOUR_PAIRS) and game.to_move == 3


def test_a_program_is_dealt_to_again_after_an_instant_win():
    games = (api.Game("tien-len", 4, seed=seed) for seed in range(200))
    assert next(game for game in games if game.view(None).ledgers).legal_moves
