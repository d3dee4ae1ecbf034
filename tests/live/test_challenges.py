"""A challenge at its table: the same game as bots play, with no way to a hint or a second try."""

import shutil
from datetime import date

import pytest

from jackhunt_tui.analysis.challenges import daily
from jackhunt_tui.analysis.challenges.rival_match import match_to_play
from jackhunt_tui.errors import RecordError
from jackhunt_tui.game_interface.registry import challenge_games
from jackhunt_tui.live.host.resuming import resume_table
from jackhunt_tui.live.solo import play_from, resume_solo
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.protocol.messages import Abandon, Adjust, End, Start, Undo
from jackhunt_tui.table.records.match import Moved
from tests.support.stage import INSTANT
from tests.support.wire import eventually

DAY = date(2026, 3, 1)


def todays(game_id="thirteen"):
    return daily.record_to_play(game_id, DAY, DAY, "North")


async def make(player, moves):
    for move in moves:
        await eventually(lambda: player.client.may_move)
        player.session.play(move)


@pytest.mark.parametrize("game_id", challenge_games())
async def test_the_table_deals_and_answers_as_it_does_for_a_bot_also_after_a_resume(stage, game_id):
    by_a_bot, record = daily.played_by(game_id, DAY, "easy"), todays(game_id)
    moves = [play.move for play in by_a_bot.plays if isinstance(play, Moved) and play.seat == 0][:12]
    for some in (moves[:3], moves[3:]):
        north = stage.seat(resume_solo(None, INSTANT, seed=5))
        await make(north, some)
        await north.leave()
    plays = load_record(record).match.plays
    assert len(plays) > 3 * len(moves) and plays == by_a_bot.plays[: len(plays)]


@pytest.mark.parametrize("order", [Adjust(hints=True), Adjust(take_backs=True), Adjust(timer=1), End(), Start()])
async def test_its_terms_cannot_be_changed(stage, order):
    north = stage.seat(resume_solo(match_to_play("thirteen", "moth", "North").next_record, INSTANT))
    north.session.send(order)
    assert await north.notice("played to its end as it was set")
    assert (north.client.room.hints, north.client.room.take_backs, north.client.room.timer) == (False, False, 0)


async def test_no_move_comes_back_and_an_abandoned_game_gives_its_match_up(stage):
    match = match_to_play("jack-hunt", "moth", "North")
    north = stage.seat(resume_solo(None, INSTANT))
    await make(north, ["1 straight"])
    north.session.send(Undo(north.client.shown.match, north.client.shown.turn))
    assert await north.notice("cannot be taken back")
    north.session.send(Abandon())
    match.refresh()
    assert (match.attempt.outcome, match.next_record) == ("given up", None)


async def test_an_unfinished_one_is_not_hosted_played_from_or_played_in_a_copy(stage, tmp_path):
    record = todays()
    north = stage.seat(resume_solo(record, INSTANT))
    await eventually(lambda: north.client.may_move)
    await north.leave()
    with pytest.raises(RecordError, match="is a challenge, and is not over"):
        resume_table(record, True, INSTANT, port=0)
    with pytest.raises(RecordError, match="is a challenge, and is not over"):
        play_from(load_record(record).match, 1, 0, INSTANT)
    for copy in (tmp_path / record.name, record.with_stem(f"{record.stem} (2)")):
        with pytest.raises(RecordError, match="is a copy of a challenge"):
            resume_solo(shutil.copy(record, copy), INSTANT)


async def test_one_from_a_later_version_is_refused():
    record = match_to_play("thirteen", "moth", "North").next_record
    record.write_text(record.read_text().replace('"moth"', '"yeti"'))
    with pytest.raises(RecordError, match="does not know"):
        resume_solo(record, INSTANT)
