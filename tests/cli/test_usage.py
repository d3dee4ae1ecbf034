import errno
import sys

import pytest

from jackhunt_net.server import listen
from jackhunt_tui import __version__
from tests.support.matches import ONE_HAND, written
from tests.support.wire import dead_address


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("dance", "invalid choice"),
        ("solo --level silly", "invalid choice"),
        ("solo --pace", "expected one argument"),
        ("solo --bots -1", "not a whole number"),
        ("solo --bots 0", "2 to 6 players, not 1"),
        ("solo --game thirteen --bots 4", "2 to 4 players, not 5"),
        ("solo --game poker", "invalid choice"),
        ("solo --rule rounds", "not KEY=VALUE"),
        ("solo --rule rounds=3", "no house rules"),
        ("solo --game thirteen --rule round=3", "rounds, bombs, suited_runs or twos_in_runs"),
        ("solo --game thirteen --rule bombs=big", "classic, chops or southern"),
        ("solo --game thirteen --rule rounds=100", "0 to 99"),
        ("solo --game thirteen --with South --plain", "cannot hide one hand"),
        ("host --seats 7", "2 to 6 players, not 7"),
        ("host --seats 2 --bots 2", "2 seats cannot hold you and 2 bots"),
        ("host --port 65536", "not a whole number from 0 to 65,535"),
        ("host --timer 601", "not a whole number from 0 to 600"),
        ("join --watch --bot easy", "not allowed with"),
        ("join --bot clever", "no bot called"),
        ("join --bot clever", "greedy, steady, moth"),
        ("replay", "required"),
        ("simulate --games 5", "required"),
        ("simulate --players safe,safe --games 0", "not a whole number"),
        ("simulate --players safe --games 1", "2 to 6 players, not 1"),
        ("simulate --players safe,greedy --games 1", 'no bot called "greedy"'),
    ],
)
def test_wrong_usage_exits_with_2(run, home, line, reason):
    status, out, err = run(*line.split())
    assert (status, out, home.exists()) == (2, "", False)
    assert reason in err


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("solo --resume", "There is no unfinished solo game to resume."),
        ("host --resume", "There is no unfinished hosted game to resume."),
        ("solo --resume missing.jsonl", "missing.jsonl cannot be read"),
        ("hint missing.jsonl --json", "missing.jsonl cannot be read"),
        ("solo --name \u200b", "at least one visible character"),
        (f"host --table {'t' * 61}", "at most 60 characters"),
        ("join {dead}", "No table is open at 127.0.0.1:"),
        ("join 127.0.0.1:99999", "99999 is not a port"),
        ("join {dead} --code 1234", "three words"),
        ("host --port {taken}", "is taken. Choose another with --port"),
    ],
)
def test_a_refusal_is_one_sentence_and_exits_with_1(run, line, reason):
    with dead_address() as dead, listen("127.0.0.1", 0) as taken:
        status, out, err = run(*line.format(dead=dead, taken=taken.getsockname()[1]).split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("jackhunt: ") and reason in err


@pytest.mark.parametrize("command", ["host", "join", "tables"])
def test_a_wrong_interface_is_named(run, monkeypatch, command):
    monkeypatch.setenv("JACKHUNT_INTERFACE", "wifi")
    assert run(command) == (1, "", 'jackhunt: JACKHUNT_INTERFACE must be an IPv4 address, not "wifi".\n')


def test_output_that_cannot_be_written_gets_a_sentence(run, tmp_path, monkeypatch):
    class FullDisk:
        def write(self, text):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys, "stdout", FullDisk())
    status, _, err = run("replay", "--json", written(tmp_path / "game.jsonl", ONE_HAND))
    assert (status, err) == (1, "jackhunt: The system refused: no space left on device.\n")


def test_help_and_version(run):
    assert run("--version") == (0, f"jackhunt {__version__}\n", "")
    for command in ("solo", "host", "join", "tables", "standings", "replay", "hint", "simulate"):
        assert command in run("--help").out
        assert run(command, "--help").out.startswith(f"usage: jackhunt {command}")


@pytest.mark.parametrize("line", ["--help", "--version", "replay --json {}"])
def test_quick_commands_import_nothing_heavy(start, tmp_path, line):
    record = written(tmp_path / "game.jsonl", ONE_HAND)
    program = start("north", *(word.format(record) for word in line.split()), python=["-X", "importtime"])
    assert program.finish() == 0
    imported = {row.rpartition("|")[2].strip().partition(".")[0] for row in program.err.splitlines()}
    assert "jackhunt_tui" in imported and not imported & {"textual", "zeroconf", "numpy", "cryptography"}
