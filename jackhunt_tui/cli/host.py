"""`jackhunt host`: opens a table on the network, new or resumed."""

import asyncio
from argparse import Namespace

from jackhunt_tui.cli.arguments import LATEST
from jackhunt_tui.cli.options import Options, bring_bots, chosen_game, resumed_file, run_front_end, serve_phones
from jackhunt_tui.live.host.hosting import Hosting, host_table
from jackhunt_tui.live.host.resuming import resume_table
from jackhunt_tui.live.host.taking_back import take_back
from jackhunt_tui.live.network import checked_outside
from jackhunt_tui.plain.first_lines import say_where
from jackhunt_tui.plain.phones import say_way_in, warn_of_failure
from jackhunt_tui.plain.unattended import run_headless
from jackhunt_tui.store.groups.naming import default_table_name, group_name
from jackhunt_tui.table.play.setup import Setup
from jackhunt_tui.text.cleaning import clean


def host(args: Namespace) -> None:
    options = Options(args)
    bring_bots(args.level)
    with options.console.never_waiting():
        asyncio.run(_host(args, options))


async def _host(args: Namespace, options: Options) -> None:
    outside = args.outside and checked_outside(args.outside)
    hosting = await _resume(args, options) if args.resume or args.take_back else _open(args, options)
    if outside is not None:
        hosting.set_outside(outside)
    if args.phones or args.phone_port is not None:
        hosting.phones.turn_on(args.phone_port)
    if args.headless:
        await run_headless(hosting, options.console)
        return
    if options.plain:
        say_where(hosting, options.console)
        # A terminal gets the QR code after the lobby's first lines, which would push it out of sight.
        (warn_of_failure if options.console.is_terminal else say_way_in)(hosting, options.console)
    await run_front_end(hosting.sit_down(options.name), options)


async def _resume(args: Namespace, options: Options) -> Hosting:
    args.resume = args.resume or LATEST
    path, seated = resumed_file(args, options.console), not args.headless
    given, unknown = await take_back() if args.take_back else (None, "")
    hosting = resume_table(path, seated, options.pace, args.port, args.private, args.seed, serve_phones, given)
    if unknown:
        hosting.runner.warn(unknown)
    return hosting


def _open(args: Namespace, options: Options) -> Hosting:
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
    bots = [args.level] * (args.bots or 0)
    group = group_name(clean(setup.name), options.console.language, [options.name])
    return host_table(setup, name, bots, options.pace, args.port, args.private, serve_phones, args.tables or 1, group)
