"""Finds what the menu's Resume would go on with."""

from collections.abc import Generator

from jackhunt_tui.analysis.evenings import last_evening
from jackhunt_tui.analysis.history import History


def looks_for_a_game() -> Generator[bool, None, None]:
    """Whether each place in turn holds something to resume. A record that is not in the cache takes a while to read."""
    yield last_evening() is not None
    history = History()
    try:
        for path in history.stamps:
            yield history.summary(path).resumable
    finally:
        history.save()
