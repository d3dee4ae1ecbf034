"""`solo --resume` of a game behind 5,000 newer ones, with no cache, beside the same game alone in its folder.

    uv run python -m tests.bench.resume

A figure is the median time from the launch until plain lines have shown the position and quit.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from jackhunt_tui.game_interface.registry import GAME_IDS

NEWER, ROUNDS = 5000, 9


def jackhunt(home, *words):
    command, env = [sys.executable, "-m", "jackhunt_tui", *words], os.environ | {"JACKHUNT_HOME": str(home)}
    began = perf_counter()
    subprocess.run(command, env=env, input=b"quit\n", capture_output=True, check=True)
    return perf_counter() - began


def bury(home, game):
    jackhunt(home, "simulate", "--game", game, "--players", "easy,easy", "--games", "1", "--records", home / "made")
    [finished] = (home / "made").iterdir()
    for number in range(NEWER):
        shutil.copyfile(finished, home / "games" / f"{number}-{finished.name}")


def resume(home):
    shutil.rmtree(home / "cache", ignore_errors=True)
    return jackhunt(home, "solo", "--resume")


def main():
    for game in GAME_IDS:
        with TemporaryDirectory() as scratch:
            homes = Path(scratch, "alone"), Path(scratch, "behind")
            for home in homes:
                jackhunt(home, "solo", "--game", game, "--seed", "2", "--pace", "instant")
            bury(homes[1], game)
            alone, behind = map(median, zip(*([resume(home) for home in homes] for _ in range(ROUNDS)), strict=True))
            print(f"{game:<10} alone {alone * 1000:4.0f} ms, behind {behind * 1000:4.0f} ms: {behind / alone:.2f}×")


if __name__ == "__main__":
    main()
