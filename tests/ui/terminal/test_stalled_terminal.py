"""A terminal that stops reading, as over a stalled ssh, holds up nobody else at the table."""

import re
import sys

import pytest

from tests.support.wire import eventually

pytest.importorskip("termios", reason="Windows has no pseudo-terminal")

from tests.bench.terminal_pty import Terminal

HOST_THAT_NOTES_ITS_SCREEN = """
import runpy, sys
from jackhunt_tui.ui.app import JackhuntApp

notes = open(sys.argv.pop(1), "ab", buffering=0)
JackhuntApp.post_display_hook = lambda app: notes.write(b"%d" % len(app.screen_stack))
runpy.run_module("jackhunt_tui", run_name="__main__")
"""
DOWN, COMMANDS, CANCEL = "\x1b[B", "\x10", "\x1b[27u"
KEYS_AND_DEPTHS = [*[("?", b"2"), ("q", b"1")] * 3, *[(DOWN, b"1")] * 120, (COMMANDS, b"2"), (CANCEL, b"1")]


@pytest.fixture
async def stalled(home, tmp_path):
    """A host in its lobby, and its address. It has drawn far more than a pseudo-terminal holds, all of it unread."""
    notes = tmp_path / "depth of the screen at each frame"
    command = [sys.executable, "-c", HOST_THAT_NOTES_ITS_SCREEN, notes, "host", "--name", "North", "--port", "0"]
    with Terminal(command, home, TEXTUAL_FPS="500") as terminal:
        terminal.seconds_until("leave")
        address = re.search(rb"127\.0\.0\.1:\d+", terminal.output)[0].decode()
        for key, depth in KEYS_AND_DEPTHS:
            frames = notes.stat().st_size
            terminal.press(key)
            await eventually(lambda depth=depth, frames=frames: notes.read_bytes()[frames:].endswith(depth))
        yield terminal, address


async def test_a_guest_gets_in_meanwhile_and_the_screen_is_repainted_once_it_reads_again(stalled, start):
    terminal, address = stalled
    start("south", "join", address, "--name", "South", "--plain").expect("North")
    terminal.seconds_until("South")
    assert b"Commands" not in terminal.output  # the last frames were not kept


async def test_a_host_that_quits_meanwhile_says_goodbye_at_once_and_restores_the_terminal_later(stalled, start):
    terminal, address = stalled
    guest = start("south", "join", address, "--name", "South", "--plain")
    guest.expect("North")
    terminal.press("\x03")
    await eventually(lambda: "The host left" in guest.err)
    assert terminal.exit_status() == 130 and b"\x1b[?1049l" in terminal.output
