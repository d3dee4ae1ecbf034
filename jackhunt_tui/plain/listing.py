"""Finding a table, without a screen."""

import asyncio
from contextlib import suppress

from jackhunt_tui.errors import JoinError
from jackhunt_tui.live.guest.finder import WHAT_TO_TRY, Finder, Listing, Target
from jackhunt_tui.plain.console import Console
from jackhunt_tui.present.lines.commands import LEAVING
from jackhunt_tui.present.lines.vocabulary import Vocabulary
from jackhunt_tui.present.menus.listing import describe
from jackhunt_tui.text.phrases import Joined, phrase

LISTEN_SECONDS = 3.0


async def hear_tables(console: Console, until_yours: bool = False) -> list[Listing]:
    async with Finder() as finder:
        with suppress(TimeoutError):
            async with asyncio.timeout(LISTEN_SECONDS):
                while not (until_yours and any(table.yours for table in finder.tables)):
                    await finder.wait(LISTEN_SECONDS)
        if not finder.tables:
            console.warn(Joined([phrase("No table was heard."), finder.problem or WHAT_TO_TRY]))
        return finder.tables


async def pick_table(console: Console, unattended: bool) -> Target:
    while True:
        tables = await hear_tables(console, until_yours=True)
        yours = [table for table in tables if table.yours]
        if yours or (unattended and len(tables) == 1):
            return (yours or tables)[0].target
        console.say(*(Joined([f"{number}.", describe(table)]) for number, table in enumerate(tables, 1)))
        typed = None
        if not unattended:
            console.say(phrase("Type a table's number, or press enter to look again."))
            typed = await console.read()
        if typed is None or Vocabulary(console.language).first_word(typed) in LEAVING:
            raise JoinError(phrase("No table was chosen. Name one: jackhunt join TABLE"))
        for number, table in enumerate(tables, 1):
            if typed == str(number):
                return table.target
