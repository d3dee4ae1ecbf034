import pytest

from jackhunt_tui.text import languages
from tests.support.made_up import MADE_UP
from tests.web.pages import Party


@pytest.fixture
def made_up(monkeypatch):
    """One more language for the tables hosted after this, in which any Latin word has bypassed the catalog."""
    language, load = MADE_UP, languages.load
    names = {**languages.available(), language.code: "Выдуманный"}
    monkeypatch.setattr(languages, "codes", lambda: tuple(names))
    monkeypatch.setattr(languages, "available", lambda: names)
    monkeypatch.setattr(languages, "load", lambda code: language if code == language.code else load(code))
    return "ru-XA"


@pytest.fixture
async def party(monkeypatch):
    async with Party.opened(monkeypatch) as party:
        yield party


@pytest.fixture
async def chromium(party):
    from tests.web.browsers import Chromium

    async with Chromium.launched() as browser:
        yield browser
