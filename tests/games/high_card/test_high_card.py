"""A fourth game needs its folder and a line in the registry, and nothing else."""

import os
import subprocess
import sys
from pathlib import Path

REGISTERED = Path(__file__).with_name("registered")


def test_once_registered_it_passes_every_games_tests_and_plays_at_every_front_end(pytestconfig):
    root = pytestconfig.rootpath
    suites = [*root.glob("tests/games/test_every_game*.py"), REGISTERED / "plays.py"]
    ran = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-n",
            "0",
            "-v",
            "-p",
            "no:cacheprovider",
            "-k",
            "high-card or plays.py",
            *suites,
        ],
        cwd=root,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(REGISTERED), str(root)])},
        capture_output=True,
        text=True,
        check=False,
    )
    assert ran.returncode == 0 and ran.stdout.count("[high-card] PASSED") > 15, ran.stdout[-6000:] + ran.stderr
