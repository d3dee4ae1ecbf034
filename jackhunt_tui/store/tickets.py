"""A guest's claim to a seat: the token, and the certificate that it may be shown to."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec

from jackhunt_tui.store import files, unsaved
from jackhunt_tui.store.files import data_folder
from jackhunt_tui.store.keys import Port
from jackhunt_tui.table.protocol.messages import Token
from jackhunt_tui.text.cleaning import same_name

_KEPT_SECONDS = 90 * 86_400
_RECENT_SECONDS = 86_400


class Ticket(msgspec.Struct):
    """The stored claim to one seat at one table."""

    fingerprint: str
    token: Token
    name: str
    addresses: list[tuple[str, Port]] = []
    admitted: bool = False
    left: bool = False
    """The player walked away, so they rejoin only when they ask to."""
    format: int = 1


class HeldTicket:
    """A ticket under this process's lock, so that another jackhunt on the machine cannot take the seat."""

    def __init__(self, ticket: Ticket, path: Path, lock: int | None = None) -> None:
        self.ticket = ticket
        self._path = path
        self._lock = lock
        self._released = False

    @classmethod
    def new(cls, fingerprint: str, name: str) -> Self:
        return cls(Ticket(fingerprint, secrets.token_hex(16), name), _folder() / f"{secrets.token_hex(8)}.json")

    @classmethod
    def claim(cls, fingerprint: str, name: str, only_that_name: bool, warn: Callable[[str], None]) -> Self | None:
        mine = [(path, ticket) for path, ticket in _stored(warn=warn) if ticket.fingerprint == fingerprint]
        for path, ticket in sorted(mine, key=lambda found: not same_name(found[1].name, name)):
            if same_name(ticket.name, name) or not only_that_name:
                held = cls(ticket, path)
                with suppress(OSError):
                    if held._take_lock():
                        return held
        return None

    def save(self) -> None:
        unsaved.save(self._path, self._write)

    def _write(self) -> None:
        if self._lock is None and not self._released:
            self._take_lock()
        files.replace_file(self._path, msgspec.json.encode(self.ticket))

    def release(self) -> None:
        self._released = True
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def discard(self) -> None:
        unsaved.remove_file(self._path)
        self.release()
        files.remove(_lock_path(self._path))

    def _take_lock(self) -> bool:
        handle = files.open_private(_lock_path(self._path), os.O_RDWR | os.O_CREAT)
        if files.try_lock(handle):
            self._lock = handle
        else:
            os.close(handle)
        return self._lock is not None


def interrupted_tickets() -> list[Ticket]:
    """Seats of the last day whose program was killed or cut off."""
    return [
        ticket for path, ticket in _stored(_RECENT_SECONDS) if not ticket.left and not files.is_locked(_lock_path(path))
    ]


def _stored(within: float = _KEPT_SECONDS, warn: Callable[[str], None] | None = None) -> Iterator[tuple[Path, Ticket]]:
    """The stored tickets. With someone to `warn`, a damaged one is set aside."""
    with suppress(OSError):
        for path in sorted(_folder().glob("*.json")):
            with suppress(OSError):
                age = time.time() - path.stat().st_mtime
                if age > _KEPT_SECONDS:
                    files.remove(path)
                    files.remove(_lock_path(path))
                elif age <= within and (ticket := _read(path, warn)):
                    yield path, ticket


def _read(path: Path, warn: Callable[[str], None] | None) -> Ticket | None:
    try:
        return files.read_json(path, Ticket)
    except files.Damaged:
        if warn:
            warn(files.set_aside(path))
        return None


def _folder() -> Path:
    return data_folder() / "seats"


def _lock_path(path: Path) -> Path:
    return path.with_suffix(".lock")
