"""Challenges that have been played, with a bot's moves for the player's."""

import secrets
from datetime import timedelta

from jackhunt_tui.analysis.challenges.fixed_games import PLAYER, play_by_bots
from jackhunt_tui.analysis.challenges.rival_match import RivalMatch
from jackhunt_tui.store.daily import DAILY, DailyTries, DailyTry
from jackhunt_tui.store.records import load_record
from jackhunt_tui.store.rivals import CLIMB, Attempt
from jackhunt_tui.table.records.lines import record_text
from jackhunt_tui.table.records.match import Moved


def played_as(bot, header):
    def take_turn(match, rng):
        match.add(Moved(PLAYER, match.game.choose(bot, match.view(PLAYER), rng)))
        return match

    return play_by_bots(header, take_turn)


def finish(path, bot="steady"):
    """Plays a stored challenge from its start to its end."""
    match = played_as(bot, load_record(path).match.header)
    path.write_text(record_text(match), "utf-8")
    return match


def played_match(game_id, name="North", rival="moth", games=None, bot="steady", seed="a1"):
    match = RivalMatch(game_id, rival, seed)
    match.begin(name)
    for _ in range(match.terms.match_games if games is None else games):
        finish(match.next_record, bot)
        match.refresh()
    while match.job:
        match.take(match.job())
    return match


def note_match(game_id, rival, outcome):
    attempt = Attempt(game_id, rival, secrets.token_hex(8), outcome=outcome)
    CLIMB.change(lambda climb: climb.after(attempt))


def note_month(game_id, today):
    """Tries of every kind, with a streak of six days up to today."""
    scores = {0: 3, 1: 1, 2: 2, 3: 0, 4: 2, 5: 3, 8: 1, 9: 4, 12: 0, 13: 2}
    gains = (True, False, False, True, True)
    days = {today - timedelta(back): DailyTry(1, "finished", score, gains) for back, score in scores.items()}
    DAILY.change(lambda _: DailyTries(games={game_id: days | {today - timedelta(6): DailyTry(1, "given up")}}))
