"""Bots against bots, on every core."""

import math
import os
import signal
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from jackhunt_tui.analysis.custom_bots import CustomBot
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import View
from jackhunt_tui.game_interface.house_rules import RuleValue
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.store.records import save_record
from jackhunt_tui.table.records.match import About, Dealt, Header, Match, Moved
from jackhunt_tui.text.cleaning import MAX_NAME
from jackhunt_tui.text.phrases import one_of, phrase

# numpy's own threads would only fight the other processes for the cores.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_saving = threading.Lock()
_Z_95 = 1.96
MAX_CUSTOM_TURNS = 30_000
"""Bots that only ever lose points would never end their game."""
_WINDOW = 2000
"""Batches are queued so many at a time, so that a million games do not queue a million jobs."""
_custom_turns: MutableSequence[float] = [0.0] * (2 * _WINDOW)
"""For each game of the window, when a custom bot began to think, or 0, and its seat. Workers share it with their
parent, since a bot that runs past its limit ends its process without a word."""


class Plan(NamedTuple):
    """What to simulate."""

    game: str
    bots: tuple[str, ...]
    rules: dict[str, RuleValue]
    games: int
    seed: int
    records: Path | None = None
    custom_bots: Mapping[str, CustomBot] = {}
    """Those of `bots` that the command line brought."""


class Outcome(NamedTuple):
    """How one simulated game ended."""

    winner: int
    deals: int
    points: tuple[int, ...]
    """By seat, in a game that is played for points."""


@dataclass
class Outcomes:
    """The wins and lengths of the games simulated so far."""

    wins: list[int]
    lengths: Counter[int] = field(default_factory=Counter)
    outcomes: Counter[Outcome] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        self.wins[outcome.winner] += 1
        self.lengths[outcome.deals] += 1
        self.outcomes[outcome] += 1

    @property
    def games(self) -> int:
        return sum(self.wins)

    @property
    def mean_deals(self) -> float:
        return sum(deals * count for deals, count in self.lengths.items()) / self.games

    def points(self, seat: int) -> tuple[float, float]:
        """A seat's mean points a deal, and half the width of its 95% interval."""
        counted = self.outcomes.items()
        deals = sum(outcome.deals * times for outcome, times in counted)
        mean = sum(outcome.points[seat] * times for outcome, times in counted) / deals
        # Games are independent, and the deals within one are not.
        squares = sum((outcome.points[seat] - mean * outcome.deals) ** 2 * times for outcome, times in counted)
        return mean, _Z_95 * math.sqrt(squares) / deals


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    z, rate = _Z_95, wins / games
    center = rate + z * z / (2 * games)
    spread = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    return max(0.0, (center - spread) / (1 + z * z / games)), min(1.0, (center + spread) / (1 + z * z / games))


def play_out(plan: Plan, index: int) -> Match:
    """Plays one game. Each has its own seed, so the result does not depend on the number of cores."""
    names = tuple(f"{bot[: MAX_NAME - 2]} {seat}" for seat, bot in enumerate(plan.bots))
    match = Match(Header(plan.game, names, plan.rules, About(mode="simulate", bots=plan.bots)))
    cards, whims = Random(f"{plan.seed} {index} cards"), Random(f"{plan.seed} {index} bots")
    while match.winner is None:
        seat = match.to_move
        if plan.custom_bots and match.turn == MAX_CUSTOM_TURNS:
            raise JackhuntError(
                phrase(
                    "Game {number} of seed {seed} had no winner after {turns:,} turns: {bots} may never finish one.",
                    number=index + 1,
                    seed=plan.seed,
                    turns=match.turn,
                    bots=one_of(plan.custom_bots),
                )
            )
        if seat is None:
            match.add(Dealt(match.game.shuffle(match.state, cards)))
        elif move := _move_out_of_turn(match, plan.bots, whims):
            match.add(move)
        elif custom := plan.custom_bots.get(plan.bots[seat]):
            match.add(Moved(seat, _custom_move(plan, index, custom, match.view(seat), whims)))
        else:
            match.add(Moved(seat, match.game.choose(plan.bots[seat], match.view(seat), whims)))
    return match


