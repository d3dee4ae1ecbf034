import shutil
import subprocess

import pytest

from jackhunt_tui.cli import main


@pytest.mark.skipif(not shutil.which("bash"), reason="It needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ho", "host"), ("solo --game ti", "tien-len"), ("solo --preset sou", "southern"), ("host --level h", "hard")],
)
def test_bash_completes_commands_games_presets_and_levels(capsys, typed, offered):
    assert main(["completion", "bash"]) == 0
    words = f"COMP_WORDS=(jackhunt {typed}); COMP_CWORD={len(typed.split())}"
    script = f'{capsys.readouterr().out}\n{words}; _shtab_jackhunt; echo "${{COMPREPLY[0]}}"'
    assert subprocess.run(["bash"], input=script.encode(), capture_output=True).stdout.decode().strip() == offered
