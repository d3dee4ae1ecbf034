"""Lines out and lines in."""

import asyncio
import os
import shutil
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TextIO

from jackhunt_tui.plain.output import BackgroundOutput
from jackhunt_tui.text.cleaning import clean
from jackhunt_tui.text.glyphs import to_ascii
from jackhunt_tui.text.phrases import ENGLISH, Language

_MAX_LINE_BYTES = 4096
_MAX_LINES_AHEAD = 100


class Console:
    """Standard input and output, in one reader's language."""

    def __init__(self, ascii_only: bool = False, language: Language = ENGLISH) -> None:
        self.language = language
        self.ascii_only = ascii_only
        self.typed_by_hand = bool(sys.stdin and sys.stdin.isatty())
        self._lines: asyncio.Queue[str | None] | None = None
        self._unread: list[str] = []
        self._room_for_lines = threading.Semaphore(_MAX_LINES_AHEAD)

        self._in_background: dict[TextIO, BackgroundOutput] = {}
        self.has_shown_picture = False
        self._rows_from_picture: int | None = None
        """Those of the last picture and of all that came after it."""

    @cached_property
    def is_terminal(self) -> bool:
        return bool(sys.stdout and sys.stdout.isatty())

    def written(self, text: str) -> str:
        """The text as this reader gets it."""
        text = self.language.say(text)
        return to_ascii(text) if self.ascii_only else text

    def say(self, *lines: str) -> None:
        for line in lines:
            self._write(sys.stdout, line)

    def show_picture(self, rows: Sequence[str]) -> None:
        self._rows_from_picture = None
        self.say(*rows)
        self._rows_from_picture = len(rows) if len(rows) < shutil.get_terminal_size().lines else None
        self.has_shown_picture = True

    @property
    def has_scrolled_past_picture(self) -> bool:
        """Whether the top of a picture has left a terminal that has room for it."""
        return self.is_terminal and (self._rows_from_picture or 0) >= shutil.get_terminal_size().lines

    def warn(self, line: str) -> None:
        self._write(sys.stderr, clean(self.language.say(line)))  # it may quote a file's name

    @contextmanager
    def never_waiting(self) -> Iterator[None]:
        """Keeps the output from holding this program up or ending it, for as long as others depend on it."""
        streams = filter(None, (sys.stdout, sys.stderr))
        self._in_background = {stream: BackgroundOutput(stream, self.written) for stream in streams}
        try:
            yield
        finally:
            outputs, self._in_background = self._in_background, {}
            for output in outputs.values():
                output.finish()

    def _write(self, stream: TextIO, line: str) -> None:
        line = self.written(line)
        if self._rows_from_picture is not None:
            self._rows_from_picture += 1 + len(line) // shutil.get_terminal_size().columns
        if output := self._in_background.get(stream):
            output.write(line)
        else:
            print(line, file=stream, flush=True)

    async def read(self) -> str | None:
        """The next typed line. None once the input has ended."""
        if self._unread:
            return self._unread.pop()
        if self._lines is None:
            self._lines = asyncio.Queue()
            # A thread, since Windows cannot wait on a console from an event loop.
            threading.Thread(target=self._feed, args=(asyncio.get_running_loop(), self._lines), daemon=True).start()
        line = await self._lines.get()
        if line is None:
            self._lines.put_nowait(None)
        self._room_for_lines.release()
        return line

    def unread(self, line: str) -> None:
        """Gives a line back, to be the next that is read."""
        self._unread.append(line)

    def _feed(self, loop: asyncio.AbstractEventLoop, lines: asyncio.Queue[str | None]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            # Unbuffered, because a thread that holds a buffer's lock makes the interpreter abort as it exits.
            with suppress(OSError, ValueError, AttributeError):
                source = os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
                if sys.platform == "win32" and self.typed_by_hand:
                    source = getattr(sys.stdin.buffer, "raw", source)  # only this reads a Windows console as UTF-8
                while self._room_for_lines.acquire() and (raw := source.readline(_MAX_LINE_BYTES)):
                    loop.call_soon_threadsafe(lines.put_nowait, raw.decode("utf-8-sig", "replace").strip())
            loop.call_soon_threadsafe(lines.put_nowait, None)
