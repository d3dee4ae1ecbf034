"""`jackhunt daily` and `jackhunt rivals`: the deal of the day, and the ladder of same-cards matches."""

import asyncio
import json
import os
from argparse import Namespace
from contextlib import closing
from datetime import date
from random import Random

from jackhunt_tui.analysis.challenges.daily import par_of, played_by, store_bots_game, try_of
from jackhunt_tui.analysis.custom_bots import CustomBot, check_player
from jackhunt_tui.analysis.simulation import ONE_THREAD
from jackhunt_tui.cli.options import Options, bring_bots, run_front_end
from jackhunt_tui.cli.screen import show
from jackhunt_tui.errors import JackhuntError, UsageError
from jackhunt_tui.game_interface import View
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.game_interface.registry import GAME_IDS, game_named
from jackhunt_tui.live.worker import CustomWorker
from jackhunt_tui.plain.challenges import play_match
from jackhunt_tui.present.challenges.daily import ABOUT, DailyPresenter, daily_problem, share_line
from jackhunt_tui.present.challenges.ladder import LadderPresenter, ladder_problem
from jackhunt_tui.table.records.match import Match
from jackhunt_tui.text.phrases import phrase


def daily(args: Namespace) -> None:
    options, game_id = Options(args), args.game or GAME_IDS[0]
    if args.bot is not None:
        _daily_by_a_bot(game_id, args.date or date.today(), args.bot, args.json, options)
        return
    if args.json:
        raise UsageError(phrase("With --json a bot plays the deal, so name one, as in: --bot normal"))
    if args.date and args.date > date.today():
        raise JackhuntError(phrase("The deal of {date} is not open yet.", date=args.date.isoformat()))
    if not options.plain:
        from jackhunt_tui.ui.challenges.daily import DailyScreen

        asyncio.run(show(lambda: DailyScreen(game_id, args.date), options))
        return
    _warn_of(daily_problem(), options)
    day = DailyPresenter(game_id, args.date)
    if day.is_scored or args.date:
        options.console.say(ABOUT if day.is_scored else phrase("This game is unscored."))
        asyncio.run(_play_day(day, options))
    else:
        again = f"jackhunt daily --game {game_id} --date {day.day}"
        options.console.say(*day.lines(), phrase("To play it again, unscored: {command}", command=again))


async def _play_day(day: DailyPresenter, options: Options) -> None:
    await run_front_end(options.resume(day.record_to_play(options.name)), options)


def _daily_by_a_bot(game_id: str, day: date, bot: str, as_json: bool, options: Options) -> None:
    os.environ.update(ONE_THREAD)
    custom = bring_bots(bot).get(bot)
    check_player(game_named(game_id), bot)
    par = par_of(game_id, day)
    try:
        match = _played_by_custom(game_id, day, custom) if custom else played_by(game_id, day, bot)
    except JackhuntError as error:
        raise JackhuntError(phrase("The {bot} bot failed ({why}).", bot=bot, why=error.sentence)) from None
    store_bots_game(match)
    tried = try_of(match, par)
    share = share_line(game_id, day, tried, phrase("by the {bot} bot", bot=bot))
    if as_json:
        print(json.dumps({"date": day.isoformat(), "game": game_id, "score": tried.score, "par": par, "share": share}))
    else:
        options.console.say(share)


def _played_by_custom(game_id: str, day: date, bot: CustomBot) -> Match:
    """The bot thinks in its own process, as at a table. Here no simpler bot may move for one that is stopped."""

    def on_overtime(_: str) -> None:
        raise JackhuntError(bot.overtime)

    with asyncio.Runner() as runner, closing(CustomWorker(bot, on_overtime)) as worker:

        def choose(view: View, rng: Random) -> str:
            return runner.run(worker.choose(game_id, bot.name, view, rng.getrandbits(64)))

        return played_by(game_id, day, bot.name, choose=choose)


def rivals(args: Namespace) -> None:
    if args.json:
        print(json.dumps([{"id": id, "name": rival.name} for id, rival in RIVALS.items()]))
        return
    options, ladder = Options(args), LadderPresenter(args.game or GAME_IDS[0])
    if isinstance(args.play, str):
        ladder.rival = args.play
    if not options.plain:
        from jackhunt_tui.ui.challenges.ladder import LadderScreen

        match = ladder.match_to_play(options.name) if args.play else None
        asyncio.run(show(lambda: LadderScreen(ladder, match), options))
        return
    _warn_of(ladder_problem(), options)
    if not args.play:
        command = f"jackhunt rivals --game {ladder.game_id} --play"
        options.console.say(*ladder.lines(), phrase("To play the next: {command}", command=command))
        return
    os.environ.update(ONE_THREAD)
    match = ladder.match_to_play(options.name)
    options.console.say(ladder.introduction)
    asyncio.run(play_match(match, options.console, options.resume))


def _warn_of(problem: str | None, options: Options) -> None:
    if problem:
        options.console.warn(problem)
