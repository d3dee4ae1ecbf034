"""What an evening has yet to write, and what it does while the disk refuses."""

from jackhunt_tui.table.effects import AddToJournal, AddToRecord, RecordWrite, Store, TellHost, Write
from jackhunt_tui.table.journal import lines as journal
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.text.phrases import phrase

RETRY_SECONDS = 1.0

SAVED_AGAIN = phrase("The game is being saved again, with nothing lost.")


class Storing:
    """Gathers each step's writes. The journal goes before the record, so a record never names an unknown player."""

    def __init__(self, state: EveningState, stored: SavedEvening | None, waits: bool) -> None:
        """Goes on from what the journal has `stored`. Unless it `waits`, play goes on whatever the disk does."""
        self.retry_at: float | None = None
        self._state, self._stored, self._waits = state, stored, waits
        self._writes: list[Write] = []
        self._was_still = self._was_refused = False

    def note_state(self) -> None:
        if self._state.kind != "alone":
            saved = self._state.saved()
            if line := journal.line_for(self._stored, saved):
                self._writes.append(AddToJournal(line))
            self._stored = saved

    def note(self, write: RecordWrite) -> None:
        """Queues a write. Lines that follow each other in one record are written, and synced, together."""
        last = self._writes[-1] if self._writes else None
        if isinstance(write, AddToRecord) and isinstance(last, AddToRecord) and last.game == write.game:
            self._writes[-1] = AddToRecord(write.game, last.text + write.text)
        else:
            self._writes.append(write)

    def due(self, now: float) -> Store | None:
        if not (self._writes or (self.retry_at is not None and now >= self.retry_at)):
            return None
        writes, self._writes = self._writes, []
        return Store(tuple(writes))

    def answered(self, problem: str | None, now: float) -> None:
        state = self._state
        self.retry_at = None if problem is None else now + RETRY_SECONDS
        state.disk_problem = problem and (state.disk_problem or problem)
        state.plays_unsaved = problem is not None and (state.plays_unsaved or not self._waits)

    def news(self) -> list[TellHost]:
        """Says what has changed about the disk: to everyone if a table waits for it, and else to the host."""
        state, warnings = self._state, []
        problem, is_still = state.disk_problem, any(state.stillness(table) == "disk" for table in state.tables)
        if problem and is_still and not self._was_still:
            state.announce(
                phrase("The game cannot be saved ({cause}), so the table stands still until it can.", cause=problem)
            )
        elif problem and self._was_still and state.plays_unsaved:
            state.announce(phrase("Play goes on, although the game is not being saved."))
        elif problem and not self._was_refused:
            goes_on = phrase("The game is not being saved ({cause}). Play goes on.", cause=problem)
            will_wait = phrase("Nothing can be saved ({cause}). A game would wait until it can.", cause=problem)
            warnings.append(goes_on if state.plays_unsaved else will_wait)
        elif self._was_still and not problem:
            state.announce(SAVED_AGAIN)
        elif self._was_refused and not problem:
            warnings.append(SAVED_AGAIN)
        self._was_still, self._was_refused = is_still, problem is not None
        return list(map(TellHost, warnings))
