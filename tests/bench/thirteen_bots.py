"""Measures the Thirteen bots and coach: `python -m tests.bench.thirteen_bots [PART...] [--games N] [--seed S]`."""

import argparse
import math
import statistics
import time
from collections.abc import Iterator, Sequence
from random import Random

from jackhunt_tui.games.house_rules import Rules
from jackhunt_tui.games.thirteen import GAME
from jackhunt_tui.games.thirteen.state import State
from jackhunt_tui.games.thirteen.view import ThirteenView

NAMES = ("Ann", "Bao", "Cy", "Dao")


def positions(bots: Sequence[str], rules: Rules, rng: Random) -> Iterator[State]:
    """Every state of a one-round game, the last included."""
    state = GAME.start(len(bots), {**rules, "rounds": 1})
    state = GAME.deal(state, GAME.shuffle(state, rng))
    while state.to_move is not None:
        yield state
        state = GAME.play(state, GAME.choose(bots[state.to_move], GAME.view(state, state.to_move), rng))
    yield state


def share(wins: int, games: int) -> str:
    """With its 95% interval."""
    rate = wins / games
    return f"{rate:.1%} ±{196 * math.sqrt(rate * (1 - rate) / games):.1f}"


def match(bot: str, rivals: str, games: int, seed: int, players: int = 4, rules: Rules | None = None) -> None:
    bots, rules = [bot] + [rivals] * (players - 1), rules or {}
    rng = Random(f"{seed} {bots} {rules}")
    wins = sum(list(positions(bots, rules, rng))[-1].winner == 0 for _ in range(games))
    house = "".join(f", {key}={value}" for key, value in rules.items())
    print(f"{bot} against {players - 1} {rivals}{house}: {share(wins, games)}", flush=True)


def yardsticks(games: int, seed: int) -> None:
    for bot in ("random", "easy", "greedy", "normal"):
        match(bot, "greedy", games, seed)


def ladder(games: int, seed: int) -> None:
    for bot, rivals in (("easy", "random"), ("normal", "easy")):
        match(bot, rivals, games, seed)


def hard(games: int, seed: int) -> None:
    for rivals in ("greedy", "normal"):
        match("hard", rivals, games, seed)


def houses(games: int, seed: int) -> None:
    for rules in ({"bombs": "chops", "suited_runs": True}, GAME.presets["southern"]):
        match("hard", "greedy", games, seed, rules=rules)
    for players in (3, 2):
        match("hard", "greedy", games, seed, players)


def choices(games: int, rng: Random) -> list[ThirteenView]:
    """Among four `normal` seats, the decisions of seat 0 that offer a choice."""
    views = (GAME.view(state, 0) for _ in range(games) for state in positions(["normal"] * 4, {}, rng))
    return [view for view in views if len(GAME.legal(view)) > 1]


def thinking(games: int, seed: int) -> None:
    """In processor time, over the decisions that offer a choice."""
    rng = Random(seed)
    views = choices(games, rng)
    for thinker in ("easy", "normal", "hard", "the coach"):
        spans = []
        for view in views:
            began = time.thread_time()
            GAME.choose(thinker, view, rng) if thinker in GAME.bots else GAME.advise(view, NAMES, rng)
            spans.append(1000 * (time.thread_time() - began))
        high = statistics.quantiles(spans, n=20)[-1]
        print(f"{thinker}: {statistics.mean(spans):.2f} ms a move, {high:.2f} ms at the 95th percentile", flush=True)


def hints(games: int, seed: int) -> None:
    for rivals in ("normal", "easy"):
        follow_hints(rivals, games, Random(seed))


def follow_hints(rivals: str, games: int, rng: Random) -> None:
    """A seat always takes the first hint: does it win as often as it is told?"""
    told: list[tuple[float, bool]] = []
    wins = 0
    for _ in range(games):
        state, chances = next(positions(["normal"] * 4, {}, rng)), []
        while (seat := state.to_move) is not None:
            view = GAME.view(state, seat)
            if seat == 0 and len(GAME.legal(view)) > 1:
                best = GAME.advise(view, NAMES, rng).moves[0]
                chances.append(best.win)
                state = GAME.play(state, best.move)
            else:
                state = GAME.play(state, GAME.choose(rivals, view, rng))
        told += [(chance, state.winner == 0) for chance in chances]
        wins += state.winner == 0
    print(f"the first hint against 3 {rivals}: {share(wins, games)}")
    for fifth in range(5):
        if band := [(chance, won) for chance, won in told if min(int(5 * chance), 4) == fifth]:
            said, happened = (statistics.mean(column) for column in zip(*band, strict=True))
            print(f"told {said:.0%}, won {happened:.0%}, over {len(band)} hints", flush=True)


def noise(games: int, seed: int) -> None:
    """How far the gap between the best move and another shifts when the coach is asked twice."""
    rng = Random(seed)
    shifts = []
    for view in choices(games, rng):
        best, *others = GAME.advise(view, NAMES, rng).moves
        again = {rated.move: rated.win for rated in GAME.advise(view, NAMES, rng).moves}
        shifts += [abs(best.win - other.win - again[best.move] + again[other.move]) for other in others]
    print(f"95% of {len(shifts)} gaps shift by less than {statistics.quantiles(shifts, n=20)[-1]:.3f}")


PARTS = {part.__name__: part for part in (yardsticks, ladder, hard, houses, thinking, hints, noise)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in options.parts or PARTS:
        PARTS[part](options.games, options.seed)


if __name__ == "__main__":
    main()
