"""A stand-in for Textual's command palette, which the app replaces with its own.

`textual.app` imports it, and with it inputs, selects and trees: a tenth of a launch's imports.
"""

import sys
from types import ModuleType

_IMPORTED_BY_TEXTUAL = (
    "CommandListItem",
    "CommandPalette",
    "DiscoveryHit",
    "Hit",
    "Hits",
    "Provider",
    "SimpleProvider",
)


def leave_out() -> None:
    """Has no effect once Textual's app has been imported."""
    stand_in = ModuleType("textual.command")
    vars(stand_in).update(dict.fromkeys(_IMPORTED_BY_TEXTUAL, object))
    sys.modules.setdefault(stand_in.__name__, stand_in)
