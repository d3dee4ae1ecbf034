"""A host's disk, which fills up, is cut off in the middle of a line, and loses files."""

from msgspec.structs import replace

from jackhunt_tui.table.effects import AddToRecord, TakeFromRecord
from jackhunt_tui.table.journal import lines as journal
from jackhunt_tui.table.journal import reopening, soundness
from jackhunt_tui.table.people.saved import Outline, SavedEvening
from jackhunt_tui.table.records.lines import read_record
from tests.support.disk import Disk


class PowerCut(Exception):
    """The host's program ends here, whatever it was doing."""


class FaultyDisk(Disk):
    def __init__(self, world, referee):
        super().__init__()
        self._world, self._referee = world, referee
        self.is_safe = False
        """While it holds back moves that were played unsaved, no fault may lose them."""
        self._folded = None
        self._finished = {}
        """By its text, each record that has been read and is over, so that nothing changes its match."""

    @property
    def evening(self):
        if self._folded is None or self._folded[0] != len(self.journal):
            self._folded = len(self.journal), super().evening
        return self._folded[1]

    def matches(self):
        read = {
            text: self._finished.get(text) or read_record(text, "the disk").match
            for text in self.records.values()
            if text
        }
        self._finished = {text: match for text, match in read.items() if match.is_over}
        return {number: read[text] for number, text in self.records.items() if text}

    def write(self, write):
        world = self._world
        is_cut = not self.is_safe and self.journal and world.strikes("crashes in a write", 0.003)
        if is_cut and isinstance(write, AddToRecord):  # its whole lines may have landed, and a reader drops the rest
            lines = write.text.splitlines(keepends=True)
            write = replace(write, text="".join(lines[: world.rng.randint(0, len(lines))]))
        if not (is_cut and not isinstance(write, AddToRecord) and world.rng.random() < 0.5):
            super().write(write)
            if isinstance(write, AddToRecord):
                self._referee.check_written(write.game, write.text)
            elif isinstance(write, TakeFromRecord):
                self._referee.note_taken_back(write)
        if is_cut:
            raise PowerCut

    def fill(self):
        self.room = self._world.rng.choice((0, 0, 1, 2))
        self._world.within(30, setattr, self, "room", None)

    def reopened(self, is_seated, may_lose_files):
        """As `host --resume` finds it: the evening, what its journal holds, its records, and what was lost."""
        world, self.waiting = self._world, []
        stored, loss = self.evening, None
        matches = self.matches()
        evening = reopening.without_records(
            reopening.reopened(stored), {each.game for each in stored.tables} - matches.keys()
        )
        in_play = [table for table in stored.unfinished if table.game in matches]
        games = [(matches[table.game], table.setup) for table in in_play]
        may_lose_lines = games and not any(match.is_over for match, _ in games)
        if not may_lose_files:
            pass
        elif world.strikes("keys lost", 0.03):
            at_tables = {each.game: matches[each.game] for each in evening.tables if not each.is_in_lobby}
            evening, loss = reopening.without_tokens(evening, at_tables), "keys"
        elif may_lose_lines and len(stored.tables) == 1 and world.strikes("journals deleted", 0.02):
            evening, loss = reopening.from_records(SavedEvening(Outline("e")), games, is_seated), "journal"
            self.records = {table.game: self.records[table.game] for table in in_play}
        elif may_lose_lines and len(self.journal) > 2 and world.strikes("journals damaged", 0.02):
            self.journal[world.rng.randrange(1, len(self.journal))] = b"\0" * 9
            salvaged = soundness.checked(soundness.scores_alone(journal.fold(self.journal).evening))
            evening, loss = reopening.from_records(salvaged, games, is_seated), "lines"
        elif in_play and is_seated and world.strikes("records deleted", 0.02):
            evening, loss = reopening.without_records(evening, [in_play[0].game]), "record"
            del self.records[in_play[0].game], matches[in_play[0].game]
            self._referee.note_record_deleted(in_play[0].game)
        if loss in ("journal", "lines"):
            texts = {table.record: self.records.pop(table.game) for table in in_play}
            self.records |= {table.game: texts[table.record] for table in evening.unfinished}
            self.journal, self._folded, stored, matches = [], None, None, self.matches()
        return evening, stored, matches, loss
