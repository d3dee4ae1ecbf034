"""A whole evening as one text, which a host who goes home sends to the guest who takes over."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.table.journal import soundness
from jackhunt_tui.table.people import absence, gate, transitions
from jackhunt_tui.table.people.person import Person
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.people.state import EveningState
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.protocol.messages import MAX_TABLES, TablePart, in_parts
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES, read_record, record_text
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import Joined, phrase

MAX_PACKAGE_CHARS = 2 * MAX_TABLES * MAX_RECORD_BYTES
_MOST_OWED_CHARS = MAX_RECORD_BYTES // 4

_Seconds = Annotated[float, Meta(ge=0, le=60)]


class _Package(Struct, frozen=True):
    """All that a handover sends to the next host."""

    evening: SavedEvening
    records: dict[int, str]
    pace: tuple[_Seconds, _Seconds]
    keys: str


class Unpacked(Struct, frozen=True):
    """An evening as it came, checked."""

    evening: SavedEvening
    records: dict[int, Match]
    """Its games in play, and those that someone is owed."""
    pace: Pace
    keys: str
    """The certificate, the code and the like, in a form that only the layer that hosts reads."""

    def greeting(self) -> str:
        """Says who deals now, and who has the old host's seat."""
        host = next(person.name for person in self.evening.people if person.id == self.evening.outline.host)
        changes = [
            phrase("{name} takes over from {other}.", name=seat.name, other=before)
            for table in self.evening.tables
            if not table.is_in_lobby
            for seat, before in zip(table.seats, self.records[table.game].names, strict=True)
            if seat.name != before
        ]
        return Joined([phrase("{name} hosts now. Their computer deals, and knows the cards.", name=host), *changes])


def pack(state: EveningState, heir: Person, keys: str) -> list[TablePart]:
    """The evening as it will be without its host. The evening itself is not changed, since it may have to go on."""
    records = {table.saved.game: record_text(table.play.match) for table in state.tables if table.play}
    room = _MOST_OWED_CHARS
    for number in sorted(state.records, reverse=True):
        text = record_text(state.records[number])
        if (room := room - len(text)) >= 0:
            records[number] = text
    package = _Package(_without_host(state, heir), records, (state.pace.beat, state.pace.reveal), keys)
    text = msgspec.json.encode(package, enc_hook=str).decode()
    return [TablePart(*part) for part in in_parts(text)]


def _without_host(state: EveningState, heir: Person) -> SavedEvening:
    """The evening without its host, whose seat in a game goes to the first queued who may see it, or a bot."""
    twin = EveningState(state.saved(), state.pace, Dealer(None), state.new_about, state.kind)
    twin.people, twin.connections, twin.asleep = dict(state.people), state.connections, state.asleep
    for table, original in zip(twin.tables, state.tables, strict=True):
        if original.play:
            table.take_up(Match(original.play.match.header, original.play.match.entries))
            absence.excuse_the_covered(twin, table)  # nobody waits for them there either
    host = twin.people[state.outline.host]
    table = twin.table_of(host)
    if table.play and (number := table.seat_of(host.id)) is not None:
        waiting = (each for each in twin.waiting(table) if not gate.has_seen_another_hand(twin, each, table, number))
        # In a deal whose tokens were lost, nothing says who has seen what.
        if table.deal != table.saved.lost_in_deal and (successor := next(waiting, None)):
            gate.seat(twin, successor, table, number)
        else:
            gate.seat_a_bot(twin, table, number)
    transitions.go(twin, host)
    twin.outline = replace(twin.outline, host=heir.id, files={})
    return replace(twin.saved(), handed_past=state.past)


def unpack(text: str) -> Unpacked:
    """Reads a handed evening. Raises a `JackhuntError` for anything that no host could have sent."""
    try:
        package = msgspec.json.decode(text, type=_Package)
    except (msgspec.DecodeError, RecursionError):
        raise ProtocolError(phrase("The table that was sent cannot be read.")) from None
    records = {number: read_record(each, phrase("The host's record")).match for number, each in package.records.items()}
    evening = soundness.checked(package.evening)
    has_host = any(person.id == evening.outline.host for person in evening.people)
    in_play = [(table, records.get(table.game)) for table in evening.tables if not table.is_in_lobby]
    if not (has_host and all(match and soundness.fits(table, match) for table, match in in_play)):
        raise ProtocolError(phrase("The table that was sent does not fit its game."))
    outline = replace(evening.outline, status="open", heir=None, files={})
    return Unpacked(replace(evening, outline=outline), records, Pace(*package.pace), package.keys)


class PackageReader:
    """Joins the parts of an evening as they come."""

    def __init__(self) -> None:
        self._text = ""

    def take(self, part: TablePart) -> Unpacked | None:
        """Takes a part, and returns the evening with its last."""
        self._text += part.text
        if len(self._text) > MAX_PACKAGE_CHARS:
            raise ProtocolError(phrase("The table that was sent is too large."))
        return unpack(self._text) if part.last else None
