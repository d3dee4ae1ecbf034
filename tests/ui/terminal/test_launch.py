"""What a launch imports before its first frame. A module that must join `launch_modules.txt` costs every start."""

import sys
from pathlib import Path

import pytest

from jackhunt_tui.game_interface.registry import GAME_IDS

pytest.importorskip("termios", reason="Windows has no pseudo-terminal")

from tests.bench.terminal_pty import Terminal

LISTED = Path(__file__).with_name("launch_modules.txt")
YOU_OPEN = "32"
"""A seed with which no bot moves, however late the first frame comes."""
UNTIL_THE_FIRST_FRAME = """
import os, sys, jackhunt_tui.ui, textual.app
bare = {name.partition(".")[0] for name in sys.modules} - {"jackhunt_tui"} | sys.stdlib_module_names
listed_one_by_one = "jackhunt", "textual.widgets."
def report(app):
    own = {name if name.startswith(listed_one_by_one) else name.partition(".")[0] for name in sys.modules}
    os.write(1, f"<<{' '.join(own - bare)}>>".encode())
    os._exit(0)
from jackhunt_tui.ui.app import JackhuntApp
JackhuntApp.on_ready = report
from jackhunt_tui.cli import main
main(sys.argv[1:])
"""


def imported_by(words, home):
    with Terminal([sys.executable, "-c", UNTIL_THE_FIRST_FRAME, *words], home) as terminal:
        terminal.seconds_until(">>")
        return set(terminal.output.rpartition(b"<<")[2].partition(b">>")[0].decode().split())


def test_a_solo_game_imports_just_the_listed_modules(home):
    imported = [imported_by(["solo", "--game", game, "--seed", YOU_OPEN], home) for game in GAME_IDS]
    assert sorted(set.union(*imported)) == LISTED.read_text("utf-8").split()
