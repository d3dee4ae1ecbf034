"""Output that never makes a table wait, whether its reader is slow, paused with ctrl+s, or gone."""

import os
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from jackhunt_tui.text.phrases import plural

MAX_UNREAD_LINES = 20_000
PATIENCE_SECONDS = 5.0


class BackgroundOutput:
    """Writes lines to a stream from a thread. Past the limit of unread lines, the oldest are left out."""

    def __init__(self, stream: TextIO, say: Callable[[str], str] = str) -> None:
        """Writes to a stream. `say` puts the note on lines that were left out into the reader's language."""
        self._say = say
        stream.flush()
        # Unbuffered, because a thread that holds a buffer's lock makes the interpreter abort as it exits.
        self._sink = getattr(stream.buffer, "raw", stream.buffer)
        self._encoding = stream.encoding
        self._errors = stream.errors if stream.errors and stream.errors != "strict" else "replace"
        self._lines: deque[str] = deque(maxlen=MAX_UNREAD_LINES)
        self._given = self._written = 0
        self._changed = threading.Condition()
        threading.Thread(target=self._pump, daemon=True).start()

    def write(self, line: str) -> None:
        with self._changed:
            self._lines.append(line)
            self._given += 1
            self._changed.notify_all()

    def finish(self) -> None:
        """Waits for the reader to catch up, for as long as it keeps reading."""
        with self._changed:
            while self._written < self._given and self._changed.wait(PATIENCE_SECONDS):
                pass

    def _pump(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._lines)
                lost = self._given - self._written - len(self._lines)
                line = self._lines.popleft()
            if lost:
                note = plural("({count} unread line was left out.)", "({count} unread lines were left out.)", lost)
                self._send(self._say(note))
            self._send(line)
            with self._changed:
                self._written += lost + 1
                self._changed.notify_all()

    def _send(self, line: str) -> None:
        unsent = f"{line}\n".replace("\n", os.linesep).encode(self._encoding, self._errors)
        with suppress(OSError, ValueError):  # the reader has gone, and the game has not
            while unsent:
                unsent = unsent[self._sink.write(unsent) or 0 :]
