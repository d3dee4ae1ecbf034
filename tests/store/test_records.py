import codecs
import errno
import os

import pytest

from jackhunt_tui.errors import RecordError
from jackhunt_tui.store import files
from jackhunt_tui.store.records import RecordWriter, load_record, save_record
from jackhunt_tui.table.record import MAX_RECORD_BYTES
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
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    sound = mark + OPENING.replace("\n", newline).encode(encoding)
    unfinished = '{"seat": 0, "note": "李雷'.encode(encoding)
    torn = [sound + unfinished[:length] for length in range(1, len(unfinished) + 1)] + [sound + bytes(64)]
    for content in (sound, sound.removesuffix(newline.encode(encoding)), *torn):
        writer, loaded = RecordWriter.resume(written(path, content))
        writer.append(SECOND_MOVE, pytest.fail)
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


def test_each_line_is_synced_before_append_returns(path, monkeypatch):
    writer, synced = RecordWriter(path), []
    writer.append(HEADER, pytest.fail)
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(path.read_text()))
    writer.append(DEAL, pytest.fail)
    writer.close()
    assert synced == [HEADER + DEAL]


@pytest.mark.parametrize(("call", "code"), [("write", errno.ENOSPC), ("fsync", errno.EIO), ("open", errno.EROFS)])
def test_a_disk_that_refuses_gets_one_warning_and_catches_up_later(path, monkeypatch, call, code):
    writer, warnings = RecordWriter(path), []
    with monkeypatch.context() as disk:
        disk.setattr(os, call, refusing(code))
        for line in (HEADER, DEAL, FIRST_MOVE):
            writer.append(line, warnings.append)
    writer.append(SECOND_MOVE, warnings.append)
    writer.close()
    assert path.read_text() == ONE_HAND
    assert len(warnings) == 2 and os.strerror(code).lower() in warnings[0] and "nothing lost" in warnings[1]


def test_a_disk_that_fills_in_the_middle_of_a_line_spoils_nothing(path, monkeypatch):
    writer, write = RecordWriter(path), os.write
    writer.append(HEADER, pytest.fail)

    def write_a_little(handle, data):
        disk.setattr(os, "write", refusing(errno.ENOSPC))
        return write(handle, data[:10])

    with monkeypatch.context() as disk:
        disk.setattr(os, "write", write_a_little)
        writer.append(DEAL, lambda warning: None)
    assert load_record(path).notice
    writer.append(FIRST_MOVE, lambda warning: None)
    writer.close()
    assert path.read_text() == HEADER + DEAL + FIRST_MOVE


def test_two_instances_never_write_one_record(path):
    first, second, warnings = RecordWriter(path), RecordWriter(path), []
    first.append(HEADER, pytest.fail)
    second.append(DEAL, warnings.append)
    with pytest.raises(RecordError, match="being played in another jackhunt"):
        RecordWriter.resume(path)
    assert files.is_locked(path) and warnings and load_record(path).match.turn == 0
    first.close()
    assert not files.is_locked(path)


def test_a_record_that_cannot_be_resumed_is_left_alone_and_unlocked(path):
    with pytest.raises(RecordError, match="line 2"):
        RecordWriter.resume(written(path, HEADER + FIRST_MOVE))
    assert (path.read_text(), files.is_locked(path)) == (HEADER + FIRST_MOVE, False)


@pytest.mark.parametrize("durable", [True, False])
def test_saving_never_overwrites_and_says_why_it_failed(path, durable):
    match = played("jack-hunt")
    assert save_record(path, match, durable)
    assert not save_record(path, played("thirteen"), durable)
    assert load_record(path).match.entries == match.entries
    with pytest.raises(RecordError, match="could not be saved"):
        save_record(path / "below-a-file.jsonl", match, durable)
