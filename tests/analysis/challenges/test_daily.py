"""The deal of the day: the same everywhere, and scored once."""

import re
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from jackhunt_tui.analysis.challenges import daily
from jackhunt_tui.game_interface.registry import challenge_games
from jackhunt_tui.present.challenges.daily import DailyPresenter, daily_problem
from jackhunt_tui.store import files
from jackhunt_tui.store.daily import DAILY, DailyTries, DailyTry
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.records.lines import entry_line
from tests.support.challenges import finish

DAY = date(2026, 3, 1)
PINNED = {
    ("jack-hunt", "2026-03-01"): (11, "be9c794577d5"),
    ("jack-hunt", "2027-01-01"): (2, "6678027ad890"),
    ("thirteen", "2026-03-01"): (1, "1f8552161bec"),
    ("thirteen", "2027-01-01"): (1, "09c8d59cb2be"),
    ("tien-len", "2026-03-01"): (2, "837a5245f882"),
    ("tien-len", "2027-01-01"): (-6, "95b865048320"),
}
"""By game and date: the par, and a digest of every deal and move with `steady` in all four seats."""


def digest(match):
    return sha256("".join(map(entry_line, match.plays)).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("game_id", "day"), PINNED)
def test_a_date_has_the_same_deals_play_and_par_for_ever_and_only_random_is_drawn_on(game_id, day, monkeypatch):
    for name in ("getrandbits", "_randbelow", "shuffle", "choice", "sample", "gauss", "uniform"):
        monkeypatch.setattr(Random, name, None)
    daily.par_of.cache_clear()
    when = date.fromisoformat(day)
    assert (daily.par_of(game_id, when), digest(daily.played_by(game_id, when, "steady"))) == PINNED[game_id, day]


def on(today, game_id="jack-hunt", day=None):
    return DailyPresenter(game_id, day, lambda: today)


def test_there_is_one_scored_try_and_leaving_it_is_no_way_to_another():
    first = on(DAY).record_to_play("North")
    assert on(DAY).record_to_play("North") == on(DAY + timedelta(1), day=DAY).record_to_play("North") == first
    score = finish(first, "safe").view(0).scores[0]
    second = on(DAY).record_to_play("North")
    assert (
        finish(second, "hard").view(0).scores[0] != score and load_record(second).match.header.about.mode == "practice"
    )
    assert (on(DAY).tried.score, on(DAY).is_scored, on(DAY, "thirteen").is_scored) == (score, False, True)


@pytest.mark.parametrize("how", ["abandoned", "deleted"])
def test_a_try_that_is_given_up_is_spent(how):
    record = on(DAY).record_to_play("North")
    record.unlink() if how == "deleted" else record.write_text(record.read_text() + '{"abandoned": true}\n')
    day = on(DAY)
    assert (day.tried.state, day.is_scored, day.share, day.streak) == ("given up", False, "", 0)


@pytest.mark.parametrize("content", [None, b"[", b'{"format": 2}'])
def test_the_record_still_tells_of_the_try_when_the_calendar_is_lost(home, content):
    finish(on(DAY).record_to_play("North"))
    DAILY.path.unlink() if content is None else files.replace_file(DAILY.path, content)
    assert bool(daily_problem()) == bool(content)
    assert on(DAY).tried.state == "finished" and (home / "daily.damaged").exists() == bool(content)


def test_an_earlier_day_is_unscored():
    day = on(DAY, day=DAY - timedelta(3))
    day.refresh(finish(day.record_to_play("North")))
    assert day.share.endswith(" unscored") and (day.streak, DAILY.load().games) == (0, {})


@pytest.mark.parametrize("game_id", challenge_games())
def test_the_line_to_paste_fits_a_screen_and_names_no_card(game_id):
    score = finish(on(DAY, game_id).record_to_play("North")).view(0).scores[0]
    line = on(DAY, game_id).share
    assert re.fullmatch(rf"jackhunt [\w ]+ 2026-03-01: {score} \w+, par -?\d+ \((=|[-+]\d+)\)( [●○]+)?", line)
    assert len(line) <= 74


@pytest.mark.parametrize(
    ("states", "streak"),
    [("FFF", 3), ("FF.", 2), ("FFU", 2), ("FFG", 0), ("F.F", 1), ("F..", 0), ("FGF", 1), ("...", 0)],
)
def test_a_streak_lasts_until_a_day_is_missed_or_given_up(states, streak):
    names = {"F": "finished", "U": "unfinished", "G": "given up"}
    tries = {DAY + timedelta(at - 2): DailyTry(1, names[state]) for at, state in enumerate(states) if state in names}
    assert DailyTries(games={"thirteen": tries}).streak_on("thirteen", DAY) == streak
