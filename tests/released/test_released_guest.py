"""The program of 0.2.0 itself, taken from the repository's history, spends an evening at today's table."""

import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.released.pinned import read_lines
from tests.released.stage import code_of, path_to, play, staged

COMMIT = "5b834f4465742efff662234f454e8f7469258162"


@pytest.fixture
def released(tmp_path):
    """The variables with which a program is that release."""
    archive = tmp_path / "released.zip"
    command = ["git", "archive", "--output", archive, COMMIT, "jackhunt_tui", "net"]
    if not shutil.which("git") or subprocess.run(command, cwd=Path(__file__).parents[2], check=False).returncode:
        pytest.skip(f"needs git, and a history that holds {COMMIT}")
    with zipfile.ZipFile(archive) as files:
        files.extractall(tmp_path / "released")
    return {"PYTHONPATH": path_to(tmp_path / "released")}


def test_a_released_guest_plays_a_whole_evening(tmp_path, released):
    with staged(tmp_path) as stage:
        assert stage.start("south", "--version", **released).expect(r"\S+\n")[0] == "0.2.0\n"
        flags = "--game thirteen --rule rounds=1 --seats 3 --seed 5 --private --name North --port 0"
        host = stage.type_at("host", f"host {flags}")
        address, code = host.address(), code_of(host)
        west, east = (stage.guest(address, name).enter(code) for name in ("West", "East"))

        south = stage.type_at("south", f"join {address} --code {code} --name South", **released)
        west.until(lambda: west.latest("room")["queue"] == ["South"])
        south.type("who")
        south.expect("(?i)queue.*South")
        south.type("say Chào cả nhà")
        host.expect("South says: Chào cả nhà")
        host.type("say Welcome.")
        south.expect("North says: Welcome.")
        east.send(type="leave")
        south.expect("^At the table: (?=.*South)")

        host.type("start")
        play(west, {"North": host, "West": west, "South": south}, until_turn=9)
        host.kill()
        south.expect("The connection is lost")
        host = stage.type_at("host", "host --resume --name North")
        assert host.address() == address
        south.expect("Connected again")
        west = stage.guest(address, "West").enter()
        players = {"North": host, "West": west, "South": south}
        play(west, players)
        south.expect("Wait for another game")

        host.type("lobby", "game jack-hunt", "start")
        west.until(lambda: west.latest("position")["match"] == 2)
        play(west, players)
        south.expect("Wait for another game")
        south.type("standings")
        south.expect(r"^Game 1, Thirteen: .*\nGame 2, Jack Hunt: ")
        west.until(lambda: len(west.latest("standings")["games"]) == 2)
        for player in west.latest("standings")["players"]:
            south.expect(rf"^\d\. {player['name']}: won {player['won']} of 2 games")
        south.type("quit")
        assert (south.finish(), south.err) == (0, "")

    kept, dealt = ([read_lines(path)[1:] for path in each.home.glob("games/*.jsonl")] for each in (south, host))
    assert len(dealt) == 2 and sorted(kept, key=str) == sorted(dealt, key=str)
    assert not any("by" in line for record in dealt for line in record)


def test_a_released_guest_stays_through_a_pause_an_abandoned_game_and_an_ended_one(tmp_path, released):
    with staged(tmp_path) as stage:
        host = stage.type_at("host", "host --game thirteen --seats 3 --seed 5 --name North --port 0")
        west = stage.guest(address := host.address(), "West").enter()
        south = stage.type_at("south", f"join {address} --name South", **released)
        south.expect("^At the table: .*South")
        players = {"North": host, "West": west, "South": south}

        host.type("start", "pause")
        south.expect("North paused the game")
        host.type("unpause")
        play(west, players, until_turn=6)
        host.type("abandon")
        south.expect("abandoned")

        host.type("start")
        west.until(lambda: west.latest("position")["match"] == 2)
        while not any(west.latest("position")["view"]["scores"]):
            play(west, players, until_turn=west.latest("position")["turn"] + 1)
        host.type("end")
        south.expect("The game was ended")
        south.expect("^Wins tonight: ")
        south.type("quit")
        assert (south.finish(), south.err) == (0, "")
