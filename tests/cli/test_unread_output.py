"""Output that nobody reads neither holds up a table nor ends it."""

import io
import mmap
import os
import subprocess
import sys
import threading

import pytest

from jackhunt_tui.plain import output
from jackhunt_tui.plain.output import BackgroundOutput
from tests.support.wire import PATIENCE

PIPE_BYTES = mmap.PAGESIZE if sys.platform == "linux" else 2**16
"""Only Linux can shrink a pipe."""
ROUNDS = 2 + PIPE_BYTES // 1000


@pytest.mark.parametrize("reader", ["paused", "gone"])
def test_a_headless_table_plays_to_its_end(start, reader):
    arguments = ["--headless", "--game", "thirteen", "--rule", f"rounds={ROUNDS}", "--bots", "3", "--level", "easy"]
    command = [sys.executable, "-m", "jackhunt_tui", "host", *arguments, "--port", "0", "--pace", "instant"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0, pipesize=PIPE_BYTES
    ) as host:
        try:
            address = host.stdout.readline().split()[-1].decode()
            if reader == "gone":
                host.stdout.close()
            assert start("south", "join", address, "--bot", "greedy", "--pace", "instant").finish() == 0
            if reader == "paused":
                assert len(host.stdout.read()) > PIPE_BYTES, "the game must outgrow the pipe"
            assert (host.wait(PATIENCE), host.stderr.read()) == (0, b"")
        finally:
            host.kill()


def test_past_the_limit_the_oldest_unread_lines_are_left_out_and_counted(monkeypatch):
    monkeypatch.setattr(output, "MAX_UNREAD_LINES", 2)
    is_writing, may_go_on = threading.Event(), threading.Event()

    class Paused(io.BytesIO):
        def write(self, data):
            is_writing.set()
            may_go_on.wait()
            return super().write(data)

    stream = io.TextIOWrapper(Paused(), "utf-8")
    lines = BackgroundOutput(stream)
    lines.write("a")
    is_writing.wait()
    for line in "bcdef":
        lines.write(line)
    may_go_on.set()
    lines.finish()
    assert stream.buffer.getvalue().decode().split(os.linesep) == ["a", "(3 unread lines were left out.)", "e", "f", ""]
