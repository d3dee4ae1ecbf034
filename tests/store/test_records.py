import codecs
import errno
import os

import pytest

from jackhunt_tui.errors import RecordError
from jackhunt_tui.store import files
from jackhunt_tui.store.appending import AppendedFile
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.store.records import load_record, resume_record, save_record
from jackhunt_tui.table.effects import AddToRecord
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES
from tests.support.matches import DEAL, FIRST_MOVE, HEADER, ONE_HAND, SECOND_MOVE, played, written

OPENING = HEADER.replace("North", "Nguyễn") + DEAL + FIRST_MOVE
ENCODINGS = [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def refusing(code):
    def refuse(*args):
        raise OSError(code, os.strerror(code))

    return refuse


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_resuming_repairs_whatever_tail_a_crash_left(path, monkeypatch, mark, encoding, newline):
    monkeypatch.setattr("jackhunt_tui.store.files.sync", lambda handle: None)
    sound = mark + OPENING.replace("\n", newline).encode(encoding)
    unfinished = '{"seat": 0, "note": "李雷'.encode(encoding)
    torn = [sound + unfinished[:length] for length in range(1, len(unfinished) + 1)] + [sound + bytes(64)]
    for content in (sound, sound.removesuffix(newline.encode(encoding)), *torn):
        writer, loaded = resume_record(written(path, content))
        writer.append(SECOND_MOVE)
        writer.close()
        assert (loaded.match.turn, "line 4: The last line is torn" in (loaded.notice or "")) == (2, content in torn)
        after = load_record(path)
        assert (after.match.names[0], after.match.turn, after.notice) == ("Nguyễn", 3, None)


def test_reading_leaves_a_torn_record_as_it_is(path):
    assert load_record(written(path, ONE_HAND[:-9])).notice
    assert path.read_text() == ONE_HAND[:-9]


def test_a_file_that_cannot_be_a_record_is_named_with_the_reason(path, tmp_path):
    with pytest.raises(RecordError, match=r"game\.jsonl cannot be read: no such file"):
        load_record(path)
    with pytest.raises(RecordError, match="cannot be read"):
        load_record(tmp_path)
    with pytest.raises(RecordError, match="line 1: The line is not UTF-8"):
        load_record(written(path, ONE_HAND.replace("North", "Nörd").encode("latin-1")))


def test_a_record_has_a_size_limit(path):
    assert load_record(written(path, ONE_HAND.ljust(MAX_RECORD_BYTES))).match.turn == 3
    with pytest.raises(RecordError, match="limit for a record is 2 MiB"):
        load_record(written(path, ONE_HAND.ljust(MAX_RECORD_BYTES + 1)))


def add(evening_files, text):
    return evening_files.store([AddToRecord(1, text)])


def test_each_line_is_synced_before_append_returns(path, monkeypatch):
    file, synced = AppendedFile(path), []
    file.append(HEADER)
    monkeypatch.setattr(files, "sync", lambda handle: synced.append(path.read_text()))
    file.append(DEAL)
    file.close()
    assert synced == [HEADER + DEAL]


@pytest.mark.parametrize(
    ("owner", "call", "code"), [(os, "write", errno.ENOSPC), (files, "sync", errno.EIO), (os, "open", errno.EROFS)]
)
def test_a_disk_that_refuses_says_why_and_catches_up_later(path, monkeypatch, owner, call, code):
    queue = EveningFiles(records={1: AppendedFile(path)})
    with monkeypatch.context() as disk:
        disk.setattr(owner, call, refusing(code))
        assert {add(queue, line) for line in (HEADER, DEAL, FIRST_MOVE)} == {os.strerror(code).lower()}
    assert add(queue, SECOND_MOVE) is None
    queue.close()
    assert path.read_text() == ONE_HAND


def test_a_disk_that_fills_in_the_middle_of_a_line_spoils_nothing(path, monkeypatch):
    queue, write = EveningFiles(records={1: AppendedFile(path)}), os.write
    add(queue, HEADER)

    def write_a_little(handle, data):
        disk.setattr(os, "write", refusing(errno.ENOSPC))
        return write(handle, data[:10])

    with monkeypatch.context() as disk:
        disk.setattr(os, "write", write_a_little)
        assert add(queue, DEAL)
    assert load_record(path).notice
    add(queue, FIRST_MOVE)
    queue.close()
    assert path.read_text() == HEADER + DEAL + FIRST_MOVE


def test_two_instances_never_write_one_record(path):
    first, second = AppendedFile(path), AppendedFile(path)
    first.append(HEADER)
    with pytest.raises(FileExistsError):
        second.append(DEAL)
    with pytest.raises(RecordError, match="being played in another jackhunt"):
        resume_record(path)
    assert files.is_locked(path) and load_record(path).match.turn == 0
    first.close()
    assert not files.is_locked(path)


def test_a_record_that_cannot_be_resumed_is_left_alone_and_unlocked(path):
    with pytest.raises(RecordError, match="line 2"):
        resume_record(written(path, HEADER + FIRST_MOVE))
    assert (path.read_text(), files.is_locked(path)) == (HEADER + FIRST_MOVE, False)


@pytest.mark.parametrize("durable", [True, False])
def test_saving_never_overwrites_and_says_why_it_failed(path, durable):
    match = played("jack-hunt")
    assert save_record(path, match, durable)
    assert not save_record(path, played("thirteen"), durable)
    assert load_record(path).match.entries == match.entries
    with pytest.raises(RecordError, match="could not be saved"):
        save_record(path / "below-a-file.jsonl", match, durable)
