"""The new host's side of a handover: it opens a port, waits for the old host's word, stores the evening and runs it."""

import secrets
import time
from pathlib import Path

import msgspec
from msgspec.structs import replace

from jackhunt_net import tls
from jackhunt_net.addresses import local_addresses
from jackhunt_tui.errors import JackhuntError, ProtocolError
from jackhunt_tui.live.host.hosting import Hosting, open_port
from jackhunt_tui.live.network import as_error, interface
from jackhunt_tui.live.phone_server import ServePhones
from jackhunt_tui.store import files
from jackhunt_tui.store.appending import AppendedFile
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.store.journals import journal_path
from jackhunt_tui.store.keys import Keys, keys_path, save_keys
from jackhunt_tui.store.records import record_path, records_with_id, resume_record
from jackhunt_tui.table.handover.package import Unpacked
from jackhunt_tui.table.handover.steps import GRANT_SECONDS
from jackhunt_tui.table.journal import lines as journal
from jackhunt_tui.table.people.saved import SavedEvening
from jackhunt_tui.table.play.table import SavedTable
from jackhunt_tui.table.protocol.messages import Listening
from jackhunt_tui.table.records.lines import record_text
from jackhunt_tui.table.records.match import About, Match
from jackhunt_tui.text.phrases import phrase


class Standby:
    """An evening that has come from its host, with a port open for it. Nothing is stored or served before `host`."""

    def __init__(self, package: Unpacked, fingerprint: str | None) -> None:
        try:
            keys = msgspec.json.decode(package.keys, type=Keys)
        except msgspec.DecodeError:
            raise ProtocolError(phrase("The table that was sent cannot be read.")) from None
        with as_error(ProtocolError):
            tls.server_context(keys.identity)
            if tls.identity_fingerprint(keys.identity) != fingerprint:
                raise ProtocolError(phrase("The table that was sent is not this one."))
        self._package, self._records = package, dict(package.records)
        self._listener = open_port(None, keys.port)
        self._keys = replace(keys, port=self._listener.getsockname()[1])
        self._since = time.time()  # the monotonic clock stands still while a laptop sleeps

    @property
    def listening(self) -> Listening:
        return Listening(tuple((host, self._keys.port) for host in local_addresses(interface())[:8]))

    def close(self) -> None:
        self._listener.close()

    def host(self, serve_phones: ServePhones | None) -> Hosting:
        """Hosts the evening. Raises `JackhuntError` if it cannot be stored, and then leaves nothing to resume."""
        evening = self._package.evening
        evening = replace(evening, tables=tuple(self._as_ours(table) for table in evening.tables))
        arriving = replace(evening, outline=replace(evening.outline, status="arriving"))
        evening_files = self._store(arriving)
        hosting = Hosting(
            evening, self._package.pace, evening_files, self._listener, self._keys, serve_phones, arriving
        )
        hosting.open(self._records, self._package.greeting())
        return hosting

    def _as_ours(self, table: SavedTable) -> SavedTable:
        """The table as this host's. A game in play gets a new id, since both hosts may share one data folder."""
        if table.is_in_lobby:
            return table
        host = self._package.evening.outline.host
        mine = {number: seat.name for number, seat in enumerate(table.seats) if seat.person == host}
        about = replace(
            self._records[table.game].header.about,
            id=secrets.token_hex(8),
            mode="host",
            you=tuple(mine),
            you_as="".join(mine.values()),
            private=self._keys.code is not None,
        )
        self._records[table.game] = _with(self._records[table.game], about)
        return replace(table, record=about.id)

    def _store(self, evening: SavedEvening) -> EveningFiles:
        """Stores the evening. A game in play comes last, since a record alone could be resumed as a second table."""
        id, in_play = secrets.token_hex(8), [table.game for table in evening.tables if not table.is_in_lobby]
        journal_file, record_files = AppendedFile(journal_path(id)), dict[int, AppendedFile]()
        made: list[Path] = [journal_file.path, keys_path(id)]
        try:
            for number, match in self._records.items():
                about = match.header.about
                if number not in in_play and about.id and not records_with_id(about.id):
                    copy = _with(match, replace(about, mode="guest", you=(), you_as=""))
                    files.replace_file(record_path(copy.header, "-kept"), record_text(copy).encode())
            save_keys(id, self._keys)
            journal_file.append(journal.line_for(None, evening).decode())
            for number in in_play:
                made.append(record_path(self._records[number].header))
                files.replace_file(made[-1], record_text(self._records[number]).encode())
                record_files[number], _ = resume_record(made[-1])
            if time.time() - self._since > GRANT_SECONDS:
                raise JackhuntError(phrase("the old host's word came too late"))
        except (OSError, JackhuntError) as error:
            for file in (journal_file, *record_files.values()):
                file.close()
            for path in reversed(made):
                files.remove(path)
            why = files.cause(error) if isinstance(error, OSError) else error.sentence
            raise JackhuntError(phrase("It could not be saved there: {cause}.", cause=why)) from None
        return EveningFiles(journal_file, record_files)


def _with(match: Match, about: About) -> Match:
    return Match(replace(match.header, about=about), match.entries)
