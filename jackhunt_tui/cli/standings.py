"""`jackhunt standings`: prints a group's standings of all time, saves the group to a file, or merges one in."""

import csv
import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterable

from jackhunt_tui.analysis.groups.finding import Groups, skipped
from jackhunt_tui.cli.options import Options
from jackhunt_tui.errors import JackhuntError, UsageError
from jackhunt_tui.present.groups import sentences
from jackhunt_tui.store.groups.naming import group_name
from jackhunt_tui.table.people.names import check_table_name
from jackhunt_tui.table.people.standings import Regular
from jackhunt_tui.text.phrases import phrase

_COLUMNS = ("name", "is_bot", "played", "won", "points", "evenings")
_NOT_READ_AS_TEXT = re.compile(r"[-=+@'＝＋－＠]|[\d\s.,/:%$€£()eE+-]*\d[\d\s.,/:%$€£()+-]*$")
"""The start of a formula, or all of what may be a number or a date."""


def standings(args: Namespace) -> None:
    console = Options(args).console
    if args.season is not None and (args.save or args.merge):
        raise UsageError(phrase("A saved file holds every season, so --season cannot go with --save or --merge."))
    if args.merge:
        from jackhunt_tui.analysis.groups.sharing import merge_file

        table = "" if args.table is None else check_table_name(args.table)
        report = merge_file(args.merge, table and group_name(table, console.language, [table]))
        for notice in report.notices:
            console.warn(notice)
        console.say(sentences.merged(report))
        return
    group = Groups().typed(args.table, console.language)
    for path in group.damaged:
        console.warn(skipped(path))
    if args.save:
        from jackhunt_tui.analysis.groups.sharing import save_group

        console.say(sentences.saved(save_group(group, args.save), args.save))
        return
    if (args.season or 0) > group.seasons:
        why = phrase("There is no season {number}. The latest is {last}.", number=args.season, last=group.seasons)
        raise JackhuntError(why)
    season = group.season(args.season)
    if args.json:
        print(json.dumps([dict(zip(_COLUMNS, _fields(each), strict=True)) for each in season.leaders]))
    elif args.csv:
        sys.stdout.buffer.write(_csv_of(season.leaders))
    else:
        is_for_the_eye = console.is_terminal and not args.plain
        console.say(*sentences.printed(group, season, console.language if is_for_the_eye else None))


def _fields(player: Regular) -> tuple[str, bool, int, int, int | None, int]:
    return player.listed_as, player.is_bot, player.played, player.won, player.points, player.evenings


def _csv_of(players: Iterable[Regular]) -> bytes:
    """UTF-8 with the mark by which a spreadsheet knows it. Names are quoted, in case its separator is a semicolon."""
    text = io.StringIO()
    csv.writer(text).writerow(_COLUMNS)
    for name, is_bot, *figures in map(_fields, players):
        as_text = f"'{name}" if _NOT_READ_AS_TEXT.match(name) else name
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow([as_text, json.dumps(is_bot), *figures])
    return text.getvalue().encode("utf-8-sig")
