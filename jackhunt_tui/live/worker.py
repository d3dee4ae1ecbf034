"""Heavy thinking in a child process, so that it never holds the interpreter that draws the screen.

The child reads jobs from its standard input, so it ends with its parent, even after `kill -9`. A process pool would
outlive that, and cannot start while Textual has replaced the standard streams.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import Any, ParamSpec, TypeVar

from jackhunt_tui.analysis.custom_bots import CustomBot, brought
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import LEVELS, View
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.text.cleaning import shown
from jackhunt_tui.text.phrases import phrase

P = ParamSpec("P")
T = TypeVar("T")
_MOST_WORKERS = 4


class Worker:
    """A child process that runs one job at a time. It starts with the first."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1)
        self._closed = False

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = await asyncio.get_running_loop().run_in_executor(self._thread, self._call, job, args, kwargs)
        return result

    async def choose(self, game_id: str, bot: str, view: View, seed: int) -> str:
        if game_named(game_id).needs_own_process(bot):
            return await self.run(_choose, game_id, bot, view, seed)
        await asyncio.sleep(0)  # the others take a millisecond or two, which is not worth a process
        return _choose(game_id, bot, view, seed)

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._end_child()

    def _end_child(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            child.wait()
            for pipe in (child.stdin, child.stdout):
                with suppress(OSError):
                    if pipe:
                        pipe.close()

    def _call(self, job: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        try:
            child = self._child = self._child or _spawn()
            assert child.stdin and child.stdout
            pickle.dump((job, args, kwargs), child.stdin)
            child.stdin.flush()
            result = pickle.load(child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._end_child()
            if self._closed:
                raise asyncio.CancelledError from None
            result = self._without_child(job, args, kwargs)
        if isinstance(result, JackhuntError):
            raise result
        return result

    def _without_child(self, job: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return _run(job, args, kwargs)  # slower for the screen, but the game goes on


class CustomWorker(Worker):
    """The process of one custom bot. Past the bot's limit, `warn` is called, and `easy` plays from then on."""

    def __init__(self, bot: CustomBot, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._bot, self._warn = bot, warn
        self._one_at_a_time, self._has_hung = asyncio.Lock(), False

    async def choose(self, game_id: str, bot: str, view: View, seed: int) -> str:
        async with self._one_at_a_time:  # so that a wait for another table's move is not timed
            if not self._has_hung:
                began = time.monotonic()
                if (move := await self.run(_choose_custom, game_id, self._bot, view, seed)) is not None:
                    return move
                if time.monotonic() - began < self._bot.seconds:
                    raise JackhuntError(phrase("its process ended"))
                self._has_hung = True
                stopped = phrase(
                    "The {bot} bot was stopped ({why}). A simpler bot moves from now on.",
                    bot=bot,
                    why=self._bot.overtime,
                )
                self._warn(stopped)
        return await super().choose(game_id, LEVELS[0], view, seed)

    def _without_child(self, job: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        """What ended the child would end the table too."""


class Workers:
    """A few workers for the bots of many tables. Another starts only while all are busy. A custom bot has its own."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._custom: dict[str, CustomWorker] = {}
        self._all = [Worker() for _ in range(max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1)))]
        self._idle = asyncio.LifoQueue[Worker]()
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def choose(self, game_id: str, bot: str, view: View, seed: int) -> str:
        if custom := brought(bot):
            own = self._custom[bot] = self._custom.get(bot) or CustomWorker(custom, self._warn)
            return await own.choose(game_id, bot, view, seed)
        if not game_named(game_id).needs_own_process(bot):
            return await self._all[-1].choose(game_id, bot, view, seed)
        worker = await self._idle.get()
        try:
            return await worker.choose(game_id, bot, view, seed)
        finally:
            self._idle.put_nowait(worker)

    def close(self) -> None:
        for worker in (*self._all, *self._custom.values()):
            worker.close()


def _run(job: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """The job's result, or else a `JackhuntError` that says what went wrong."""
    try:
        return job(*args, **kwargs)
    except JackhuntError as error:
        return error
    except Exception as error:  # noqa: BLE001  (no fault in the coach may end a screen, and with it a table)
        return JackhuntError(phrase("The coach failed: {cause}.", cause=shown(repr(error), 80)))


def _choose(game_id: str, bot: str, view: View, seed: int) -> str:
    """A built-in bot's move. Raises `JackhuntError` with the cause, whatever goes wrong in the bot."""
    try:
        move = game_named(game_id).choose(bot, view, Random(seed))
    except Exception as error:  # noqa: BLE001  (no fault in a bot may stop the table)
        raise JackhuntError(f"{type(error).__name__}: {shown(error, 80)}") from None
    return str(move)


def _choose_custom(game_id: str, bot: CustomBot, view: View, seed: int) -> str | None:
    return bot.choose(game_named(game_id), view, Random(seed))


def _spawn() -> subprocess.Popen[bytes]:
    from jackhunt_tui.analysis.simulation import ONE_THREAD  # not needed for the first frame

    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | ONE_THREAD,
    )


def serve() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # nothing that a custom bot writes can pass for an answer
    if sys.platform != "win32":  # a process that a custom bot forks must not hide this one's end
        os.register_at_fork(after_in_child=answers.close)
    with answers, suppress(EOFError):
        while True:
            job, args, kwargs = pickle.load(sys.stdin.buffer)
            result = _run(job, args, kwargs)
            pickle.dump(result, answers)
            answers.flush()
