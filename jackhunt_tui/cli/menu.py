import asyncio
from argparse import Namespace

from jackhunt_tui.cli.arguments import parser
from jackhunt_tui.cli.options import Options
from jackhunt_tui.cli.solo import play_solo


def menu(args: Namespace) -> None:
    options = Options(args)
    if options.plain:
        options.console.warn("Dealing a solo game. For the other commands, run: jackhunt --help")
        asyncio.run(play_solo(parser().parse_args(["solo"]), options))
        return
    from jackhunt_tui.ui.app import JackhuntApp
    from jackhunt_tui.ui.menus.title import TitleScreen

    asyncio.run(JackhuntApp(options.settings, TitleScreen).play())
