"""A game's controls and drawings are tested with the fixtures of the layers that they plug into."""

from tests.present.conftest import seat
from tests.ui.conftest import frozen_pace, stray_clock
from tests.web.conftest import chromium, party

__all__ = ["chromium", "frozen_pace", "party", "seat", "stray_clock"]
