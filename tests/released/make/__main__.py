"""Remakes a release's folder in `tests/released/`, with that release's own code. Its files are never edited by hand.

    git worktree add ../released 5b834f4465742efff662234f454e8f7469258162
    uv run python -m tests.released.make ../released

That commit is 0.2.0, and 92776cee37e73ba876470694a9185089b5b01147 is 0.1.0. Ids, dates, tokens and keys are new each
time, and have never guarded a real table. With scenes named after the checkout, only their notes are made again.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.released.notes import Taking
from tests.released.pinned import V1, V2
from tests.released.scenes import SCENES
from tests.released.stage import notes_of, path_to, staged


def main():
    scenes = {scene.__name__: scene for scene in SCENES}
    grammar = argparse.ArgumentParser(description="Remakes the files that pin a release.")
    grammar.add_argument("checkout", type=lambda path: Path(path).resolve(), help="a checkout of the released commit")
    grammar.add_argument("scenes", nargs="*", metavar="SCENE", help=f"any of {', '.join(scenes)}")
    options = grammar.parse_args()
    os.environ.update(JACKHUNT_INTERFACE="127.0.0.1", LANGUAGE="en")

    version = in_release(options.checkout, "-c", "import jackhunt_tui; print(jackhunt_tui.__version__)").strip()
    folder = V2.with_name(version)
    if folder not in (V1, V2):
        grammar.error(f"{options.checkout} is not a checkout of {V1.name} or {V2.name}")
    if options.scenes and (folder != V2 or not set(options.scenes) <= set(scenes)):
        grammar.error(f"the scenes are of {V2.name}: {', '.join(scenes)}")
    if not options.scenes:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        in_release(options.checkout, Path(__file__).with_name(f"inside_{version.replace('.', '_')}.py"), folder)
    for name in (options.scenes or scenes) if folder == V2 else ():
        with tempfile.TemporaryDirectory() as scratch, staged(Path(scratch), options.checkout) as stage:
            notes = Taking(notes_of(scenes[name]))
            scenes[name](stage, notes)
            notes.close()
        print(name, flush=True)


def in_release(checkout, *arguments):
    """What a Python prints that imports that checkout, and runs in an empty folder."""
    environment = os.environ | {"PYTHONPATH": path_to(checkout)}
    with tempfile.TemporaryDirectory() as scratch:
        return subprocess.check_output([sys.executable, *arguments], cwd=scratch, env=environment, text=True)


if __name__ == "__main__":
    main()
