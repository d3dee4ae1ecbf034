"""Nobody at the keyboard: `host --headless` and `join --bot`."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from random import SystemRandom
from typing import TYPE_CHECKING

from jackhunt_tui.analysis.custom_bots import check_player
from jackhunt_tui.errors import JackhuntError, JoinError
from jackhunt_tui.game_interface import AnyGame, View
from jackhunt_tui.live.session import Session
from jackhunt_tui.live.worker import Workers
from jackhunt_tui.plain.console import Console
from jackhunt_tui.plain.first_lines import say_where
from jackhunt_tui.plain.phones import warn_of_failure
from jackhunt_tui.plain.way_in import follow_the_network, keep_code_in_sight
from jackhunt_tui.present.lines.sentences import EventSentences
from jackhunt_tui.present.room.disconnection import disconnection_of
from jackhunt_tui.table.play import fallback, out_of_turn
from jackhunt_tui.table.play.endings import ABANDONED
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.protocol.client import LinkChanged, Shown
from jackhunt_tui.table.protocol.messages import Goodbye, GoTo, Notice, ReadyToPlay, Rejected, Room
from jackhunt_tui.text.phrases import phrase

if TYPE_CHECKING:
    from jackhunt_tui.live.host.hosting import Hosting

_RECEIPT_SECONDS = 10.0


async def run_headless(hosting: "Hosting", console: Console) -> None:
    say_where(hosting, console)
    warn_of_failure(hosting, console)
    onlooker = hosting.look_on()
    hosting.runner.send_warnings_to(console.warn)
    sentences = EventSentences(onlooker.client, on_lan=True)
    following = asyncio.create_task(follow_the_network(hosting, console))
    try:
        while not (onlooker.events.empty() and not _unfinished(hosting)):
            with suppress(TimeoutError):  # a game may end at a table that it does not hear
                async with asyncio.timeout(2):
                    console.say(*sentences.on(await onlooker.events.get()))
                _look_at_a_game(onlooker, hosting)
                if onlooker.events.empty():
                    keep_code_in_sight(hosting, hosting.runner.room, console)
        await _hand_out_records(hosting)
        if hosting.runner.evening.has_abandoned:
            raise JackhuntError(ABANDONED)
    finally:
        following.cancel()
        await hosting.close()


def _unfinished(hosting: "Hosting") -> list[Room]:
    return [room for room in hosting.runner.rooms if room.phase != "over"]


def _look_at_a_game(onlooker: Session, hosting: "Hosting") -> None:
    """Moves the onlooker on to an unfinished game, since with several tables one is told at a time."""
    room = onlooker.client.room
    if room and room.tables > 1 and room.phase == "over" and onlooker.events.empty() and (left := _unfinished(hosting)):
        onlooker.send(GoTo(left[0].table))


async def _hand_out_records(hosting: "Hosting") -> None:
    """Stays for those who are away, until their grace time is up, and a moment for those yet to confirm."""
    runner = hosting.runner

    def someone_is_away() -> bool:
        return any(seat.presence == "away" for room in runner.rooms for seat in room.seats)

    with suppress(TimeoutError):
        async with asyncio.timeout(_RECEIPT_SECONDS):
            await runner.until(lambda: runner.evening.records_received and not someone_is_away())
    await runner.until(lambda: not someone_is_away())


async def run_bot(session: Session, bot: str, pace: Pace, console: Console) -> None:
    client, worker = session.client, Workers(console.warn)
    sentences, loop = EventSentences(client, on_lan=True), asyncio.get_running_loop()
    warn_once = cache(console.warn)
    try:
        while True:
            event = await session.events.get()
            if isinstance(event, Goodbye) and disconnection_of(session, event).is_after_the_game:
                return
            if isinstance(event, Goodbye | Rejected):
                raise JoinError(event.reason)
            if isinstance(event, Notice) and event.abandoned is True:
                raise JoinError(event.text)
            if isinstance(event, Room) and event is client.room and _may_start_itself(event) and not client.is_ready:
                session.send(ReadyToPlay())
            for line in sentences.on(event):
                (console.warn if isinstance(event, Notice | LinkChanged) else console.say)(line)
            if client.record and session.events.empty():
                return
            if (
                isinstance(event, Room)
                and not client.seats
                and client.room
                and client.names[0] not in (*client.room.asking, *client.room.queue)
            ):
                raise JoinError(phrase("The game is under way, and the host has no seat for you."))
            if isinstance(event, Shown) and event is client.shown and client.may_move:
                check_player(client.game, bot)
                due = loop.time() + pace.beat
                move = await _choose(worker, client.game, bot, event.view, warn_once)
                await asyncio.sleep(due - loop.time())
                if event is client.shown:
                    session.play(move)
            elif isinstance(event, Shown) and event is client.shown and client.moves_out_of_turn:
                planned = out_of_turn.plan(client.game, bot, event.view, pace, SystemRandom())
                if planned:
                    await asyncio.sleep(planned.delay)
                    session.play_out_of_turn(event.view, planned.move)
    finally:
        worker.close()
        await session.close(goodbye=client.record is not None)


def _may_start_itself(room: Room) -> bool:
    return room.tables > 1 and room.phase == "lobby" and len(room.seats) == room.capacity and bool(room.host)


async def _choose(worker: Workers, game: AnyGame, bot: str, view: View, warn: Callable[[str], None]) -> str:
    """The bot's move or, if it fails, a simpler one's."""
    for failures in count():
        if (chooser := fallback.chooser(bot, failures)) is None:
            break
        try:
            move = await worker.choose(game.id, chooser, view, secrets.randbits(63))
            if move in game.legal(view):
                return move
            warn(fallback.failure(chooser, fallback.misplay(move)))
        except JackhuntError as error:
            warn(fallback.failure(chooser, error.sentence))
    return fallback.last_resort(game, view)
