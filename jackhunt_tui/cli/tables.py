import asyncio
import json
from argparse import Namespace

from jackhunt_tui.cli.options import Options
from jackhunt_tui.plain.listing import describe, hear_tables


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
