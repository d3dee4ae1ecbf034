"""`jackhunt replay` and `jackhunt hint`: the commands that read a record."""

import asyncio
import json
import os
import secrets
from argparse import Namespace
from collections.abc import Mapping

import msgspec

from jackhunt_tui.cli.arguments import expand
from jackhunt_tui.cli.options import Options
from jackhunt_tui.cli.screen import show
from jackhunt_tui.errors import RecordError
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.play.endings import ABANDONED, ending_news
from jackhunt_tui.table.records.match import Ended, Match
from jackhunt_tui.text.phrases import Joined, phrase


def replay(args: Namespace) -> int:
    """Prints records. A file that cannot be read is named, and does not stop the others."""
    options, status = Options(args), 0
    for path in (path for typed in args.files for path in expand(typed)):
        try:
            loaded = load_record(path)
        except RecordError as error:
            options.console.warn(Joined(["jackhunt:", error.sentence]))
            status = 1
            continue
        if loaded.notice:
            options.console.warn(loaded.notice)
        if args.json:
            print(json.dumps(_last_position(loaded.match)), flush=True)
        elif options.plain:
            _tell(loaded.match, options)
        else:
            _review_on_screen(loaded.match, options)
    return status


def _tell(match: Match, options: Options) -> None:
    for step, state in match.steps():
        view = match.game.view(state, None)
        options.console.say(
            *([ending_news(view, match.names)] if isinstance(step, Ended) else match.game.narrate(view, match.names))
        )
    if match.is_abandoned:
        options.console.say(ABANDONED)


def _last_position(match: Match) -> Mapping[str, object]:
    view = match.view(match.to_move if match.to_move in match.open_seats else None)
    position = {"scores": view.scores, "to_move": match.to_move, "legal": match.game.legal(view), "winner": view.winner}
    out_of_turn = [moves if seat in match.open_seats else [] for seat, moves in enumerate(match.moves_out_of_turn())]
    return {**position, "out_of_turn": out_of_turn} if match.game.has_moves_out_of_turn else position


def _review_on_screen(match: Match, options: Options) -> None:
    from jackhunt_tui.ui.review.screen import ReviewScreen

    match.check_is_no_open_challenge()
    asyncio.run(show(lambda: ReviewScreen(match), options))


def hint(args: Namespace) -> None:
    from jackhunt_tui.analysis.review import advise
    from jackhunt_tui.analysis.simulation import ONE_THREAD
    from jackhunt_tui.present.play.hints import advice_lines

    os.environ.update(ONE_THREAD)
    console = Options(args).console
    loaded = load_record(args.file)
    if loaded.notice:
        console.warn(loaded.notice)
    match, seat = loaded.match, loaded.match.to_move
    match.check_is_no_open_challenge()
    if match.needs_deal:
        raise RecordError(phrase("Nobody is to move in {path}: the next deal has not been made.", path=str(args.file)))
    if seat is None:
        raise RecordError(phrase("Nobody is to move in {path}: the game is over.", path=str(args.file)))
    if seat not in match.open_seats:
        raise RecordError(
            phrase(
                "{name} is to move in {path}, a game with other people that is not over, so there is no hint.",
                name=match.names[seat],
                path=str(args.file),
            )
        )
    seed = secrets.randbits(32) if args.seed is None else args.seed
    advice = advise(match.game.id, match.view(seat), match.names, seed, bots=match.bots)
    if args.json:
        print(json.dumps({"seat": seat, **msgspec.to_builtins(advice, enc_hook=str)}))
    else:
        console.say(
            phrase("{name} (seat {seat}) is to move.", name=match.names[seat], seat=seat),
            *advice_lines(match.game, advice),
        )
