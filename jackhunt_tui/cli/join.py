"""`jackhunt join` and `jackhunt tables`: take a seat at another machine's table, or list those tables."""

import asyncio
import json
from argparse import Namespace

from jackhunt_tui.cli.options import Options, bring_bots, run_front_end, serve_phones
from jackhunt_tui.cli.screen import show
from jackhunt_tui.errors import CodeNeeded, UsageError
from jackhunt_tui.game_interface.bots import LEVEL_OF
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.live.guest.finder import Target, locate
from jackhunt_tui.live.guest.handshake import JoinOptions, checked_options
from jackhunt_tui.live.network import interface
from jackhunt_tui.plain.listing import hear_tables, pick_table
from jackhunt_tui.present.menus.listing import describe
from jackhunt_tui.text.cleaning import quoted
from jackhunt_tui.text.phrases import one_of, phrase


def join(args: Namespace) -> None:
    if args.bot is not None and not bring_bots(args.bot):
        known = [*dict.fromkeys(bot for game_id in GAME_IDS for bot in game_named(game_id).bots), *LEVEL_OF]
        if args.bot not in known:
            raise UsageError(
                phrase("There is no bot called {name}. Choose {bots}.", name=quoted(args.bot), bots=one_of(known))
            )
    interface()  # a mistake in it is better told here than on a screen
    options = Options(args)
    is_person = args.bot is None and not options.is_scripted
    joining = JoinOptions(options.name, args.name is not None, args.watch, args.code, args.bot, queue=is_person)
    joining = checked_options(joining)
    with options.console.never_waiting():
        asyncio.run(_join(args.target, joining, options))


async def _join(typed: str | None, joining: JoinOptions, options: Options) -> None:
    from jackhunt_tui.live.guest.session import join_table
    from jackhunt_tui.plain.unattended import run_bot

    console, has_screen = options.console, not (options.plain or joining.bot)
    if typed is None and has_screen:
        await _join_on_screen(joining, options)
        return
    if typed is None:
        target = await pick_table(console, unattended=bool(joining.bot))
    else:
        target = await locate(typed, console.warn)
    try:
        session = await join_table(target, joining, console.warn, serve_phones)
    except CodeNeeded:
        if joining.code or (target.invitation and target.invitation.code) or not has_screen:
            raise
        await _join_on_screen(joining, options, private=target)
    else:
        await (run_bot(session, joining.bot, options.pace, console) if joining.bot else run_front_end(session, options))


async def _join_on_screen(joining: JoinOptions, options: Options, private: Target | None = None) -> None:
    from jackhunt_tui.ui.menus.tables import TablesScreen

    await show(lambda: TablesScreen(joining, private), options)


def tables(args: Namespace) -> None:
    console = Options(args).console
    heard = asyncio.run(hear_tables(console))
    if not args.json:
        console.say(*map(describe, heard))
        return
    fields = ("name", "game", "seats", "taken", "private", "phase")
    print(
        json.dumps([{key: getattr(table.door, key) for key in fields} | {"address": table.address} for table in heard])
    )
