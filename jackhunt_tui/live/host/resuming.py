"""Puts a stored evening back on the network, with its seats, port, code and certificate where they were kept."""

from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec.structs import replace

from jackhunt_net import tls
from jackhunt_net.addresses import DEFAULT_PORT
from jackhunt_net.codes import new_code
from jackhunt_net.errors import NetError
from jackhunt_tui.analysis import evenings
from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.host.hosting import Hosting, new_outline, open_port
from jackhunt_tui.live.phone_server import ServePhones
from jackhunt_tui.store import files
from jackhunt_tui.store.appending import AppendedFile
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.store.groups.naming import default_table_name
from jackhunt_tui.store.journals import StoredEvening, journal_path, read_evening
from jackhunt_tui.store.keys import Keys, keys_path, load_keys
from jackhunt_tui.store.records import load_record, resume_record
from jackhunt_tui.table.effects import AddToRecord
from jackhunt_tui.table.handover.steps import unconfirmed
from jackhunt_tui.table.journal import reopening, soundness
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.play.pace import Pace
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.table.records.lines import PRIVATE_LINE
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import phrase, plural

_TOKENS_LOST = phrase(
    "The seats' tokens are lost, so your guests must join again, and each gets a hand only when you admit them."
)
_TOKENS_LOST_HEADLESS = phrase(
    "The seats' tokens are lost, so bots finish this deal, and guests who join again are seated by name at the next."
)


def resume_table(
    path: Path | None,
    seated: bool,
    pace: Pace,
    port: int | None = None,
    private: bool = False,
    seed: int | None = None,
    serve_phones: ServePhones | None = None,
    taken_back: StoredEvening | None = None,
) -> Hosting:
    """Hosts a stored evening, by default the latest. `taken_back` is one whose heir was looked for in vain."""
    found = evenings.Found(taken_back, None, []) if taken_back else evenings.to_resume(path)
    with ExitStack() as on_failure:
        opening = _Opening(found, on_failure, is_taken_back=taken_back is not None)
        evening = opening.evening(seated, seed)
        for table in () if seated else evening.tables:
            game_named(table.setup.game).check_has_last_deal(table.setup.rules)
        keys = opening.keys or Keys(tls.new_identity(), None, DEFAULT_PORT)
        listener = open_port(port, keys.port)
        on_failure.pop_all()
    was_private = any(match.header.about.private for match in opening.records.values())
    code = keys.code or (new_code() if private or was_private else None)
    if was_private and not keys.code:
        opening.notices.append(
            phrase("This table is private, and its old code was lost. Your guests must join again, with the new one.")
        )
    if evening.outline.is_locked and not seated:
        opening.notices.append(phrase("The table is locked. To unlock it, resume it without --headless."))
    evening_files = EveningFiles(opening.journal, opening.record_files)
    removals = keys.removals if keys.code else evening.outline.removals
    keys = replace(keys, port=listener.getsockname()[1], code=code, removals=removals)
    hosting = Hosting(evening, pace, evening_files, listener, keys, serve_phones, opening.stored, not seated)
    for notice in opening.notices:
        hosting.runner.warn(notice)
    if code and not was_private:
        evening_files.store(AddToRecord(table.game, PRIVATE_LINE) for table in evening.unfinished)
    hosting.open(opening.records)
    if hosting.runner.is_saved:
        evenings.forget_twins(opening.journal.path.stem, keys)
    return hosting


def _setup_for(match: Match, seed: int | None) -> Setup:
    name = match.header.about.table or str(default_table_name(match.names[0]))
    return Setup(game=match.game.id, capacity=len(match.names), name=name, rules=match.header.rules, seed=seed)


