import gc
import os
import signal
import sys
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from textual.css import stylesheet

from jackhunt_tui.analysis.simulation import ONE_THREAD
from jackhunt_tui.store import unsaved
from jackhunt_tui.table.play import dealer
from jackhunt_tui.web.files import site
from tests.support.programs import Programs

os.environ.update(ONE_THREAD)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the many programs that tests start would compile it all
sys.dont_write_bytecode = False
signal.signal(signal.SIGINT, signal.default_int_handler)  # in a background job, children would inherit ignoring it

# No test may fail because the machine is busy.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares the collector what was imported, and runs it less often: it took a quarter of a screen test's time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own folder, stays on loopback, and sees the same terminal."""
    monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("JACKHUNT_INTERFACE", "127.0.0.1")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(unsaved, "_saves", {})
    monkeypatch.setattr(unsaved, "_retrying", None)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_deals_on_every_run(request, monkeypatch):
    """Even at a table with no seed: about one Tiến Lên deal in thirty is won before anyone has moved."""
    chance = Random(request.node.name)
    monkeypatch.setattr(dealer, "SystemRandom", lambda: chance)


@pytest.fixture(autouse=True)
def phone_page_built_anew():
    """An earlier test may have built it in other languages, and its build would then differ from a real host's."""
    site.cache_clear()


@pytest.fixture(autouse=True, scope="session")
def stylesheets_parsed_once():
    """Textual would parse the same ones for each of the hundreds of apps that the tests start."""
    parse, parsed = stylesheet.parse, {}

    def parse_once(*source, variable_tokens, **options):
        values = tuple((name, *(token.value for token in tokens)) for name, tokens in variable_tokens.items())
        if (key := (*source, values, *options.values())) not in parsed:
            parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return parsed[key]

    with patch.object(stylesheet, "parse", parse_once):
        yield


@pytest.fixture
def start(tmp_path):
    """Starts jackhunt as separate processes, none of which outlives the test."""
    programs = Programs(tmp_path)
    yield programs
    programs.kill_all()
