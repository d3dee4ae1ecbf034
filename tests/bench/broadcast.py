"""One move reaching its clients, beside a bare asyncio, TLS and msgpack broadcast.

    uv run python -m tests.bench.broadcast

Host and clients share one event loop, so a figure is all the work on both sides, from the mover's send until the last
client has the position. The bare broadcast sends the very same position, straight after the real one.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import perf_counter, thread_time

import msgpack
import psutil

from jackhunt_net import tls
from jackhunt_net.addresses import LOOPBACK, read_address
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.live.guest.finder import Target
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.guest.session import join_table
from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.store import files
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import InTurn, Position, to_wire
from tests.support.matches import quick_move
from tests.support.wire import eventually

CLIENTS = 6
CROWDS = (0, 15, 30, 60)
clock = perf_counter


class SyncApart:
    """Stands in for `files.sync`. It puts a move's sync off until the move has been timed, and then times the sync."""

    def __init__(self):
        self._sync, files.sync = files.sync, self._put_off

    def _put_off(self, handle):
        self._handle = handle

    def catch_up(self):
        began = perf_counter()
        self._sync(self._handle)
        return perf_counter() - began


class Arrivals:
    """Times a send until each of a number of clients has reported."""

    async def time(self, send, clients):
        self._left, self._all = clients, asyncio.get_running_loop().create_future()
        began = clock()
        send()
        return await self._all - began

    def report(self):
        self._left -= 1
        if not self._left:
            self._all.set_result(clock())


def frame(message):
    body = msgpack.packb(message)
    return len(body).to_bytes(4) + body


async def read_frame(reader):
    return msgpack.unpackb(await reader.readexactly(int.from_bytes(await reader.readexactly(4))))


@asynccontextmanager
async def bare_broadcast(clients):
    """Yields a function that times one move: no schema, no rules, no views, no record."""
    writers, arrivals, news = [], Arrivals(), []

    async def serve(reader, writer):
        writers.append(writer)
        with suppress(EOFError, OSError):
            while await read_frame(reader):
                packed = frame(news.pop())
                for each in writers:
                    each.write(packed)

    async def hear(reader):
        while await read_frame(reader):
            arrivals.report()

    async def time_move(move, position):
        news.append(position)
        return await arrivals.time(lambda: ends[0][1].write(frame(move)), clients)

    server = await asyncio.start_server(serve, LOOPBACK, 0, ssl=tls.server_context(tls.new_identity()))
    address = server.sockets[0].getsockname()
    ends = [await asyncio.open_connection(*address, ssl=tls.client_context()) for _ in range(clients)]
    hearing = [asyncio.create_task(hear(reader)) for reader, _ in ends]
    await asyncio.sleep(0.1)
    yield time_move
    for task, (_, writer) in zip(hearing, ends, strict=True):
        task.cancel()
        writer.close()
    await asyncio.sleep(0.1)
    server.close()


async def join_all(address, players, spectators):
    target = Target((read_address(address),), None)
    guests = [JoinOptions(f"Guest {number}", True, watch=number >= players) for number in range(players + spectators)]
    return [await join_table(target, options, print) for options in reversed(guests)]


async def time_game(game, spectators, seed, time_bare, sync):
    """Yields the real, bare and sync time of each move that does not end a deal."""
    setup = Setup(game=game.id, capacity=min(CLIENTS, game.max_players), name="Benchmark", seed=seed)
    hosting = host_table(setup, None, [], PACES["instant"], port=0)
    sessions = await join_all(hosting.addresses[0], setup.capacity, CLIENTS - setup.capacity + spectators)
    match, arrivals, rng = hosting.runner.evening.match, Arrivals(), Random(seed)

    async def hear(session):
        while True:
            event = await session.events.get()
            if isinstance(event, Shown) and event.turn == match.turn > 1:
                arrivals.report()

    await eventually(lambda: all(session.client.shown for session in sessions))
    hearing = [asyncio.create_task(hear(session)) for session in sessions]
    while match.winner is None:
        mover = next(session for session in sessions if session.client.may_move)
        seat, turn = match.to_move, match.turn
        move = quick_move(game, mover.client.shown.view, rng)
        real = await arrivals.time(partial(mover.play, move), len(sessions))
        if match.turn == turn + 1 and match.winner is None:
            position = to_wire(Position(1, match.turn, match.view(seat)))
            yield real, await time_bare(to_wire(InTurn(1, turn, move)), position), sync.catch_up()
    for task in hearing:
        task.cancel()
    await asyncio.gather(*(session.close() for session in sessions))
    await hosting.close()


async def median_times(game, spectators, moves, sync):
    rows, seeds = [], count()
    async with bare_broadcast(CLIENTS + spectators) as time_bare:
        while len(rows) < moves:
            rows += [row async for row in time_game(game, spectators, next(seeds), time_bare, sync)]
    return [1000 * median(column) for column in zip(*rows, strict=True)]


async def host_memory(game, spectators):
    """The most that a headless host and its children hold, in MiB, over a game with a `normal` bot at the table."""
    flags = f"host --headless --game {game.id} --seats 3 --bots 1 --port 0 --pace instant --seed 1"
    host = subprocess.Popen([sys.executable, "-m", "jackhunt_tui", *flags.split()], stdout=subprocess.PIPE, text=True)
    sessions = await join_all(host.stdout.readline().split()[-1], 2, spectators)
    printing = asyncio.create_task(asyncio.to_thread(host.communicate))
    process, most, rng = psutil.Process(host.pid), 0, Random(0)
    while not sessions[-1].client.record:
        for session in sessions:
            while not session.events.empty():
                session.events.get_nowait()
            if session.client.may_move:
                most = max(most, sum(each.memory_info().rss for each in (process, *process.children())))
                session.play(quick_move(game, session.client.shown.view, rng))
        await asyncio.sleep(0.001)
    await asyncio.gather(printing, *(session.close() for session in sessions))
    return most / 2**20


async def measure(moves):
    sync = SyncApart()
    print("Game       Spectators  Move ms  Bare ms  Ratio  Sync ms  ms a client  Host MiB")
    for game in map(game_named, GAME_IDS):
        for spectators in CROWDS:
            real, bare, synced = await median_times(game, spectators, moves // (4 if spectators else 1), sync)
            memory, each = await host_memory(game, spectators), real / (CLIENTS + spectators)
            figures = f"{real:8.3f} {bare:8.3f} {real / bare:5.2f}× {synced:8.3f} {each:12.3f} {memory:9.1f}"
            print(f"{game.id:<10} {spectators:>10} {figures}", flush=True)


def main():
    global clock
    parser = argparse.ArgumentParser(prog="python -m tests.bench.broadcast", description=__doc__)
    parser.add_argument("--moves", type=int, default=400, help="the least to time with six clients")
    parser.add_argument("--cpu", action="store_true", help="count processor time, which a busy machine disturbs less")
    args = parser.parse_args()
    clock = thread_time if args.cpu else perf_counter
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(JACKHUNT_HOME=home, JACKHUNT_INTERFACE=LOOPBACK)
        asyncio.run(measure(args.moves))


if __name__ == "__main__":
    main()
