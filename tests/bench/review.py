"""The review of five-round matches, by this version and by 0.2.0, by turns: `python -m tests.bench.review`.

Each review has a new process, as it has in the program, and its time is that process's, with the start. The seat under
review is `normal` or `easy`, among three `normal` bots. 0.2.0 judges each match twice, with other guesses at the hidden
hands the second time, and both this version and its own first run are held against that second one.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import fmean

from jackhunt_tui.analysis.simulation import ONE_THREAD, Plan, play_out
from jackhunt_tui.table.records.lines import record_text
from tests.released.stage import path_to
from tests.released.test_released_guest import COMMIT

ROOT = Path(__file__).parents[2]
REVIEW = """
import json, sys, time
from jackhunt_tui.analysis import review
try:
    from jackhunt_tui.table.records.lines import read_record
except ImportError:
    from jackhunt_tui.table.record import read_record

match, shift = read_record(sys.stdin.read(), "match").match, int(sys.argv[1])
found = [each._replace(turn=each.turn + shift) for each in review.decisions(match, 0)]
if hasattr(review, "judge_batch"):
    parts = (review.judge_batch(match.game.id, each, match.names) for each in review.in_batches(found))
else:
    parts = ([review.judge_for_review(match.game.id, each, match.names)] for each in found)
verdicts, times = {}, []
for part in parts:
    times.append(time.process_time())
    for each in part:
        verdicts[each.turn - shift] = [each.is_mistake, each.mattered, each.best.move, each.played.value, each.cost]
print(json.dumps([times[0], times[-1], verdicts]))
"""
MISTAKE, MATTERED, BEST, FIGURE, COST = range(5)


def reviewed(checkout, record, shift=0):
    """Seconds to the first verdict and to the last, and the verdicts by turn."""
    environment = os.environ | ONE_THREAD | {"PYTHONPATH": path_to(checkout), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-P", "-c", REVIEW, str(shift)]
    return json.loads(subprocess.check_output(command, input=record.encode(), env=environment))


def agreement(runs, references):
    pairs = [
        (run[turn], other[turn]) for (*_, run), (*_, other) in zip(runs, references, strict=True) for turn in other
    ]
    mistakes = [(one, other) for one, other in pairs if one[MISTAKE] and other[MISTAKE]]
    return (
        f"{fmean(one[MISTAKE] == other[MISTAKE] for one, other in pairs):>9.1%}"
        f"{fmean(one[:BEST] == other[:BEST] for one, other in pairs):>8.1%}"
        f"{fmean(one[BEST] == other[BEST] for one, other in mistakes):>13.1%}"
        f"{fmean(abs(one[FIGURE] - other[FIGURE]) for one, other in pairs):>12.3f}"
        f"{sum(one[MISTAKE] for one, _ in pairs):>10} of {len(pairs)}"
    )


def measure(released, game_id, matches, seed):
    new, old, again = [], [], []
    for index in range(matches):
        bots = (("normal", "easy")[index % 2], *["normal"] * 3)
        record = record_text(play_out(Plan(game_id, bots, {}, 1, seed), index))
        old.append(reviewed(released, record))
        new.append(reviewed(ROOT, record))
        again.append(reviewed(released, record, shift=100_000))
    print(f"{game_id}, {matches} matches")
    print("        First s  All s  Ratio  Mistake    Mark  Better move  Figure off  Mistakes")
    slow = fmean(run[1] for run in (*old, *again))
    for title, runs, timed in (("0.2.0", old, (*old, *again)), ("Now", new, new)):
        first, whole = (fmean(run[at] for run in timed) for at in (0, 1))
        print(f"{title:<8}{first:7.2f}{whole:7.2f}{whole / slow:7.2f}{agreement(runs, again)}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.review", description=__doc__)
    parser.add_argument("games", nargs="*", default=["thirteen", "tien-len"], metavar="GAME")
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        archive, released = Path(folder, "released.zip"), Path(folder, "released")
        subprocess.run(["git", "archive", "--output", archive, COMMIT, "jackhunt_tui", "net"], cwd=ROOT, check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(released)
        subprocess.run([sys.executable, "-m", "compileall", "-q", released, ROOT / "jackhunt_tui"], check=True)
        for game_id in args.games:
            measure(released, game_id, args.matches, args.seed)


if __name__ == "__main__":
    main()
