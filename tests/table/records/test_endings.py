import pytest

from jackhunt_tui.analysis.timeline import Timeline
from jackhunt_tui.api import Game, IllegalMove, RecordError
from jackhunt_tui.store import files
from jackhunt_tui.store.appending import AppendedFile
from jackhunt_tui.store.evening_files import EveningFiles
from jackhunt_tui.table.effects import AddToRecord, TakeFromRecord
from jackhunt_tui.table.records.lines import read_record


def after_a_round(name="thirteen"):
    game = Game(name, 3, {"rounds": 0}, seed=1)
    while game.view(None).deals == 1 or not game.view(None).turns:
        game.play(game.bot_move("greedy"))
    return game


@pytest.mark.parametrize("name", ("thirteen", "tien-len"))
def test_ending_voids_the_round_in_play(name):
    game = after_a_round(name)
    scores = game.scores
    game.end()
    again = Game.from_record(game.record())
    assert game.record().endswith('{"end": true}\n')
    assert (again.scores, again.winner, again.to_move) == (scores, scores.index(max(scores)), None)
    timeline = Timeline(read_record(game.record(), "typed").match)
    assert [timeline.view(timeline.last_turn - back, None).winner for back in (1, 0)] == [None, again.winner]
    with pytest.raises(IllegalMove, match="over"):
        game.end()


def test_an_end_line_is_refused_while_the_top_is_tied():
    game = Game("thirteen", seed=1)
    with pytest.raises(RecordError, match=r"line 3.*No round is finished"):
        Game.from_record(game.record() + '{"END": true}')


def test_a_note_that_happens_to_be_called_end_is_still_ignored():
    assert not Game.from_record(after_a_round().record() + '{"end": "at ten"}').is_over


def test_nothing_follows_an_abandoned_line():
    game = after_a_round()
    dropped = Game.from_record(text := game.record() + '{"abandoned": true}\n')
    assert (dropped.is_over, dropped.to_move, dropped.winner, dropped.legal_moves) == (True, None, None, [])
    with pytest.raises(RecordError, match="over"):
        Game.from_record(text + f'{{"seat": {game.to_move}, "move": "pass"}}')


def test_a_take_back_that_the_disk_refuses_halfway_is_made_once(tmp_path, monkeypatch):
    game, path = after_a_round(), tmp_path / "game.jsonl"
    stored = EveningFiles(records={1: AppendedFile(path)})
    stored.store([AddToRecord(1, game.record())])
    with monkeypatch.context() as disk:
        disk.setattr(files, "sync_folder", lambda folder: (_ for _ in ()).throw(OSError(28, "full")))
        assert stored.store([TakeFromRecord(1, 1), AddToRecord(1, '{"private": true}\n')])
    assert stored.flush() is None
    stored.close()
    assert Game.load(path).moves == game.moves[:-1] and path.read_text().endswith('{"private": true}\n')
