import os

import pytest
from msgspec.structs import replace

from jackhunt_tui.analysis import history as history_module
from jackhunt_tui.analysis.evenings import looks_for_a_game
from jackhunt_tui.analysis.history import History, Summary, summarize_all, with_quality
from jackhunt_tui.analysis.resumable import latest_unfinished
from jackhunt_tui.analysis.statistics import statistics
from jackhunt_tui.game_interface import Tally
from jackhunt_tui.store.files import games_folder
from jackhunt_tui.store.records import load_record, resume_record
from jackhunt_tui.table.records.match import About, Match, Moved, Takeover
from tests.support.matches import FIRST_MOVE, HEADER, ONE_HAND, each_game, played, written

MINE = About(started=1_700_000_000, mode="solo", you=(0,), bots=(None, "easy", "hard"))


def store(name, content, age=0):
    path = written(games_folder() / f"{name}.jsonl", content)
    os.utime(path, (1_800_000_000 - age,) * 2)
    return path


def read_history():
    history = History()
    history.summaries |= summarize_all(history.pending())
    history.save()
    return {path.stem: summary for path, summary in history.known()}


def test_with_no_games_there_is_nothing():
    assert (
        read_history(),
        latest_unfinished().path,
        statistics([], "jack-hunt").games,
    ) == ({}, None, 0)


@each_game
def test_a_summary_tells_what_the_record_holds(game_id):
    match = played(game_id, players=3, about=MINE)
    store("game", match)
    summary = read_history()["game"]
    assert (summary.game, summary.you, summary.opponents, summary.started) == (game_id, 0, "hard", MINE.started)
    assert (summary.scores, summary.winner, summary.counts) == (match.view(None).scores, match.winner, True)


@pytest.mark.parametrize(("own_share", "counts"), [(0.2, False), (0.8, True)])
def test_a_game_that_a_bot_played_most_of_for_you_is_not_in_your_statistics(own_share, counts):
    match = played("jack-hunt", players=3, about=MINE)
    entries = [
        replace(entry, by="normal")
        if isinstance(entry, Moved) and entry.seat == 0 and turn > own_share * match.turn
        else entry
        for turn, entry in enumerate(match.entries)
    ]
    store("game", Match(match.header, entries))
    assert statistics(read_history().values(), "jack-hunt").games == counts


def test_one_damaged_file_hides_no_other():
    for age, content in enumerate([b"", b"\xff\x00\xfe", HEADER + FIRST_MOVE, ONE_HAND, played("thirteen")]):
        store(age, content, age)
    (games_folder() / "folder.jsonl").mkdir()
    found = read_history()
    assert [bool(summary.problem) for summary in found.values()] == [True, True, True, False, False]
    assert found["2"].problem.startswith("2.jsonl, line 2:")
    assert latest_unfinished().path.stem == "3"


def test_a_record_is_read_once_until_it_changes(monkeypatch):
    store("game", HEADER)
    first = read_history()
    with monkeypatch.context() as patch:
        patch.setattr(history_module, "load_record", pytest.fail)
        assert read_history() == first
    store("game", ONE_HAND)
    assert read_history()["game"].scores == (3, 10)


def test_a_damaged_cache_is_made_again(home):
    store("game", ONE_HAND)
    first = read_history()
    [cache] = home.glob("cache/*")
    cache.write_text('{"game.jsonl": {"stamp": "?"')
    assert read_history() == first


def test_the_latest_unfinished_game_may_be_one_that_another_instance_plays():
    store("older", ONE_HAND, age=9)
    writer, _ = resume_record(store("newer", ONE_HAND))
    assert latest_unfinished().path.stem == "newer"
    writer.close()


@each_game
def test_the_search_for_a_game_to_resume_reads_no_finished_one_but_the_newest(monkeypatch, game_id):
    store("left", ONE_HAND, age=9)
    for age in range(3):
        store(age, played(game_id, players=3, about=MINE), age)
    read = []
    monkeypatch.setattr(history_module, "load_record", lambda path, name: read.append(path.stem) or load_record(path))
    assert (latest_unfinished().path.stem, read) == ("left", ["0", "left"])
    assert (any(looks_for_a_game()), read) == (True, ["0", "left"])


def test_judging_a_game_gives_it_a_cost():
    path = store("game", played("jack-hunt", about=About(mode="solo", you=(0,)), bot="random"))
    assert 0 < with_quality(path, read_history()["game"]).mean_cost < 1


def result(started, won, **changes):
    fields = {"game": "jack-hunt", "mode": "solo", "you": 0, "opponents": "easy", "winner": int(not won)}
    return Summary((0, 0), started, tallies=(Tally("Hunts", 2, 5, "points"),), **fields | changes)


def test_statistics_follow_the_order_of_play():
    results = [result(started, won) for started, won in enumerate([True, True, True, False, True])]
    found = statistics(reversed(results), "jack-hunt")
    assert (found.games, found.wins, found.streak, found.best_streak) == (5, 4, 1, 3)
    assert found.tallies == [Tally("Hunts", 10, 25, "points")]


@pytest.mark.parametrize(
    "change",
    [{"game": "thirteen"}, {"opponents": "hard"}, {"you": None}, {"winner": None}, {"mode": "practice"}],
    ids=str,
)
def test_statistics_count_only_the_users_finished_games_of_that_kind(change):
    assert statistics([result(0, True), result(1, True, **change)], "jack-hunt", "easy").games == 1


def test_a_game_whose_seat_the_host_gave_away_is_not_the_hosts():
    match = played("jack-hunt", about=About("ab", 1, "host", you=(0,)))
    match.entries.insert(1, Takeover(0, "West"))
    path = written(games_folder() / "given.jsonl", match)
    assert not History().summary(path).counts
