"""Bots brought as `module:function`, played by real processes in a folder of their own."""

import json
import re
from functools import partial
from pathlib import Path

import pytest

from jackhunt_tui.analysis.custom_bots import bring
from jackhunt_tui.analysis.history import summarize
from jackhunt_tui.errors import UsageError
from jackhunt_tui.store.records import load_record
from tests.support.matches import DEAL, written
from tests.support.programs import PROMPT

BOTS = """
import os, sys
from pathlib import Path

Path("imported").touch()
print("loading")
number = 3

def Last(view, legal, rng):
    print("thinking")
    return legal.pop()

def wild(view, legal, rng):
    import helper
    return helper.pick(legal, rng)

def raises(view, legal, rng):
    return 1 / 0

def cheats(view, legal, rng):
    legal.append("5 straight")
    return legal[-1]

def forgets(view, legal, rng):
    pass

def exits(view, legal, rng):
    sys.exit()

def dies(view, legal, rng):
    if not Path("died").exists():
        Path("died").touch()
        os._exit(1)
    return legal[0]

def hangs(view, legal, rng):
    while True:
        pass

def first(view, legal, rng):
    os.write(1, b"past sys.stdout")
    return legal[0]
"""
LAST = "MyBots:Last"
ONE_BOT = ("--bots", 1, "--pace", "instant", "--seed", 1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    written(tmp_path / "work" / "MyBots.py", BOTS)
    written(tmp_path / "work" / "helper.py", "def pick(legal, rng): return rng.choice(legal)")
    written(tmp_path / "work" / "broken.py", "\nimport no_such_library")
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture
def start(start):
    """As the `jackhunt` script starts: `python -m` would put the current folder on the path by itself."""
    return partial(start, python=["-P"])


def moves_of(match, seat):
    return {entry.move for entry in match.entries if getattr(entry, "seat", None) == seat}


def test_simulate_plays_it_keeps_its_name_and_keeps_its_prints_out_of_the_json(start, folder):
    run = start("me", "simulate", "--players", f"{LAST}, EASY", "--games", 2, "--json", "--records", "out")
    assert (run.finish(), json.loads(run.out)["games"]) == (0, 2)
    assert "thinking" in run.err
    matches = [load_record(path).match for path in folder.glob("out/*")]
    assert [(match.bots, moves_of(match, 0)) for match in matches] == [([LAST, "easy"], {"4 reversed"})] * 2


def test_a_seed_repeats_its_games(start):
    runs = [start("me", "simulate", "--players", "MyBots:wild,easy", "--games", 20, "--seed", 1) for _ in range(2)]
    assert [run.finish() for run in runs] == [0, 0]
    assert runs[0].out == runs[1].out and "MyBots:wild" in runs[0].out


def test_the_example_in_the_manual_plays(start, folder):
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    written(folder / "mine.py", re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    run = start("me", *re.search(r"^jackhunt (simulate .*) --games", page, re.MULTILINE)[1].split(), "--games", 1)
    assert run.finish() == 0 and "mine:play" in run.out


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("raises", "ZeroDivisionError: division by zero, at line 18 of MyBots.py"),
        ("cheats", "it returned '5 straight', which is not one of the legal moves"),
        ("forgets", "it returned None"),
        ("exits", "SystemExit"),
    ],
)
def test_one_that_fails_ends_simulate_with_a_sentence_that_names_it(start, function, cause):
    run = start("me", "simulate", "--players", f"easy,MyBots:{function}", "--games", 1, "--json")
    assert (run.finish(), run.out) == (1, "")
    assert f"The bot MyBots:{function} failed" in run.err and cause in run.err


def test_one_that_ends_its_process_is_named(start):
    run = start("me", "simulate", "--players", "easy,MyBots:dies", "--games", 1)
    assert run.finish() == 1 and "perhaps by MyBots:dies" in run.err


def test_one_that_never_returns_ends_simulate_with_its_name_and_the_limit(start, monkeypatch):
    monkeypatch.setenv("JACKHUNT_BOT_SECONDS", "0.2")
    run = start("me", "simulate", "--players", "easy,MyBots:hangs", "--games", 1)
    assert run.finish() == 1 and "MyBots:hangs failed" in run.err and "over 0.2 s for one move" in run.err


def test_at_a_table_a_simpler_bot_moves_for_one_that_never_returns_and_the_user_is_told_once(start, monkeypatch):
    monkeypatch.setenv("JACKHUNT_BOT_SECONDS", "0.2")
    solo = start("me", "solo", "--level", "MyBots:hangs", *ONE_BOT)
    assert solo.play_out() == 0 and solo.record.winner is not None
    assert (solo.out + solo.err).count("The MyBots:hangs bot was stopped (it took over 0.2 s") == 1


