"""A move at one of eight busy tables, beside a move at a table that is alone.

    uv run python -m tests.bench.tables

Each table has two guests and two bots. Host and guests share one event loop. A figure runs from a guest's send until
both guests at that table have the position, with the disk's sync, while the other tables play on at the fast pace.
"""

import argparse
import asyncio
import os
import tempfile
from random import Random
from statistics import median, quantiles
from time import perf_counter

from jackhunt_net.addresses import LOOPBACK
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.protocol.client import Shown
from tests.bench.broadcast import join_all
from tests.support.matches import quick_move

PACE = PACES["fast"]


async def play(session, sent, times, rng):
    """`sent` has, by game and turn, when a move was sent and how many guests have yet to see it."""
    client = session.client
    while True:
        event = await session.events.get()
        if isinstance(event, Shown) and (move := sent.get((event.match, event.turn))):
            move[1] -= 1
            if not move[1]:
                times.append(perf_counter() - move[0])
        if event is client.shown and client.may_move:
            asyncio.get_running_loop().call_later(PACE.moment * (1 + rng.random()), send, session, sent, rng)


def send(session, sent, rng):
    """It comes after any moment for moves out of turn, in which the table would keep it."""
    client = session.client
    if client.may_move:
        move = quick_move(client.game, client.shown.view, rng)
        sent[client.shown.match, client.shown.turn + 1] = [perf_counter(), 2]
        session.play(move)


async def time_moves(game, tables, level, seconds):
    rules = {"rounds": 99} if game.can_end_on((1, 0)) else {}
    setup = Setup(game=game.id, capacity=4, name="Benchmark", rules=rules, seed=1)
    hosting = host_table(setup, None, [level] * 2, PACE, port=0, tables=tables)
    sessions, sent, times, rng = await join_all(hosting.addresses[0], 2 * tables, 0), {}, [], Random(0)
    tasks = [asyncio.create_task(play(session, sent, times, rng)) for session in sessions]
    await asyncio.sleep(seconds)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*(session.close() for session in sessions))
    await hosting.close()
    return times


async def measure(level, seconds):
    print("Game        One table ms  Eight ms  Ratio  Eight, 95th percentile  Moves timed")
    for game in map(game_named, GAME_IDS):
        alone, eight = [], []
        for _ in range(3):
            alone += await time_moves(game, 1, level, seconds)
            eight += await time_moves(game, 8, level, seconds / 2)
        one, many, slow = (1000 * each for each in (median(alone), median(eight), quantiles(eight, n=20)[-1]))
        print(f"{game.id:<11} {one:12.2f} {many:9.2f} {many / one:5.2f}× {slow:23.2f}  {len(alone)} and {len(eight)}")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.tables", description=__doc__)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--seconds", type=float, default=20, help="of each of three turns at the single table")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(JACKHUNT_HOME=home, JACKHUNT_INTERFACE=LOOPBACK)
        asyncio.run(measure(args.level, args.seconds))


if __name__ == "__main__":
    main()
