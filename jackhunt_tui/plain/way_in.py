"""Keeps what a host who reads lines was told of the way in true, and in sight."""

import asyncio

from jackhunt_tui.live.session import HostedHere
from jackhunt_tui.plain.console import Console
from jackhunt_tui.plain.first_lines import say_where
from jackhunt_tui.plain.phones import say_way_in
from jackhunt_tui.table.protocol.messages import Room
from jackhunt_tui.text.phrases import phrase

SECONDS_BETWEEN_LOOKS = 2.0


async def follow_the_network(hosting: HostedHere, console: Console) -> None:
    """Tells of each new address and each new problem, until it is cancelled."""
    address, problem = hosting.addresses[0], hosting.problem
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        if hosting.addresses[0] != address and not hosting.is_offline:
            address = hosting.addresses[0]
            console.say(phrase("This computer's address has changed."))
            say_where(hosting, console)
            say_way_in(hosting, console)
        elif hosting.problem not in (None, problem):
            console.warn(hosting.problem or "")
        problem = hosting.problem


def keep_code_in_sight(hosting: HostedHere | None, room: Room | None, console: Console) -> None:
    """Shows the QR code on a terminal once, and again whenever the lobby's news has pushed it off."""
    is_due = console.has_scrolled_past_picture if console.has_shown_picture else console.is_terminal
    if is_due and hosting and hosting.phones.url and room and (room.phase == "lobby" or not console.has_shown_picture):
        say_way_in(hosting, console)