def _custom_move(plan: Plan, index: int, bot: CustomBot, view: View, rng: Random) -> str:
    at = 2 * (index % _WINDOW)
    _custom_turns[at], _custom_turns[at + 1] = time.time(), view.seat or 0
    try:
        return bot.choose(game_named(plan.game), view, rng)
    except JackhuntError as error:
        raise _failure(plan, index, bot, error.sentence) from None
    finally:
        _custom_turns[at] = 0


def _failure(plan: Plan, index: int, bot: CustomBot, why: str) -> JackhuntError:
    return JackhuntError(
        phrase(
            "The bot {bot} failed in game {number} of seed {seed}: {why}.",
            bot=bot.name,
            number=index + 1,
            seed=plan.seed,
            why=why,
        )
    )


def _lost_worker(plan: Plan, first: int, custom_turns: Sequence[float]) -> JackhuntError:
    """Says why a worker ended, in the window that begins with the game `first`."""
    for index, (began, seat) in enumerate(zip(custom_turns[::2], custom_turns[1::2], strict=True), first):
        if began and time.time() - began >= (bot := plan.custom_bots[plan.bots[int(seat)]]).seconds:
            return _failure(plan, index, bot, bot.overtime)
    if plan.custom_bots:
        return JackhuntError(
            phrase("A process that played the games was ended, perhaps by {bots}.", bots=one_of(plan.custom_bots))
        )
    return JackhuntError(phrase("A process that played the games was ended, perhaps for want of memory."))


def _move_out_of_turn(match: Match, bots: tuple[str, ...], rng: Random) -> Moved | None:
    """The move of the first bot to make one out of turn, going round from the seat to move."""
    game = match.game
    if not game.has_moves_out_of_turn or game.play_to_answer(match.view(None)) is None:
        return None
    for step in range(1, len(bots)):
        seat = ((match.to_move or 0) + step) % len(bots)
        if move := game.choose_out_of_turn(bots[seat], match.view(seat), rng):
            return Moved(seat, move)
    return None


def simulate(plan: Plan) -> Iterator[Outcome]:
    # multiprocessing is slow to import, and only this needs it.
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    workers = min(_cores(), plan.games)
    slow = plan.custom_bots or any(map(game_named(plan.game).needs_own_process, plan.bots))
    size = 1 if slow else max(1, min(100, plan.games // (workers * 20)))
    os.environ.update(ONE_THREAD)
    context = get_context("spawn")
    custom_turns = context.RawArray("d", len(_custom_turns))
    pool, first = ProcessPoolExecutor(workers, context, _start_worker, (custom_turns,)), 0
    try:
        for first in range(0, plan.games, size * _WINDOW):
            starts = range(first, min(plan.games, first + size * _WINDOW), size)
            batches = [range(start, min(start + size, plan.games)) for start in starts]
            for outcomes in pool.map(_play_batch, [plan] * len(batches), batches):
                yield from outcomes
    except BrokenExecutor:
        raise _lost_worker(plan, first, custom_turns[:]) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(custom_turns: Any) -> None:
    global _custom_turns
    _custom_turns = custom_turns
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # ctrl+c is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Ends this worker with its parent, which cannot shut its pool down if it is killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        with _saving:  # so that no record is left half written
            os._exit(1)


def _play_batch(plan: Plan, indexes: range) -> list[Outcome]:
    outcomes = []
    for index in indexes:
        match = play_out(plan, index)
        if plan.records:
            _save(plan.records, f"{plan.game}-{plan.seed}-{index:06}", match)
        assert match.winner is not None
        end = match.view(None)
        outcomes.append(Outcome(match.winner, end.deals, end.scores if match.game.played_for_points else ()))
    return outcomes


def _save(folder: Path, stem: str, match: Match) -> None:
    """Saves a record under the first name that is free."""
    name, copy = stem, 1
    with _saving:
        while not save_record(folder / f"{name}.jsonl", match, durable=False):
            copy += 1
            name = f"{stem}-{copy}"


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else min(os.cpu_count() or 1, 61)  # 61 is the most that Windows allows
