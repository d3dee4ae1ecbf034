"""The trainer's command: `python -m jackhunt_tui.games.shedding.training [--minutes N] [--resume] [--out FILE]`."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from jackhunt_tui.games.shedding.bots.champion.network import PATH, load
from jackhunt_tui.games.shedding.training.stages import Effort, train_guesser, train_player, train_rivals, untrained

_GUESSER_SHARE = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the model that hard and the coach use in the shedding games.")
    parser.add_argument("--minutes", type=float, default=60, help="of self-play (default: %(default)s)")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="processes (default: one for each core)")
    parser.add_argument("--resume", action="store_true", help="go on from the model in FILE, and not from nothing")
    parser.add_argument("--out", type=Path, default=PATH, metavar="FILE", help="default: the model that ships")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not (options.minutes > 0 and options.workers > 0):
        parser.error("--minutes and --workers must be more than 0")
    if options.out.suffix != ".npz" or not options.out.parent.is_dir() or (options.resume and not options.out.exists()):
        parser.error(f"{options.out} is not {'an existing' if options.resume else 'a place for an'} .npz file")

    rng = np.random.default_rng(options.seed)
    model = load(options.out) if options.resume else untrained(rng)
    stages = [(train_rivals, 0), (train_player, 1 - _GUESSER_SHARE), (train_guesser, _GUESSER_SHARE)]
    with ProcessPoolExecutor(options.workers) as pool:
        for stage, share in stages[options.resume :]:
            for trained, line in stage(model, Effort(share * options.minutes, pool, options.workers), rng):
                trained.save(options.out)
                print(line, flush=True)
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
