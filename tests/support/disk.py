"""A disk in memory, for an evening that runs with no files."""

from jackhunt_tui.table.effects import AddToJournal, AddToRecord, TakeFromRecord
from jackhunt_tui.table.journal import lines as journal
from jackhunt_tui.table.journal import soundness
from jackhunt_tui.table.records.lines import read_record, taken_back

FULL = "no space left on device"


class Disk:
    """Takes writes in order, as `EveningFiles` does."""

    def __init__(self):
        self.journal = []
        self.records = {}
        """Each game's text, by its number."""
        self.room = None
        """The writes that it takes before it is full. None is no limit."""
        self.waiting = []

    def store(self, writes):
        self.waiting += writes
        while self.waiting:
            if self.room == 0:
                return FULL
            self.write(self.waiting[0])
            del self.waiting[0]
            self.room = self.room and self.room - 1
        return None

    def write(self, write):
        if isinstance(write, AddToJournal):
            self.journal.append(write.line)
        elif isinstance(write, AddToRecord):
            self.records[write.game] = self.records.get(write.game, "") + write.text
        elif isinstance(write, TakeFromRecord):
            self.records[write.game] = taken_back(self.records[write.game], write.plays)

    @property
    def evening(self):
        return soundness.checked(journal.fold(self.journal).evening)

    def matches(self):
        return {number: read_record(text, "the disk").match for number, text in self.records.items() if text}
