"""The deal of the day: one game on cards that follow from the date, its par, and the player's tries at it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path
from random import Random

from jackhunt_tui.analysis.challenges.fixed_games import PLAYER, new_header, play_by_bots, record_id, store_new, stored
from jackhunt_tui.errors import JackhuntError
from jackhunt_tui.game_interface import View
from jackhunt_tui.game_interface.bots import STEADY
from jackhunt_tui.game_interface.registry import challenges_of, game_named
from jackhunt_tui.store.daily import DAILY, DailyTries, DailyTry
from jackhunt_tui.table.play.setup import Seat
from jackhunt_tui.table.records.match import Challenge, Header, Match, Moved
from jackhunt_tui.text.cleaning import MAX_NAME

Chooser = Callable[[View, Random], str]


def played_by(game_id: str, day: date, bot: str, whim: int = 0, choose: Chooser | None = None) -> Match:
    """A day's deal with a bot in the player's seat. Another `whim` gives that bot other chance.

    `choose` moves for a bot that is not the game's own.
    """
    move_for = choose or partial(game_named(game_id).choose, bot)

    def take_turn(match: Match, _: Random) -> Match:
        match.add(Moved(PLAYER, move_for(match.view(PLAYER), Random(f"{day} {whim} {match.turn}"))))
        return match

    return play_by_bots(_header(game_id, day, Seat(bot[:MAX_NAME], bot)), take_turn)


@lru_cache(64)
def par_of(game_id: str, day: date) -> int:
    """What the opponents' own bot scores in the player's seat."""
    terms = challenges_of(game_id)
    scores = sorted(played_by(game_id, day, STEADY, whim).view(None).scores[PLAYER] for whim in range(terms.par_tries))
    lowest, highest = terms.par_range
    return max(lowest, min(scores[len(scores) // 2], highest))


def try_of(match: Match, par: int) -> DailyTry:
    if match.winner is None:
        return DailyTry(par, "given up" if match.is_abandoned else "unfinished")
    views = (match.game.view(state, None) for _, state in match.steps())
    scores = [0, *(view.scores[PLAYER] for view in views if view.to_move is None)]
    return DailyTry(par, "finished", scores[-1], tuple(after > before for before, after in pairwise(scores)))


def store_bots_game(match: Match) -> None:
    store_new(match.header, secrets.token_hex(8), "simulate", match.plays)


def record_to_play(game_id: str, day: date, today: date, name: str) -> Path:
    """The record in which to play a day: its unfinished scored try, today's unused one, or else an unscored one."""
    id, header = record_id(game_id, day), _header(game_id, day, Seat(name))
    found, tried = stored(game_id, id), settled_tries(game_id, day).of(game_id).get(day)
    if found and tried and tried.state == "unfinished":
        return found[0]
    if tried or day != today:
        return store_new(header, secrets.token_hex(8), "practice")
    path = store_new(header, id, "solo")
    settled_tries(game_id, day)
    return path


def settled_tries(game_id: str, day: date) -> DailyTries:
    """The scored tries, after a look at the record of that day's and of each unfinished one."""
    tries = DAILY.load().of(game_id)
    for each in sorted({day, *tries}):
        before = tries.get(each)
        if before and before.state != "unfinished":
            continue
        if found := stored(game_id, record_id(game_id, each)):
            _note(game_id, each, before, try_of(found[1], before.par if before else par_of(game_id, each)))
        elif before:  # its cards have been seen
            _note(game_id, each, before, DailyTry(before.par, "given up"))
    return DAILY.load()


def _note(game_id: str, day: date, before: DailyTry | None, now: DailyTry) -> None:
    if now != before:
        with suppress(JackhuntError):  # it is saved once the disk takes it, or else read from the record again
            DAILY.change(lambda tries: tries.after(game_id, day, now))


def _header(game_id: str, day: date, player: Seat) -> Header:
    return new_header(game_id, challenges_of(game_id).daily_rules, Challenge(day=day.isoformat()), player, STEADY)
