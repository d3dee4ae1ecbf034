"""Writes a table's record and its evening to disk."""

import secrets
import time
from pathlib import Path

from jackhunt_tui.phrases import phrase
from jackhunt_tui.store import files, unsaved
from jackhunt_tui.store.hosted import Heir, HostedTable, Keys, LobbyLock, forget_hosted, save_hosted
from jackhunt_tui.store.records import RecordWriter, Warn, record_path
from jackhunt_tui.table.effects import Begin, Remember, Write
from jackhunt_tui.table.match import About, Mode
from jackhunt_tui.table.record import entry_line, handed_line, header_line
from jackhunt_tui.table.setup import SavedTable


def new_about(mode: Mode, private: bool = False) -> About:
    return About(id=secrets.token_hex(8), started=int(time.time()), mode=mode, private=private)


class Recorder:
    """Carries out a table's `Begin`, `Write` and `Remember` effects."""

    def __init__(
        self,
        keys: Keys | None = None,
        resumed: RecordWriter | None = None,
        match_id: str = "",
        lobby: LobbyLock | None = None,
    ) -> None:
        """With `keys`, the table's seats and secrets are kept as well, so that it can be hosted again."""
        self._keys = keys
        self._writer = self._resumed = resumed
        self._match_id = match_id or secrets.token_hex(8)
        self._lobby = lobby
        self._has_warned = False
        self._heir: Heir | None = None
        self._saved: SavedTable | None = None

    @property
    def is_saved(self) -> bool:
        """Whether a resume would find the game as it stands."""
        return not unsaved.retry() and bool(self._lobby or (self._writer and self._writer.is_saved))

    @property
    def record_to_name(self) -> Path | None:
        """A resumed record that lies outside the data folder, where a bare resume looks."""
        if self._writer is None or self._writer is not self._resumed:
            return None
        path = self._writer.path.resolve()
        return None if path.parent == files.games_folder().resolve() and path.suffix == ".jsonl" else path

    def keep(self, effect: Begin | Write | Remember, warn: Warn) -> None:
        if isinstance(effect, Begin):
            finished = self._match_id
            self.close(game_over=False)
            self._match_id = effect.header.about.id
            self._remember(effect.saved, warn)
            self._writer = RecordWriter(record_path(effect.header))
            self._writer.append(header_line(effect.header), warn)
            if self._keys:
                forget_hosted(finished)
        elif isinstance(effect, Remember):
            self._remember(effect.saved, warn)
        elif self._writer:
            self._writer.append(entry_line(effect.entry), warn)

    def give_up(self, heir: Heir | None, saved: SavedTable) -> None:
        """Stores whose the table is from now on, or with None that it is ours again. Raises `OSError`."""
        self._heir = heir
        if self._keys:
            save_hosted(self._match_id, HostedTable(saved, self._keys, heir=heir))

    def forget_table(self, in_mid_game: bool, warn: Warn) -> None:
        """The heir hosts it now. The record stays, and says so."""
        if self._writer and self._heir and in_mid_game:
            self._writer.append(handed_line(self._heir.name), warn)
        if self._writer is None or self._writer.is_saved:  # or else only the table's file keeps it from a resume
            forget_hosted(self._match_id)

    def change_keys(self, keys: Keys, warn: Warn) -> None:
        self._keys = keys
        if self._saved:
            self._remember(self._saved, warn)

    def repair(self, warn: Warn) -> None:
        """Mends the tail of a resumed record."""
        if self._writer:
            self._writer.append("", warn)

    def close(self, game_over: bool) -> None:
        if self._writer:
            self._writer.close()
            self._writer = None
        if game_over and self._keys and not self._heir:
            forget_hosted(self._match_id)
        if self._lobby:
            self._lobby.release()
            self._lobby = None

    def _remember(self, saved: SavedTable, warn: Warn) -> None:
        self._saved = saved
        if not self._keys:
            return
        if saved.phase == "lobby":
            self._lobby = self._lobby or LobbyLock(self._match_id)
            self._lobby.take()
        try:
            save_hosted(self._match_id, HostedTable(saved, self._keys, heir=self._heir))
        except OSError as error:
            if not self._has_warned:
                warn(
                    phrase(
                        "The seats could not be saved ({cause}), and will be once the disk allows it.",
                        cause=files.cause(error),
                    )
                )
            self._has_warned = True
        else:
            self._has_warned = False
