"""Measures the Jack Hunt bots: `python -m tests.bench.jack_hunt_bots [PART...] [--games N] [--seed S]`."""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from random import Random

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.games.jack_hunt.bots.coach import MARGIN
from jackhunt_tui.games.jack_hunt.bots.crowd import estimate
from jackhunt_tui.games.jack_hunt.bots.duel import exact, solver, table
from jackhunt_tui.games.jack_hunt.bots.situation import situation_of
from jackhunt_tui.games.jack_hunt.rules.moves import TARGET, State
from jackhunt_tui.games.jack_hunt.rules.view import JackHuntView

GAME = game_named("jack-hunt")
TABLE_SIZES = (2, 3, 4, 6)


def positions(bots: Sequence[str], rng: Random) -> Iterator[State]:
    """Every state of one game, the last included."""
    state = GAME.start(len(bots), {})
    while state.winner is None:
        if state.to_move is None:
            state = GAME.deal(state, GAME.shuffle(state, rng))
        else:
            state = GAME.play(state, GAME.choose(bots[state.to_move], GAME.view(state, state.to_move), rng))
        yield state


def played(bots: Sequence[str], rng: Random) -> State:
    *_, last = positions(bots, rng)
    return last


def decisions(bots: Sequence[str], games: int, rng: Random) -> list[JackHuntView]:
    return [GAME.view(state, 0) for _ in range(games) for state in positions(bots, rng) if state.to_move == 0]


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100)[percent - 1]


def match(bot: str, rivals: str, games: int, seed: int, sizes: Sequence[int] = TABLE_SIZES) -> None:
    cells = []
    for players in sizes:
        rng = Random(f"{seed} {bot} {rivals} {players}")
        rate = sum(played([bot] + [rivals] * (players - 1), rng).winner == 0 for _ in range(games)) / games
        cells.append(f"{players} players {rate:.1%} ±{196 * math.sqrt(rate * (1 - rate) / games):.1f}")
    print(f"{bot} against {rivals}: {', '.join(cells)}", flush=True)


def yardsticks(games: int, seed: int) -> None:
    match("hard", "safe", games, seed)
    match("hard", "random", games, seed, sizes=[2])


def ladder(games: int, seed: int) -> None:
    for bot, rivals in (
        ("easy", "random"),
        ("easy", "safe"),
        ("normal", "safe"),
        ("normal", "easy"),
        ("hard", "normal"),
    ):
        match(bot, rivals, games, seed)


def hints(games: int, seed: int) -> None:
    """The estimate, tried where the truth is known: on two-player positions."""
    chance_errors, gap_errors = [], []
    for view in decisions(["hard", "hard"], games // 4, Random(seed)):
        turn = situation_of(view)
        true, guessed = exact.win_chances(turn), estimate.win_chances(turn)
        errors = [guessed[move] - true[move] for move in turn.moves]
        favorite = errors[turn.moves.index(max(guessed, key=guessed.__getitem__))]
        chance_errors.append(abs(favorite))
        gap_errors.append(max(abs(error - favorite) for error in errors))
    for label, errors in (("its best move's chance", chance_errors), ("the gap to another move", gap_errors)):
        median, high = statistics.median(errors), percentile(errors, 95)
        print(f"Estimate's error in {label}, {len(errors)} positions: median {median:.1%}, 95th percentile {high:.1%}")
    print(f"Every gap is right to within the margin in {statistics.fmean(e <= MARGIN for e in gap_errors):.0%} of them")


def speed(games: int, seed: int) -> None:
    rng = Random(seed)
    for players in TABLE_SIZES:
        views = decisions(["hard"] + ["normal"] * (players - 1), max(1, games // 40), rng)
        cells = []
        for bot in ("easy", "normal", "hard"):
            costs = []
            for view in views:
                began = time.process_time()
                GAME.choose(bot, view, rng)
                costs.append(1000 * (time.process_time() - began))
            cells.append(f"{bot} {statistics.fmean(costs):.2f} ({percentile(costs, 95):.2f})")
        print(f"{players} players, ms a move, mean (95th percentile): {', '.join(cells)}")


def cutoff(games: int, seed: int) -> None:
    """What the table's floor costs, against a table with a much lower one."""
    shipped, _ = solver.solve(table.FLOOR)
    deeper, _ = solver.solve(table.FLOOR - 20)
    for lowest in (0, table.EXACT_FROM, -40):
        size = TARGET - lowest
        error = abs(shipped[-size:, :, -size:] - deeper[-size:, :, -size:]).max()
        print(f"With both totals {lowest} or more, the floor changes a chance by at most {error:.0e}")


PARTS: dict[str, Callable[[int, int], None]] = {
    part.__name__: part for part in (yardsticks, ladder, hints, speed, cutoff)
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Win rates with 95% intervals, the error of hints, and time a move.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--games", type=int, default=4_000, help="games behind each win rate")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if not set(arguments.parts) <= set(PARTS) or arguments.games < 100:
        parser.error(f"the parts are {', '.join(PARTS)}, and they need 100 games or more")
    for name in arguments.parts or PARTS:
        PARTS[name](arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
