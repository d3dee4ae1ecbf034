from types import SimpleNamespace

import pytest

from jackhunt_tui.table.play.pace import PACES
from tests.ui.positions import FROZEN


@pytest.fixture(autouse=True)
def frozen_pace(monkeypatch):
    monkeypatch.setitem(PACES, "frozen", FROZEN)


@pytest.fixture
def stray_clock(monkeypatch):
    """The time by which an enter counts as stray. It stands still until the test adds to `now`."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("jackhunt_tui.present.timing.monotonic", lambda: clock.now)
    return clock
