"""`jackhunt solo`, and `jackhunt` with no command, which opens the menu."""

import asyncio
import gc
from argparse import Namespace

from jackhunt_tui.cli.arguments import parser
from jackhunt_tui.cli.options import Options, bring_bots, chosen_game, resumed_file, run_front_end
from jackhunt_tui.errors import UsageError
from jackhunt_tui.live.solo import USUAL_PLAYERS, open_solo, resume_solo
from jackhunt_tui.table.people.names import check_name, with_bots
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.text.phrases import phrase


def solo(args: Namespace) -> None:
    asyncio.run(play_solo(args, Options(args)))


async def play_solo(args: Namespace, options: Options) -> None:
    bring_bots(args.level)
    if args.resume:
        await run_front_end(
            resume_solo(
                resumed_file(args, options.console), options.pace, args.level, args.seed, not options.is_scripted
            ),
            options,
        )
        return
    game, rules = chosen_game(args)
    if args.friends and options.plain and game.has_private_hands:
        raise UsageError(
            phrase(
                "Plain lines cannot hide one hand from the next player, so {game} takes no --with there.",
                game=game.title,
            )
        )
    people = [Seat(check_name(name)) for name in (options.name, *args.friends)]
    bots = max(0, USUAL_PLAYERS - len(people)) if args.bots is None else args.bots
    seats = with_bots(people, [args.level] * bots)
    setup = Setup(game=game.id, capacity=len(seats), rules=rules, seed=args.seed)
    await run_front_end(open_solo(setup, seats, options.pace, not options.is_scripted), options)


def menu(args: Namespace) -> None:
    options = Options(args)
    if options.plain:
        options.console.warn(phrase("Dealing a solo game. For the other commands, run: jackhunt --help"))
        asyncio.run(play_solo(parser().parse_args(["solo"]), options))
        return
    gc.disable()  # until the first frame, as for a table
    from jackhunt_tui.cli.screen import show
    from jackhunt_tui.ui.menus.title import TitleScreen

    asyncio.run(show(TitleScreen, options))
