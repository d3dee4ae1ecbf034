"""The QR code, decoded from a picture of real terminals of 80x24: light, with NO_COLOR, and with spaced lines."""

import os
import re
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import psutil

from tests.support.wire import PATIENCE
from tests.web.browsers import program

_XTERM = ["-fa", "monospace", "-fs", "8", "-sh", "1.3", "-bg", "white", "-fg", "black", "-u8"]
_HOST = ["-m", "jackhunt_tui", "host", "--private", "--port", "0", "--phone-port", "0"]


def end(process):
    with suppress(psutil.NoSuchProcess):
        for child in process.children(recursive=True):
            child.kill()
    process.terminate()
    process.wait(PATIENCE)


def codes_on(screen, folder):
    """Xvfb keeps its screen in the format of xwd, with four bytes a pixel."""
    dump = screen.read_bytes()
    width, height = struct.unpack_from(">2I", dump, 16)
    (picture := folder / "screen.pgm").write_bytes(
        b"P5 %d %d 255\n" % (width, height) + dump[-4 * width * height + 1 :: 4]
    )
    command = [program("zbarimg"), "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", picture]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False).stdout.split()


def test_the_screens_code_and_that_of_plain_lines_both_scan(tmp_path):
    xterm, xvfb = program("xterm"), [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-fbdir", tmp_path]
    with ExitStack() as running:
        server = psutil.Popen([*xvfb, "-screen", "0", "1400x520x24"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        running.callback(end, server)
        display = f":{int(running.enter_context(server.stdout).readline())}"
        for left, flags in ((0, []), (700, ["--plain"])):
            own = {"DISPLAY": display, "NO_COLOR": "1", "LC_ALL": "C.UTF-8", "JACKHUNT_HOME": str(tmp_path / str(left))}
            command = [xterm, *_XTERM, "-geometry", f"80x24+{left}+0", "-e", sys.executable, *_HOST, *flags]
            running.callback(end, psutil.Popen(command, env=os.environ | own, stderr=subprocess.DEVNULL))
        deadline = time.monotonic() + PATIENCE
        while len(urls := codes_on(tmp_path / "Xvfb_screen0", tmp_path)) < 2 and time.monotonic() < deadline:
            time.sleep(0.3)  # each look costs as much as a tenth of a start
    assert len(set(urls)) == 2 and all(re.fullmatch(r"http://127\.0\.0\.1:\d+/#\w+-\w+-\w+", url) for url in urls)
