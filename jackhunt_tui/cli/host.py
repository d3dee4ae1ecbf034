"""`jackhunt host`: opens a table on the network, new or resumed."""

import asyncio
from argparse import Namespace

from jackhunt_tui.cli.arguments import LATEST
from jackhunt_tui.cli.options import Options, bring_bots, chosen_game, offer_phones, resumed_file, run_front_end
from jackhunt_tui.live.hosting import Hosting, default_table_name, host_table
from jackhunt_tui.live.resuming import resume_table, take_back
from jackhunt_tui.plain.phones import say_way_in
from jackhunt_tui.plain.unattended import run_headless, say_where
from jackhunt_tui.table.setup import Setup


def host(args: Namespace) -> None:
    options = Options(args)
    bring_bots(args.level)
    offer_phones()
    with options.console.never_waiting():
        asyncio.run(_host(args, options))


async def _host(args: Namespace, options: Options) -> None:
    if args.take_back:
        args.resume = args.resume or LATEST
        await take_back()
    hosting = _open(args, options)
    if args.phones or args.phone_port is not None:
        hosting.phones.turn_on(args.phone_port)
    if args.headless:
        await run_headless(hosting, options.console)
        return
    if options.plain:
        say_where(hosting, options.console)
        say_way_in(hosting, options.console)
    await run_front_end(hosting.sit_down(options.name), options)


def _open(args: Namespace, options: Options) -> Hosting:
    if args.resume:
        path = resumed_file(args, options.console)
        return resume_table(path, not args.headless, options.pace, args.port, args.private, args.seed)
    game, rules = chosen_game(args)
    setup = Setup(
        game=game.id,
        capacity=game.max_players if args.seats is None else args.seats,
        name=options.console.language.say(default_table_name(options.name)) if args.table is None else args.table,
        rules=rules,
        hints=args.hints,
        timer=args.timer or 0,
        seed=args.seed,
    )
    name = None if args.headless else options.name
    return host_table(setup, name, [args.level] * (args.bots or 0), options.pace, args.port, args.private)
