"""What the benchmarks of the two shedding games share: single rounds on every core, and their figures."""

import argparse
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from jackhunt_tui.analysis.simulation import ONE_THREAD
from jackhunt_tui.game_interface.registry import game_named

NAMES = ("Ann", "Bao", "Cy", "Dao")
COACH = "the first hint"


class Contest(NamedTuple):
    """One player against rivals of one kind. A seed deals the same cards whoever plays."""

    game: str
    player: str
    rivals: str
    seed: int
    rules: tuple = ()
    seats: int = 4


class Round(NamedTuple):
    """How the player fared."""

    result: float
    """Points, or 1 for a win."""
    seconds: list
    """Of processor time, for each decision that offered a choice."""
    hints: list
    """The figure of each hint that it took."""


def states(game, bots, rules, cards, choose):
    """Every state of a one-round game, the last included."""
    state = game.start(len(bots), {**dict(rules), "rounds": 1})
    return states_from(game, game.deal(state, game.shuffle(state, cards)), bots, cards, choose)


def states_from(game, state, bots, rng, choose):
    while (seat := state.to_move) is not None:
        yield state
        others = [(seat + step) % len(bots) for step in range(1, len(bots))] * game.has_moves_out_of_turn
        for other in others if others and game.play_to_answer(game.view(state, None)) is not None else ():
            if chop := game.choose_out_of_turn(bots[other], game.view(state, other), rng):
                state = game.play_for(state, other, chop)
                break
        else:
            state = game.play(state, choose(bots[seat], game.view(state, seat)))
    yield state


def play_round(contest, number):
    """Rounds that follow one another give the player each hand of a deal in turn."""
    game, (deal, seat) = game_named(contest.game), divmod(number, contest.seats)
    bots = [contest.player if at == seat else contest.rivals for at in range(contest.seats)]
    rng, seconds, hints = Random(f"{contest.seed} {number} bots"), [], []

    def choose(bot, view):
        legal, began = game.legal(view), time.process_time()
        if len(legal) == 1:
            return legal[0]
        if bot == COACH:
            best = game.advise(view, NAMES, rng, bots=bots).moves[0]
            hints.append(best.value)
            move = best.move
        else:
            move = game.choose(bot, view, rng)
        if view.seat == seat:
            seconds.append(time.process_time() - began)
        return move

    *_, last = states(game, bots, contest.rules, Random(f"{contest.seed} {deal} cards"), choose)
    return Round(last.ledgers[0].gains[seat] if game.played_for_points else last.winner == seat, seconds, hints)


def play(contest, games):
    """Prints the player's mean result with its 95% interval. The rounds of one deal count as one sample."""
    with ProcessPoolExecutor() as pool:
        rounds = list(pool.map(partial(play_round, contest), range(games), chunksize=8))
    deals = [rounds[first : first + contest.seats] for first in range(0, games, contest.seats)]
    means = [statistics.fmean(each.result for each in deal) for deal in deals]
    mean, error = statistics.fmean(means), 1.96 * statistics.stdev(means) / len(means) ** 0.5
    is_points = game_named(contest.game).played_for_points
    figure = f"{mean:+.2f} ±{error:.2f}" if is_points else f"{mean:.1%} ±{100 * error:.1f}"
    house = "".join(f", {key}={value}" for key, value in contest.rules)
    spans = [1000 * span for each in rounds for span in each.seconds]
    speed = f"{statistics.fmean(spans):.1f} ms a decision, {statistics.quantiles(spans, n=20)[-1]:.1f} at the 95th"
    print(f"{contest.player} against {contest.seats - 1} {contest.rivals}{house}: {figure}; {speed}", flush=True)
    return rounds


def noise(game, rules, count, seed):
    """How far the gap between two moves shifts when the coach is asked again. Over √2, it is the coach's margin."""
    rng, bots, views, shifts = Random(seed), ["normal"] * 4, [], []
    for _ in range(count // 4):
        *playing, _ = states(game, bots, rules, rng, lambda bot, view: game.choose(bot, view, rng))
        views += [view for state in playing if len(game.legal(view := game.view(state, state.to_move))) > 1]
    for view in rng.sample(views, count):
        (best, *others), again = (game.advise(view, NAMES, rng, bots=bots).moves for _ in range(2))
        later = {rated.move: rated.value for rated in again}
        others = [rated for rated in others if {rated.move, best.move} <= later.keys()]
        shifts += [abs(best.value - rated.value - later[best.move] + later[rated.move]) for rated in others]
    print(f"{dict(rules)}: 95% of {len(shifts)} gaps shift by less than {statistics.quantiles(shifts, n=20)[-1]:.3f}")


def run(description, *parts):
    named = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(named)}; all by default")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(named):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    os.environ.update(ONE_THREAD)
    for part in options.parts or named:
        named[part](options.games, options.seed)