class _Opening:
    """Locks and reads an evening's files, and makes the most of those that are left."""

    def __init__(self, found: evenings.Found, on_failure: ExitStack, is_taken_back: bool) -> None:
        self.notices = list(found.notices)
        self.records: dict[int, Match] = {}
        self.record_files: dict[int, AppendedFile] = {}
        self.keys: Keys | None = None
        self.stored: SavedEvening | None = None
        """What the journal holds, if it is added to."""
        self._on_failure, self._path = on_failure, found.record
        self._outline = new_outline()
        if found.record and not found.evening and (id := evenings.lost_evening_of(found.record)):
            self._outline = replace(self._outline, id=id)
        self._found = found.evening
        self.journal = AppendedFile(journal_path(found.evening.id if found.evening else self._outline.id))
        if found.evening:
            self._lock(found.evening)
        if self._found and self._found.evening and (heir := self._found.evening.outline.heir) and not is_taken_back:
            raise RecordError(unconfirmed(heir.name))

    def evening(self, seated: bool, seed: int | None) -> SavedEvening:
        found = self._found
        if not (found and found.evening):
            assert self._path
            evening = self._with_lost_results(
                self._from_records(SavedEvening(self._outline), [self._path], seated, seed)
            )
            self.keys = self._keys_of(self._outline.id)
            return evening
        evening, self.keys = reopening.reopened(found.evening), self._keys_of(found.id)
        later = evenings.games_unknown_to(evening) if found.is_damaged or (found.end and found.end.is_torn) else []
        evening = self._from_records(evening, later, seated, seed) if later else self._with_records(evening, seated)
        evening = self._with_lost_results(evening) if found.is_damaged else evening
        self._read_owed(evening)
        self._go_on_with_journal(found)
        return evening

    def _lock(self, found: StoredEvening) -> None:
        is_journal = found.path == self.journal.path
        is_free = self.journal.lock() if is_journal else not evenings.has_open_lobby(found.id)
        self._on_failure.callback(self.journal.close)
        if not is_free:
            name = found.evening.tables[0].setup.name if found.evening else found.path.name
            raise RecordError(phrase("{table} is open in another jackhunt. Close that one first.", table=name))
        with suppress(OSError):  # it may have been added to just before the lock
            self._found = read_evening(found.path, found.modified_ns) or found

    def _open_record(self, path: Path) -> tuple[AppendedFile, Match]:
        file, loaded = resume_record(path)
        self._on_failure.callback(file.close)
        evenings.check_not_handed(path, loaded.match)
        loaded.match.check_is_no_open_challenge()
        self.notices += filter(None, [loaded.notice])
        return file, loaded.match

    def _from_records(self, evening: SavedEvening, paths: list[Path], seated: bool, seed: int | None) -> SavedEvening:
        for file in self.record_files.values():
            file.close()
        self.records, self.record_files = {}, {}
        opened = [self._open_record(path) for path in paths]
        if (first := opened[0][1]).is_abandoned or not evening.tables:
            first.check_can_go_on(str(paths[0]))
        evening = reopening.from_records(evening, [(match, _setup_for(match, seed)) for _, match in opened], seated)
        numbers = {table.record: table.game for table in evening.tables if not table.is_in_lobby}
        for file, match in opened:
            if (number := numbers.pop(match.header.about.id, None)) is None:
                file.close()
                continue
            self.records[number], self.record_files[number] = match, file
            evening = evenings.with_file(evening, number, file.path)
        if any(match.header.about.mode == "host" and match.is_confidential for match in self.records.values()):
            self.notices.append(_TOKENS_LOST if seated else _TOKENS_LOST_HEADLESS)
        return evening

    def _with_records(self, evening: SavedEvening, seated: bool) -> SavedEvening:
        assert self._found
        for table in [table for table in evening.tables if not table.is_in_lobby]:
            is_named = self._path and evenings.is_record_of(evening, table.game, self._path)
            path = self._path if is_named else evenings.record_of(evening, table.game)
            problem = evenings.problem_with(path)
            if path is None or problem:
                lost = phrase("The record of the game in play is lost, so the table opens in its lobby.")
                self.notices += [
                    each for each in (problem, lost) if each and not any(each in told for told in self.notices)
                ]
                evening = reopening.without_records(evening, [table.game])
                continue
            file, match = self._open_record(path)
            if not soundness.fits(table, match) or soundness.is_behind(table, match):
                file.close()
                others = (evenings.record_of(evening, each.game) for each in evening.unfinished if each != table)
                readable = [each for each in others if each and not evenings.problem_with(each)]
                return self._from_records(evening, [path, *readable], seated, table.setup.seed)
            self.records[table.game], self.record_files[table.game] = match, file
            evening = evenings.with_file(evening, table.game, path)
        if self.keys and not self._found.is_damaged:
            return evening
        if any(match.is_confidential for match in self.records.values()):
            self.notices.append(_TOKENS_LOST if seated else _TOKENS_LOST_HEADLESS)
        evening = reopening.without_tokens(evening, self.records)
        for table in evening.tables:
            if table.is_in_lobby and (file_of_a_result := self.record_files.pop(table.game, None)):
                file_of_a_result.close()
        return evening

    def _with_lost_results(self, evening: SavedEvening) -> SavedEvening:
        at_tables = {table.record for table in evening.tables if not table.is_in_lobby}
        lost = [each for each in evenings.results_unknown_to(evening) if each.header.about.id not in at_tables]
        if lost:
            self.notices.append(
                plural(
                    "{count} game was missing from the standings, and was counted again from its record.",
                    "{count} games were missing from the standings, and were counted again from their records.",
                    len(lost),
                )
            )
        return reopening.with_results(evening, lost)

    def _keys_of(self, id: str) -> Keys | None:
        try:
            if keys := load_keys(id):
                tls.identity_fingerprint(keys.identity)
                tls.server_context(keys.identity)
            return keys
        except (files.Damaged, NetError, OSError):
            self.notices.append(evenings.set_aside(keys_path(id)))
            return None

    def _read_owed(self, evening: SavedEvening) -> None:
        for number in {number for person in evening.people for number in person.owed} - self.records.keys():
            with suppress(RecordError):
                if path := evenings.record_of(evening, number):
                    self.records[number] = load_record(path).match

    def _go_on_with_journal(self, found: StoredEvening) -> None:
        if found.end:
            if found.end.is_torn:
                with suppress(RecordError):  # on a full disk, which is what tears a line
                    self.notices.append(evenings.set_aside(found.path, keeps_original=True))
            self.journal.go_on_from(found.end)
            self.stored = found.evening
        elif found.is_damaged:
            self.journal.close()
            self.notices.append(evenings.set_aside(found.path))
            self.journal = AppendedFile(self.journal.path)
