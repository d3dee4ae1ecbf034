import pytest

from jackhunt_tui.live.guest import session as guest
from jackhunt_tui.live.host import hosting
from tests.support.stage import SilentAnnouncer, Stage


@pytest.fixture
async def stage(monkeypatch):
    """Its tables are not announced, unless a test calls `stage.announce()`."""
    monkeypatch.setattr(hosting, "Announcer", SilentAnnouncer)
    monkeypatch.setattr(guest, "_RETRY_SECONDS", 0.05)
    stage = Stage(monkeypatch)
    yield stage
    await stage.clear()
