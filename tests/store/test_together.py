"""Several programs change one file at once, and damage is never written over."""

import codecs
import subprocess
import sys

from jackhunt_tui.store import files
from jackhunt_tui.store.folder_key import folder_seed, key_path
from jackhunt_tui.store.puzzles import PUZZLES
from jackhunt_tui.store.settings import load_settings
from jackhunt_tui.store.setups import load_setups
from tests.support.matches import written

SAVER = """
import sys
from jackhunt_tui.store import folder_key, puzzles, settings, setups
sys.stdin.read()
print(folder_key.folder_seed(print).hex())
settings.save_setting(sys.argv[1], True)
for number in range(8):
    setups.Setups().save_preset("thirteen", f"{sys.argv[1]} {number}", {"rounds": 3})
    puzzles.PUZZLES.change(lambda progress: progress.after_puzzle("thirteen", True))
"""


def solve():
    PUZZLES.change(lambda progress: progress.after_puzzle("thirteen", True))


def test_programs_that_save_at_once_lose_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    savers = [subprocess.Popen([sys.executable, "-c", SAVER, key], **pipes) for key in ("bell", "ascii", "auto_pass")]
    for saver in savers:
        saver.stdin.close()
    seeds = {saver.stdout.read() for saver in savers}
    assert [saver.wait() for saver in savers] == [0, 0, 0] and len(seeds) == 1
    settings = load_settings()
    assert (settings.bell, settings.ascii, settings.auto_pass) == (True, True, True)
    assert len(load_setups().presets["thirteen"]) == PUZZLES.load().of("thirteen").solved == 24


def test_each_damaged_file_keeps_a_name_of_its_own(home):
    for text in ("first", "second"):
        written(files.data_folder() / "puzzles.json", text)
        solve()
    assert sorted(path.read_text() for path in home.glob("*.damaged")) == ["first", "second"]


def test_a_byte_order_mark_is_no_damage():
    solve()
    written(files.data_folder() / "puzzles.json", codecs.BOM_UTF8 + (files.data_folder() / "puzzles.json").read_bytes())
    assert not PUZZLES.is_damaged and PUZZLES.load().of("thirteen").solved == 1


def test_a_damaged_key_is_set_aside_and_the_user_is_told():
    told = []
    written(key_path(), "{}")
    assert folder_seed(told.append) == folder_seed(told.append)
    assert len(told) == 1 and key_path().with_suffix(".damaged").read_text() == "{}"
