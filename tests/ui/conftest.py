import pytest

from jackhunt_tui.table.pace import PACES
from tests.ui.positions import FROZEN


@pytest.fixture(autouse=True)
def frozen_pace(monkeypatch):
    monkeypatch.setitem(PACES, "frozen", FROZEN)
