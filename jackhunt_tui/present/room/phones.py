"""What a host is shown of the way in for phones: the QR code, and the address to type."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from jackhunt_tui.live.session import HostedHere
from jackhunt_tui.present.scene import Choice, Line
from jackhunt_tui.text.phrases import phrase

SCAN = phrase("Point a phone's camera at the code")
TURNED_OFF = phrase("Phones are off.")
TURN_OFF = Choice(
    phrase("Turn phones off?"),
    phrase("Everyone who is here from a phone leaves the table."),
    phrase("Turn them off"),
    phrase("Keep them on"),
)
_QUIET_ZONE = 4
_HALF_BLOCKS = " ▄▀█"


class CodeCell(NamedTuple):
    """A part of the QR code in a terminal. Its text has the other color."""

    text: str
    is_dark: bool
    """Of its background."""


def way_in(hosting: HostedHere) -> Iterator[Line]:
    """What stands beside the QR code."""
    phones = hosting.phones
    if phones.problem:
        yield Line(phones.problem, "bad")
    if phones.address:
        yield Line(phrase("or open {address}", address=phones.address), "accent")
        if hosting.code:
            yield Line(phrase("with the code {code}", code=hosting.code), "accent")


@lru_cache(4)
def modules(url: str) -> list[list[bool]]:
    """The QR code with its quiet zone, True where it is dark. The least error correction keeps it within 19 lines."""
    import segno  # only a table with phones pays for this import

    return [list(map(bool, row)) for row in segno.make_qr(url, error="L").matrix_iter(border=_QUIET_ZONE)]


def half_cells(url: str) -> list[list[CodeCell]]:
    """The code at two modules a cell, which makes them square.

    All that can be is background, which unlike a glyph leaves no gap where a terminal spaces its lines.
    """
    return [[CodeCell(" " if upper == lower else "▄", upper) for upper, lower in row] for row in _pairs(url)]


def wide_cells(url: str) -> list[list[CodeCell]]:
    """The code at two cells a module, for ASCII."""
    return [[CodeCell("  ", is_dark) for is_dark in row] for row in modules(url)]


def in_light_ink(url: str) -> list[str]:
    """The code as text with no colors, for a file or a pipe that is read on a dark ground."""
    return ["".join(_HALF_BLOCKS[2 * (not upper) + (not lower)] for upper, lower in row) for row in _pairs(url)]


def _pairs(url: str) -> list[list[tuple[bool, bool]]]:
    rows = [*modules(url), modules(url)[-1]]
    return [list(zip(*pair, strict=True)) for pair in zip(rows[::2], rows[1::2], strict=True)]
