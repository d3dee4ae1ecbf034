"""`replay`, `hint` and `simulate`."""

import json

import pytest

from jackhunt_tui.store.settings import settings_path
from tests.support.matches import DEAL, FIRST_MOVE, HEADER, ONE_HAND, each_game, played, written


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def test_replay_gives_one_line_a_file(run, tmp_path):
    whole = played("thirteen")
    paths = [written(tmp_path / f"{name}", text) for name, text in enumerate([HEADER + DEAL, ONE_HAND, whole])]
    status, out, err = run("replay", *paths, "--json")
    dealt, between, over = map(json.loads, out.splitlines())
    assert (status, err, dealt["to_move"]) == (0, "", 1)
    assert sorted(dealt["legal"]) == [f"{corner} {face}" for corner in "1234" for face in ("reversed", "straight")]
    assert between == {"scores": [3, 10], "to_move": None, "legal": [], "winner": None}
    assert over == {"scores": list(whole.view(None).scores), "to_move": None, "legal": [], "winner": whole.winner}


def test_replay_lists_a_run_with_and_without_its_call(run, path):
    ranks = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
    header = {"format": 1, "game": "thirteen", "players": ["North", "South"], "rules": {"suited_runs": True}}
    hands = [["3C", *(f"{rank}S" for rank in ranks[1:])], [f"{rank}H" for rank in ranks]]
    lines = [header, {"deal": {"hands": hands}}, {"seat": 0, "move": "3C 4S 5S"}]
    legal = json.loads(run("replay", "--json", written(path, "\n".join(map(json.dumps, lines)))).out)["legal"]
    assert {"3H 4H 5H", "3H 4H 5H call", "pass"} <= set(legal)


def test_notices_and_errors_stay_out_of_the_json(run, tmp_path):
    written(settings_path(), "theme = 3")
    torn, illegal = written(tmp_path / "torn", ONE_HAND[:-5]), written(tmp_path / "illegal", HEADER + FIRST_MOVE)
    status, out, err = run("replay", "--json", illegal, torn)
    assert (status, json.loads(out)["to_move"]) == (1, 0)
    assert all(words in err for words in ("theme cannot be", f"{illegal}, line 2", f"{torn}, line 4"))
    assert run("replay", "--json", torn).status == 0


def test_with_no_terminal_replay_tells_the_game(run, path):
    status, out, _ = run("replay", written(path, ONE_HAND), "--ascii")
    assert status == 0 and "South" in out and "total 10" in out and out.isascii()


@each_game
def test_a_hint_rates_legal_moves_best_first_and_a_seed_repeats_it(run, path, game_id):
    match = played(game_id, turns=2)
    first, again = (run("hint", written(path, match), "--json", "--seed", 1) for _ in range(2))
    hint = json.loads(first.out)
    wins = [each["win"] for each in hint["moves"]]
    assert (first, first.status, hint["seat"]) == (again, 0, match.to_move)
    assert {each["move"] for each in hint["moves"]} <= set(match.game.legal(match.view(match.to_move)))
    assert wins == sorted(wins, reverse=True) and 0 <= wins[-1] <= wins[0] <= 1


def test_a_hint_says_whether_it_is_exact_and_needs_someone_to_move(run, path):
    assert "Chance to win the game (exact)" in run("hint", written(path, HEADER + DEAL)).out
    status, out, err = run("hint", written(path, ONE_HAND), "--json")
    assert (status, out) == (1, "") and "Nobody is to move" in err


def test_simulate_agrees_with_its_own_records(run, tmp_path, home):
    line = "simulate --game thirteen --rule rounds=2 --players greedy,Random,random --games 12 --json --records"
    status, out, _ = run(*line.split(), tmp_path / "out")
    summary = json.loads(out)
    ends = list(map(json.loads, run("replay", "--json", *(tmp_path / "out").glob("*.jsonl")).out.splitlines()))
    assert (status, summary["games"], len(ends), home.exists()) == (0, 12, 12, False)
    assert summary["wins"] == [sum(end["winner"] == seat for end in ends) for seat in range(3)]
    assert summary["mean_hands"] == sum(sum(end["scores"]) for end in ends) / 12


def test_simulate_ends_with_rates_and_a_chart_and_stores_nothing(run, home):
    status, out, _ = run("simulate", "--players", "safe,random", "--games", 40, "--seed", 1, "--ascii")
    assert (status, home.exists()) == (0, False)
    assert all(words in out for words in ("40 games, seed 1", "95% interval", "Hands a game", "###"))
