import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from jackhunt_tui.store import files
from jackhunt_tui.store.files import is_closed_pipe, replace_file, sync


def pretend(monkeypatch, platform):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform=platform))


def test_a_write_to_a_pipe_with_no_reader_is_known_for_what_it_is():
    reader, writer = os.pipe()
    os.close(reader)
    with pytest.raises(OSError) as raised:
        os.write(writer, b"x")
    os.close(writer)
    assert is_closed_pipe(raised.value)


@pytest.mark.parametrize(
    ("platform", "error", "closed"),
    [
        ("win32", OSError(errno.EINVAL, "Invalid argument"), True),
        ("win32", OSError(errno.EINVAL, "Invalid argument", "what?.jsonl"), False),
        ("win32", OSError(errno.ENOSPC, "No space"), False),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), False),
    ],
)
def test_only_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, platform, error, closed):
    pretend(monkeypatch, platform)
    assert is_closed_pipe(error) == closed


@pytest.mark.parametrize(("supported", "expected"), [(True, [(7, 51)]), (False, [(7, 51), 7])])
def test_macos_empties_the_drives_cache_where_the_file_system_can(monkeypatch, supported, expected):
    calls = []

    def fcntl(*call):
        calls.append(call)
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    pretend(monkeypatch, "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    monkeypatch.setattr(os, "fsync", calls.append)
    sync(7)
    assert calls == expected


@pytest.fixture
def scanned(tmp_path, monkeypatch):
    """A file that another program has open. Windows refuses to replace it, and other systems are made to."""
    path = tmp_path / "scanned" / "settings.toml"
    replace_file(path, b"old")
    with path.open("rb") as scanner:
        if sys.platform != "win32":
            pretend(monkeypatch, "win32")

            def replace(draft, target):
                if not scanner.closed:
                    raise PermissionError(errno.EACCES, "Access is denied")
                draft.rename(target)

            monkeypatch.setattr(Path, "replace", replace)
        yield path, scanner


def test_a_file_is_replaced_once_the_scanner_lets_go(scanned, monkeypatch):
    path, scanner = scanned
    monkeypatch.setattr(files.time, "sleep", lambda seconds: scanner.close())
    replace_file(path, b"new")
    assert scanner.closed and path.read_bytes() == b"new"


def test_a_file_that_stays_open_keeps_its_content_and_leaves_no_draft(scanned, monkeypatch):
    path, _ = scanned
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)
    with pytest.raises(PermissionError):
        replace_file(path, b"new")
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


def test_a_file_is_changed_by_one_program_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_SECONDS_FOR_A_LOCK", 0.02)
    path = tmp_path / "new" / "settings.toml"
    with files.changing(path), pytest.raises(OSError, match="another jackhunt has it"), files.changing(path):
        pass
    with files.changing(path):
        replace_file(path, b"")
