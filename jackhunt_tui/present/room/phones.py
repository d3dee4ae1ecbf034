"""What a host is shown of the way in for phones: the QR code, the address to type, and what plain HTTP means."""

from collections.abc import Iterator
from functools import lru_cache

from jackhunt_tui.live.session import HostedHere
from jackhunt_tui.present.scene import Choice, Line
from jackhunt_tui.text.phrases import phrase

SCAN = phrase("Point a phone's camera at the code")
NOT_ENCRYPTED = phrase("Phones use plain HTTP: whoever can read this Wi-Fi can see their cards.")
TURNED_OFF = phrase("Phones are off.")
TURN_OFF = Choice(
    phrase("Turn phones off?"),
    phrase("Everyone who is here from a phone leaves the table."),
    phrase("Turn them off"),
    phrase("Keep them on"),
)
_QUIET_ZONE = 4
_HALF_BLOCKS = " ▄▀█"


def way_in(hosting: HostedHere) -> Iterator[Line]:
    """What stands beside the QR code."""
    phones = hosting.phones
    if phones.problem:
        yield Line(phones.problem, "bad")
    if phones.address:
        yield Line(phrase("or open {address}", address=phones.address), "accent")
        if hosting.code:
            yield Line(phrase("with the code {code}", code=hosting.code), "accent")
        yield Line(NOT_ENCRYPTED, "muted")


@lru_cache(4)
def modules(url: str) -> list[list[bool]]:
    """The QR code with its quiet zone, True where it is dark. The least error correction keeps it within 19 lines."""
    import segno  # only a table with phones pays for this import

    return [list(map(bool, row)) for row in segno.make_qr(url, error="L").matrix_iter(border=_QUIET_ZONE)]


def half_blocks(url: str, ink_is_dark: bool) -> list[str]:
    """The QR code at two rows of modules a line, which makes them square. With no colors, ink is the light text."""
    rows = [[dark == ink_is_dark for dark in row] for row in modules(url)]
    rows.append(rows[-1])
    return [
        "".join(_HALF_BLOCKS[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]
