"""`jackhunt daily` and `jackhunt rivals`, and a rival in the other commands."""

import json
from datetime import date

import pytest

from jackhunt_tui.analysis.challenges import daily
from jackhunt_tui.game_interface.bots import RIVALS
from jackhunt_tui.store.daily import DAILY
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.records.lines import record_text
from jackhunt_tui.table.records.match import Match, Moved
from tests.released.test_released_guest import released  # noqa: F401 (a fixture)
from tests.support.challenges import played_as, played_match


def own_moves(match):
    return [play.move for play in match.plays if isinstance(play, Moved) and play.seat == 0]


def test_the_rivals_are_listed_weakest_first(run):
    listed = json.loads(run("rivals", "--json").out)
    assert listed[0] == {"id": "moth", "name": "Moth"} and [each["id"] for each in listed] == list(RIVALS)
    assert "Tiger (tiger), not open yet. Guesses your hand" in run("rivals", "--game", "thirteen").out


def test_a_bot_plays_the_deal_stores_it_and_spends_no_try(run, home):
    status, out, _ = run("daily", "--game", "tien-len", "--bot", "Rooster", "--json")
    [record], said = home.glob("games/*"), json.loads(out)
    score = load_record(record).match.view(None).scores[0]
    assert (status, list(said)) == (0, ["date", "game", "score", "par", "share"])
    assert (said["game"], said["score"], said["par"]) == (
        "tien-len",
        score,
        daily.par_of("tien-len", date.fromisoformat(said["date"])),
    )
    assert said["date"] in said["share"] and DAILY.load().games == {}


@pytest.mark.parametrize(
    ("line", "status", "why"),
    [
        ("daily --date 2026-02-30", 2, "is not a date"),
        ("daily --date 9999-01-01", 1, "is not open yet"),
        ("daily --json", 2, "name one"),
        ("daily --bot yeti", 2, "no bot called"),
        ("rivals --play yeti", 2, "invalid choice"),
        ("rivals --play tiger", 1, "Beat Moth first"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(run, home, line, status, why):
    ran = run(*line.split())
    assert (ran.status, why in ran.err, list(home.glob("games/*"))) == (status, True, [])


def test_an_unfinished_challenge_has_no_hint_and_shows_no_other_hand(run):
    record = played_match("thirteen", games=0).next_record
    whole = played_as("easy", load_record(record).match.header)
    for turns in range(2, 6):
        match = Match(whole.header, whole.plays[:turns])
        record.write_text(record_text(match), "utf-8")
        assert run("hint", record)[:2] == (1, "")
        assert bool(json.loads(run("replay", "--json", record).out)["legal"]) == (match.to_move == 0)


def test_the_deal_in_plain_lines_ends_on_the_line_to_paste(start):
    north = start("north", "daily", "--plain", "--date", "2026-03-01", "--pace", "instant")
    by_a_bot = daily.played_by("jack-hunt", date(2026, 3, 1), "safe")
    north.type("hint", "undo", *own_moves(by_a_bot))
    assert north.finish() == 0 and "A challenge has no hints" in north.out
    assert north.record.plays == by_a_bot.plays
    assert f"jackhunt Jack Hunt 2026-03-01: {by_a_bot.view(0).scores[0]} points, par " in north.out


def test_a_match_in_plain_lines_is_left_resumed_and_compared_and_the_last_release_reads_it(
    start,
    monkeypatch,
    tmp_path,
    released,  # noqa: F811
):
    monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / "whole"))
    moves = [own_moves(game) for game in played_match("thirteen").yours]
    monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / "north"))
    played_match("thirteen", games=0)
    first = start("north", "rivals", "--game", "thirteen", "--play", "--pace", "instant")
    first.type(*moves[0], *moves[1][:1])
    assert first.finish() == 0 and "Game 1. You: " in first.out and "jackhunt solo --resume" in first.out
    second = start("north", "solo", "--resume", "--pace", "instant")
    second.type(*moves[1][1:], *moves[2], *moves[3], *moves[4])
    assert second.finish() == 0 and second.out.count(" parted ") == 5
    assert second.out.endswith("You beat Moth. Next is Puppy.\n")
    old = start("north", "replay", "--json", *second.home.glob("games/*"), python=["-P"], **released)
    assert (old.finish(), old.err, len(old.out.splitlines())) == (0, "", 5)


def test_a_rival_sits_under_its_own_name_at_a_table_with_a_guest_of_the_last_release(start, released):  # noqa: F811
    flags = "--headless --game thirteen --rule rounds=1 --seats 3 --bots 2 --level rooster --port 0 --pace instant"
    host = start("host", "host", *flags.split())
    guest = start("guest", "join", host.address(), "--bot", "easy", "--pace", "instant", python=["-P"], **released)
    assert (guest.finish(), host.finish()) == (0, 0) and "Rooster 2 (rooster bot)" in guest.out
    assert host.record.bots.count("rooster") == 2 and guest.record.plays == host.record.plays
