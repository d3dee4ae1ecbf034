import errno
import os
from contextlib import contextmanager

import pytest

from jackhunt_tui.store import files, unsaved
from jackhunt_tui.table.journal import storing


@pytest.fixture
def full_disk(monkeypatch):
    monkeypatch.setattr(unsaved, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(storing, "RETRY_SECONDS", 0.01)

    def refuse(*args):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    @contextmanager
    def full(appends_work=False):
        with monkeypatch.context() as disk:
            disk.setattr(files, "replace_file" if appends_work else "open_private", refuse)
            if not appends_work:
                disk.setattr(files, "sync", refuse)
            yield

    return full
