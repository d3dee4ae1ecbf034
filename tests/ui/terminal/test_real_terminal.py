"""The program on a pseudo-terminal, through Textual's real driver and the private parts that it rests on."""

import re
import shlex
import shutil
import sys
import tomllib

import pytest

from tests.support.programs import Programs

pytest.importorskip("termios", reason="Windows has no pseudo-terminal")

from tests.bench.terminal_pty import Terminal

JACKHUNT = [sys.executable, "-m", "jackhunt_tui"]
SOLO = [*JACKHUNT, "solo", "--name", "North", "--pace", "instant"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Tie\x7fên\x7f\x7fến".encode(), "Tiến"),
        (b"\x1b[0;;110:103:104:105:234:110:103u", "nghiêng"),
        (b"A\xe9x\x1b[MC\xa0\x25y", "Axy"),
    ],
    ids=["a burst", "kitty text", "not UTF-8"],
)
def test_a_name_is_saved_as_it_was_typed(home, typed, name):
    with Terminal(JACKHUNT, home) as terminal:
        terminal.seconds_until("What should the table call you?")
        terminal.press(typed + b"\r")
        terminal.seconds_until("New here?")
        terminal.press("\x03")
        status = terminal.exit_status()
    assert tomllib.loads((home / "settings.toml").read_text("utf-8"))["name"] == name
    assert status == 130 and b"Traceback" not in terminal.output


def test_a_table_in_16_colors_follows_its_window_and_ends_with_130_on_ctrl_c(home):
    with Terminal(SOLO, home, COLUMNS="100", LINES="30", TERM="xterm", COLORTERM="") as terminal:
        terminal.seconds_until("place")
        assert b"\x1b[97;40m" in terminal.output and not re.search(rb"[34]8;[25];", terminal.output)
        terminal.resize(70, 20)
        terminal.seconds_until("70×20")
        terminal.press("\x03")
        assert terminal.exit_status() == 130
        assert b"Traceback" not in terminal.output


@pytest.mark.skipif(not shutil.which("setsid"), reason="A shell needs a controlling terminal")
def test_ctrl_z_suspends_the_whole_job_and_fg_draws_again(home):
    shell = ["setsid", "--ctty", "--wait", "bash", "--norc", "-i"]
    with Terminal(shell, home, PS1="ready> ") as terminal:
        terminal.seconds_until("ready>")
        terminal.press(shlex.join(["sh", "-c", f"{shlex.join(SOLO)}; :"]) + "\r")  # with a parent, as under `uv run`
        terminal.seconds_until("place")
        terminal.press("\x1a")
        terminal.seconds_until("Stopped")
        terminal.press("fg\r")
        terminal.seconds_until("RACE TO 13")
        terminal.press("\x03")
        terminal.seconds_until("ready>")
        terminal.press("exit\r")


def test_a_guest_whose_terminal_vanishes_ends_and_is_waited_for(home, tmp_path):
    start = Programs(tmp_path)
    try:
        host = start("host", "host", "--headless", "--seats", 2, "--bots", 1, "--port", 0, "--pace", "instant")
        with Terminal([*JACKHUNT, "join", host.address(), "--name", "South"], home) as terminal:
            terminal.seconds_until("place")
            terminal.seconds_until("\x1b[22;0t")  # the title is written too
            terminal.vanish()
            assert terminal.exit_status() == 1
        host.expect("South is away")
    finally:
        start.kill_all()
