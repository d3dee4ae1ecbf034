"""The files of one running evening, and the queue of writes that the disk has yet to take."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from jackhunt_tui.store import files, unsaved
from jackhunt_tui.store.appending import AppendedFile
from jackhunt_tui.store.keys import Keys, keys_path, save_keys
from jackhunt_tui.store.records import record_path
from jackhunt_tui.table.effects import AddToJournal, AddToRecord, BeginRecord, TakeFromRecord, Write
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES, taken_back

_ROOM_TO_FINISH = 4096
"""What is left of a record's limit when its game is stopped."""


class _Job(Struct, frozen=True):
    """One write, and the file that it is for. A job that only lets a file go has none."""

    path: Path | None
    run: Callable[[], object]


class EveningFiles:
    """Writes in order, and stops at the first refusal, so the disk always holds a moment that the evening had."""

    def __init__(self, journal: AppendedFile | None = None, records: dict[int, AppendedFile] | None = None) -> None:
        self._journal, self._records = journal, records or {}
        self._jobs: deque[_Job] = deque(_Job(each.path, partial(each.append, "")) for each in self._records.values())
        self._sizes = {number: record.size for number, record in self._records.items()}
        self._keys: list[_Job] = []

    @property
    def is_saved(self) -> bool:
        """Whether a resume would find the evening as it stands."""
        return self.flush() is None and all(size <= MAX_RECORD_BYTES for size in self._sizes.values())

    @property
    def record_paths(self) -> list[Path]:
        return [record.path for record in self._records.values()]

    @property
    def full_records(self) -> list[int]:
        """The games that must stop, since their records are near the limit."""
        return [number for number, size in self._sizes.items() if size > MAX_RECORD_BYTES - _ROOM_TO_FINISH]

    def store(self, writes: Iterable[Write]) -> str | None:
        """Stores the writes. Returns why the disk refuses, if it does."""
        for write in writes:
            if isinstance(write, AddToJournal) and self._journal:
                self._jobs.append(_Job(self._journal.path, partial(self._journal.append, write.line.decode())))
            elif isinstance(write, BeginRecord):
                self._begin(write)
            elif isinstance(write, TakeFromRecord):
                self._take_back(write)
            elif isinstance(write, AddToRecord):
                self._add(write.game, write.text)
        return self.flush()

    def keep_keys(self, keys: Keys | None) -> None:
        """Saves the keys after the next writes, since they may replace a table of format 1. None deletes them."""
        if self._journal:
            id = self._journal.path.stem
            path = keys_path(id)
            self._keys = [_Job(path, partial(save_keys, id, keys) if keys else partial(files.remove, path))]

    def flush(self) -> str | None:
        self._jobs += self._keys
        self._keys = []
        try:
            self._run_jobs()
        except OSError as error:
            return files.cause(error)
        return None

    def close(self) -> None:
        """Closes the files. What the disk still refuses is left to the program, and stays locked until it is taken."""
        self.flush()
        for file in filter(None, (self._journal, *self._records.values())):
            self._jobs.append(_Job(None, file.close))
        if self.flush():
            unsaved.keep_trying([job.path for job in self._jobs if job.path], self._run_jobs)

    def _run_jobs(self) -> None:
        while self._jobs:
            self._jobs[0].run()
            self._jobs.popleft()

    def _begin(self, write: BeginRecord) -> None:
        if earlier := self._records.pop(write.after, None):
            self._jobs.append(_Job(None, earlier.close))
            del self._sizes[write.after]
        self._records[write.game], self._sizes[write.game] = AppendedFile(record_path(write.header)), 0

    def _take_back(self, write: TakeFromRecord) -> None:
        record = self._records[write.game]
        shorter = cache(lambda: taken_back(record.read(), write.plays))  # a second try must not take more
        self._jobs.append(_Job(record.path, lambda: record.rewrite(shorter())))

    def _add(self, game: int, text: str) -> None:
        """Adds to a record. One that was resumed at its limit takes no more, so that it stays readable."""
        record = self._records[game]
        self._sizes[game] += record.length_of(text)
        if self._sizes[game] <= MAX_RECORD_BYTES:
            self._jobs.append(_Job(record.path, partial(record.append, text)))
