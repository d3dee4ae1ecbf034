"""The way in for phones as lines of text, and the host's `phones` command."""

import os
from itertools import groupby

from jackhunt_tui.live.session import HostedHere
from jackhunt_tui.plain.console import Console
from jackhunt_tui.present.room import phones

_INKS, _GROUNDS, _RESET = {True: 30, False: 97}, {True: 40, False: 107}, "\x1b[0m"
"""Black and white, by whether a module is dark."""


def say_way_in(hosting: HostedHere, console: Console) -> None:
    """Says nothing while phones are off, unless they failed to come on. The code is last, so that it stays in sight."""
    url = hosting.phones.url
    warn_of_failure(hosting, console)
    if url:
        console.say(phones.SCAN, *(text for text, tone in phones.way_in(hosting) if tone != "bad"))
        console.show_picture(_picture(url, console))


def warn_of_failure(hosting: HostedHere, console: Console) -> None:
    if problem := hosting.phones.problem:
        console.warn(problem)


def switch(hosting: HostedHere, console: Console, wanted: str) -> None:
    """Turns phones on and shows the code or, for `phones off`, turns them off."""
    if wanted.lower() == "off":
        hosting.phones.turn_off()
        console.say(phones.TURNED_OFF)
    else:
        hosting.phones.turn_on()
        say_way_in(hosting, console)


def _picture(url: str, console: Console) -> list[str]:
    """The QR code. It has colors even under NO_COLOR, since without them it is inverted on a light terminal."""
    if console.is_terminal and os.environ.get("TERM") != "dumb":
        rows = phones.wide_cells(url) if console.ascii_only else phones.half_cells(url)
        return ["".join(_painted(cell, len(list(run))) for cell, run in groupby(row)) + _RESET for row in rows]
    if console.ascii_only:
        return ["".join("  " if is_dark else "##" for is_dark in row) for row in phones.modules(url)]
    return phones.in_light_ink(url)


def _painted(cell: phones.CodeCell, count: int) -> str:
    return f"\x1b[{_INKS[not cell.is_dark]};{_GROUNDS[cell.is_dark]}m{cell.text * count}"
