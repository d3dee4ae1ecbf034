"""The way in for phones as lines of text, and the host's `phones` command."""

import os

from jackhunt_tui.live.session import HostedHere
from jackhunt_tui.plain.console import Console
from jackhunt_tui.present.room import phones

_BLACK_ON_WHITE, _ON_BLACK, _RESET = "\x1b[30;107m", "\x1b[40m", "\x1b[0m"


def say_way_in(hosting: HostedHere, console: Console, with_picture: bool = True) -> None:
    """Says nothing while phones are off, unless they failed to come on."""
    url = hosting.phones.url
    if url and with_picture:
        console.say(*_picture(url, console), phones.SCAN)
    for text, tone in phones.way_in(hosting):
        if tone == "bad":
            console.warn(text)
        elif with_picture:
            console.say(text)


def switch(hosting: HostedHere, console: Console, wanted: str) -> None:
    """Turns phones on and shows the code or, for `phones off`, turns them off."""
    if wanted.lower() == "off":
        hosting.phones.turn_off()
        console.say(phones.TURNED_OFF)
    else:
        hosting.phones.turn_on()
        say_way_in(hosting, console)


def _picture(url: str, console: Console) -> list[str]:
    has_colors = console.is_terminal and os.environ.get("TERM") != "dumb" and not os.environ.get("NO_COLOR")
    if console.ascii_only:
        dark, light, end = (f"{_ON_BLACK}  ", f"{_BLACK_ON_WHITE}  ", _RESET) if has_colors else ("  ", "##", "")
        return ["".join(dark if is_dark else light for is_dark in row) + end for row in phones.modules(url)]
    lines = phones.half_blocks(url, ink_is_dark=has_colors)
    return [f"{_BLACK_ON_WHITE}{line}{_RESET}" for line in lines] if has_colors else lines
