"""What a scene saw. `Taking` writes it down while the release plays the scene, and `Holding` holds today to that."""

import json
import time

from tests.released.pinned import assert_keeps, keeps, read_lines
from tests.support.wire import PATIENCE

_QUIET_SECONDS = 1
_UNCHANGED = "="


class Taking:
    """Writes a line for each note: its label, and what was seen."""

    def __init__(self, path):
        self._path, self._lines, self._known = path, [], {}

    def note(self, label, seen):
        self._lines.append(json.dumps([label, seen], ensure_ascii=False))

    def settle(self, label, guests):
        """Waits until the table is quiet, and notes what each guest knows then."""
        before = None
        while before != (before := [guest.knows() for guest in guests]):
            time.sleep(_QUIET_SECONDS)
        for guest, now in zip(guests, before, strict=True):
            known, self._known[guest.name] = self._known.get(guest.name, {}), now
            news = {key: _UNCHANGED if known.get(key) == value else value for key, value in now.items()}
            self.note(f"{label}: {guest.name}", news)

    def close(self):
        self._path.parent.mkdir(exist_ok=True)
        self._path.write_bytes("".join(f"{line}\n" for line in self._lines).encode())


class Holding:
    """Checks each note against the release's."""

    def __init__(self, path):
        self._lines, self._known = read_lines(path), {}

    def note(self, label, seen):
        assert_keeps(seen, self._next(label), label)

    def settle(self, label, guests):
        """Waits until each guest knows what the release had told it, by however many frames."""
        for guest in guests:
            known, news = self._known.get(guest.name), self._next(f"{label}: {guest.name}")
            due = {key: known[key] if value == _UNCHANGED else value for key, value in news.items()}
            self._known[guest.name] = due
            deadline = time.monotonic() + PATIENCE
            while not keeps(now := guest.knows(), due) and time.monotonic() < deadline:
                guest.hear_more(deadline)
            assert_keeps(now, due, f"{label}: {guest.name}")

    def close(self):
        assert not self._lines, "The scene ended before the release's notes did."

    def _next(self, label):
        released_label, seen = self._lines.pop(0)
        assert label == released_label, "The scene has changed. Make its notes again."
        return seen
