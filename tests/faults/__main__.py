"""A long run of the fault simulation: uv run python -m tests.faults --games 100000"""

import argparse
import gc
import sys
import time
import traceback
from collections import Counter
from itertools import count

from tests.faults.evening import play_evening

REPORT_EVERY = 5000


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first table; each next table takes the next seed")
    args = parser.parse_args()
    gc.disable()  # an evening makes many objects, and they all go at its end
    tally, failures = Counter(), 0
    for seed in count(args.seed):
        if tally["games"] + failures >= args.games:
            break
        try:
            tally += play_evening(seed)
        except Exception:  # noqa: BLE001  (a crash is a finding too, and the run goes on)
            failures += 1
            print(f"seed {seed} failed; repeat it with --seed {seed} --games 1\n{traceback.format_exc()}", flush=True)
        gc.collect(0)
        if (seed + 1) % REPORT_EVERY == 0:
            print(f"{tally['games']:,} games, {failures} failed, {time.process_time():.0f} s of CPU", flush=True)
    for what, number in sorted(tally.items()):
        print(f"{number:>12,}  {what}")
    print(f"{tally['games']:,} games, {failures} failed, {time.process_time():.0f} s of CPU")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