@pytest.mark.parametrize(
    ("function", "cause"),
    [("hangs", "it took over 0.2 s for one move"), ("dies", "its process ended"), ("raises", "ZeroDivisionError")],
)
def test_one_that_fails_ends_the_deal_of_the_day_with_a_sentence(start, monkeypatch, function, cause):
    monkeypatch.setenv("JACKHUNT_BOT_SECONDS", "0.2" if function == "hangs" else "")
    run = start("me", "daily", "--bot", f"MyBots:{function}", "--json")
    assert (run.finish(), run.out) == (1, "") and f"The MyBots:{function} bot failed ({cause}" in run.err


def test_it_plays_the_deal_of_the_day_and_keeps_its_prints_out_of_the_json(start):
    run = start("me", "daily", "--bot", "MyBots:first", "--date", "2026-03-01", "--json")
    assert (run.finish(), json.loads(run.out)["date"]) == (0, "2026-03-01")
    assert moves_of(run.record, 0) == {"1 straight", "1 reversed"}


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "soon"])
def test_a_limit_that_is_no_time_is_wrong_usage(seconds, monkeypatch):
    monkeypatch.setenv("JACKHUNT_BOT_SECONDS", seconds)
    with pytest.raises(UsageError, match="JACKHUNT_BOT_SECONDS must be a number above 0"):
        bring(LAST)


def test_bots_that_can_never_win_end_simulate(start, folder):
    sooner = "from jackhunt_tui.analysis import simulation\nsimulation.MAX_CUSTOM_TURNS = 1000\n"
    written(folder / "MyBots.py", BOTS + sooner)  # on Windows each move's time limit takes a thread
    run = start("me", "simulate", "--players", f"{LAST},{LAST}", "--games", 1, "--seed", 1)
    assert run.finish() == 1 and f"{LAST} may never finish" in run.err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --games 1 --players easy,nowhere:play", "No module named 'nowhere'"),
        ("simulate --games 1 --players easy,MyBots:last", "has no attribute 'last'"),
        ("join --bot MyBots:number", "MyBots:number is not a function"),
        ("host --level broken:play", "'no_such_library', at line 2 of broken.py"),
        ("solo --level bots/MyBots.py:Last", "is not module:function"),
        (f"solo --level MyBots:{'x' * 60}", "at most 64 characters"),
    ],
)
def test_one_that_cannot_be_loaded_is_wrong_usage(start, command, cause):
    run = start("me", *command.split())
    assert run.finish() == 2 and cause in run.err


def test_it_plays_for_a_host_and_for_a_guest_and_guests_get_its_whole_name(start):
    host = start("host", "host", "--headless", "--seats", 2, "--port", 0, "--level", LAST, *ONE_BOT)
    guest = start("guest", "join", host.address(), "--bot", "MyBots:first", "--pace", "instant")
    assert (guest.finish(), host.finish()) == (0, 0)
    assert moves_of(host.record, 0) == {"4 reversed"} and moves_of(host.record, 1) <= {"1 straight", "1 reversed"}
    assert "failed" not in guest.err + host.err
    assert f"({LAST} bot)" in guest.out and guest.record.bots == [LAST, None]


@pytest.mark.parametrize("function", ["raises", "dies"])
def test_a_table_outlives_one_that_fails(start, function):
    solo = start("me", "solo", "--level", f"MyBots:{function}", *ONE_BOT)
    assert solo.play_out() == 0 and solo.record.winner is not None
    assert f"MyBots:{function} bot failed" in solo.out


@pytest.mark.parametrize("command", [("solo",), ("host", "--port", 0, "--seats", 2)])
def test_on_resume_normal_plays_its_seat_and_history_keeps_its_name(start, folder, command):
    first = start("me", *command, "--level", LAST, *ONE_BOT)
    if "host" in command:
        first.type("start")
    first.expect(PROMPT)
    first.kill()
    (folder / "imported").unlink()

    resumed = start("me", *command[:3], "--resume", "--pace", "instant")
    assert resumed.play_out() == 0 and "(normal bot)" in resumed.out
    assert resumed.record.winner is not None and not (folder / "imported").exists()
    assert summarize(next(resumed.home.glob("games/*")), (0, 0)).opponents == LAST


def test_a_name_in_a_record_is_never_imported(start, folder):
    header = {"format": 1, "game": "jack-hunt", "players": ["North", "South"], "about": {"bots": [None, LAST]}}
    takeover = {"takeover": {"seat": 1, "name": "Otter", "bot": "MyBots:wild"}}
    path = written(folder / "game.jsonl", f"{json.dumps(header)}\n{DEAL}{json.dumps(takeover)}\n")
    assert [start("me", command, path).finish() for command in ("replay", "hint")] == [0, 0]
    assert start("me", "solo", "--resume", path, "--pace", "instant").play_out() == 0
    assert load_record(path).match.bots == [None, "MyBots:wild"] and not (folder / "imported").exists()
