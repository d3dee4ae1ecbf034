import os

import pytest

from jackhunt_tui.errors import JackhuntError, RecordError, UsageError
from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.live.solo import open_lesson, open_solo, play_from, resume_solo
from jackhunt_tui.live.worker import Worker
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.people.names import with_bots
from jackhunt_tui.table.play.setup import Seat, Setup
from jackhunt_tui.table.protocol.client import Shown
from tests.support.matches import ONE_HAND, SHORT_RULES, each_game, played, written
from tests.support.stage import INSTANT, play_out
from tests.support.wire import eventually


def solo(game_id, people=("North",), bots=("easy",)):
    seats = with_bots(map(Seat, people), bots)
    return open_solo(Setup(game=game_id, capacity=len(seats), rules=SHORT_RULES[game_id], seed=4), seats, INSTANT)


@each_game
async def test_a_solo_game_resumes_where_it_was_left_and_only_once(stage, home, game_id):
    first = stage.seat(solo(game_id))
    await eventually(lambda: first.client.may_move)
    with pytest.raises(RecordError, match="being played in another jackhunt"):
        resume_solo(None, INSTANT)
    await first.leave()
    second = stage.seat(resume_solo(None, INSTANT))
    assert (second.client.shown.view, second.client.room.seats) == (first.client.shown.view, first.client.room.seats)
    await play_out(second)
    await second.leave()
    [record] = home.glob("games/*")
    assert load_record(record).match.entries == second.client.record.entries
    with pytest.raises(RecordError, match="is over"):
        resume_solo(record, INSTANT)


async def test_a_torn_line_is_dropped_with_a_notice(stage, tmp_path):
    north = stage.seat(resume_solo(written(tmp_path / "typed.jsonl", ONE_HAND + '{"dea'), INSTANT))
    assert await north.notice("line 5: The last line is torn")


@each_game
async def test_a_shared_keyboard_sees_only_through_the_seat_to_move(stage, game_id):
    both = stage.seat(solo(game_id, people=("North", "north")))
    await play_out(both)
    await eventually(both.session.events.empty)
    assert (both.client.names, both.client.record.header.about.you) == (("North", "north 2"), (0, 1))
    views = [shown.view for shown in both.heard(Shown)]
    assert all(view.seat == (view.to_move if view.to_move in (0, 1) else None) for view in views)


@each_game
async def test_a_lesson_follows_its_script_and_leaves_no_record(stage, home, game_id):
    learner = stage.seat(open_lesson(game_id, "North", INSTANT))
    script = game_named(game_id).lesson().script
    for turn, step in enumerate(script):
        if not isinstance(step, dict) and step.seat == 0:
            await eventually(lambda turn=turn: learner.client.shown and learner.client.shown.turn == turn)
            if learner.client.may_move:
                learner.session.play(step.move)
            else:
                assert learner.session.play_out_of_turn(learner.client.shown.view, step.move)
    await eventually(lambda: learner.client.record)
    assert (learner.client.record.turn, home.exists()) == (len(script), False)


@each_game
async def test_playing_from_a_past_position_is_a_new_practice_game(stage, home, game_id):
    old = played(game_id)
    await play_out(stage.seat(play_from(old, 4, 1, INSTANT)))
    [new] = [load_record(path).match for path in home.glob("games/*")]
    assert (new.entries[:4], new.header.about.mode, new.header.about.you) == (old.entries[:4], "practice", (1,))


async def test_heavy_work_runs_in_another_process_and_goes_on_if_that_dies():
    worker = Worker()
    assert await worker.run(os.getpid) not in (0, os.getpid())
    with pytest.raises(UsageError, match="no game called"):
        await worker.run(game_named, "poker")
    worker._child.kill()
    worker._child.wait()
    assert await worker.run(sum, [6, 7]) == 13
    worker.close()


async def test_a_fault_in_the_coach_comes_back_as_a_sentence():
    worker = Worker()
    with pytest.raises(JackhuntError, match="The coach failed: ZeroDivisionError"):
        await worker.run(divmod, 1, 0)
    assert await worker.run(divmod, 7, 2) == (3, 1)
    worker.close()
