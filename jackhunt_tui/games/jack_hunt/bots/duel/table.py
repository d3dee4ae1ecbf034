"""The solved game as it is shipped. Reading it needs no numpy.

The file is little-endian 32-bit floats. Standings are numbered by total and then by count, and those of a tied extra
hand come last. Two players' chances add up to one, so only the pairs below the diagonal are stored.
"""

import struct
from functools import cache
from pathlib import Path

from jackhunt_tui.games.jack_hunt.rules.moves import COUNTS, TARGET, RacePlace

PATH = Path(__file__).with_name("table.bin")
FLOOR = -50
"""Totals have no floor, but the table must: a total below this one counts as this one."""
EXACT_FROM = -25
"""With both totals at least this, the floor changes no entry by as much as one in a million."""
ENTRY = struct.Struct("<f")

_RACE_STANDINGS = (TARGET - FLOOR) * COUNTS
_RACE_ENTRIES = _RACE_STANDINGS * (_RACE_STANDINGS - 1) // 2


def race_chance(mine: RacePlace, theirs: RacePlace) -> float:
    """My chance to win before a deal, with both totals under the target."""
    # So far from the target the gap is what matters, and the floor would close it.
    lift = max(0, EXACT_FROM - max(mine.total, theirs.total))
    one, other = (max(0, total + lift - FLOOR) * COUNTS + straights for total, straights in (mine, theirs))
    return _entry(0, one, other)


def tie_chance(my_straights: int, their_straights: int) -> float:
    """My chance to win before the deal of an extra hand that starts level."""
    return _entry(_RACE_ENTRIES, my_straights, their_straights)


def _entry(start: int, one: int, other: int) -> float:
    if one == other:
        return 0.5
    if one < other:
        return 1.0 - _entry(start, other, one)
    chance: float = ENTRY.unpack_from(_contents(), (start + one * (one - 1) // 2 + other) * ENTRY.size)[0]
    return chance


@cache
def _contents() -> bytes:
    return PATH.read_bytes()
