"""Moves typed by rank, and what plain lines and the screen say about going on later."""

import os
import shlex

import pytest

from jackhunt_tui.errors import NotAMove
from jackhunt_tui.games.shedding.controls.typed_ranks import with_suits
from jackhunt_tui.live.solo import resume_solo
from jackhunt_tui.present.lines.presenter import LinePresenter
from jackhunt_tui.present.lines.sentences import EventSentences
from jackhunt_tui.present.room import leaving
from jackhunt_tui.store.records import save_record
from jackhunt_tui.table.protocol.messages import Configure
from jackhunt_tui.text import languages
from tests.support.party import Party
from tests.ui import positions

HANDS = ("3S 4S 4H 5S 5H 6H 8S 8C 8H JC QD QH 2H", "3C 3D 4D 5C 7C 8D 9C 9D 10C KS KC AS 2S")
TO_BEAT_8D = ("3S", "8D")
TO_LEAD = ("3S", "pass")


def spelled(typed, moves):
    match = positions.thirteen(*moves, hands=HANDS, rules={"suited_runs": True})
    view = match.view(0)
    return with_suits(typed, view, match.game.legal(view))


@pytest.mark.parametrize(
    ("typed", "moves", "move"),
    [
        ("8 8", TO_LEAD, "8S 8C"),
        ("8 h, 8", TO_LEAD, "8S 8H"),
        ("q q", TO_LEAD, "QD QH"),
        ("4 5 6 call", ("3S", "3C", "pass", "3D 4D 5C"), "4H 5H 6H call"),
        ("8", TO_BEAT_8D, "8H"),
        ("4", TO_BEAT_8D, "4S"),  # for the table to refuse, with its reason
        ("8 dance", TO_LEAD, "8 dance"),
        ("pass", TO_BEAT_8D, "pass"),
    ],
)
def test_a_rank_alone_takes_the_suits_of_a_legal_play(typed, moves, move):
    assert spelled(typed, moves) == move


@pytest.mark.parametrize("typed", ["7", "J J", "JC J"])
def test_a_rank_that_the_hand_lacks_is_refused(typed):
    with pytest.raises(NotAMove, match=r"enough cards of rank [7J]"):
        spelled(typed, TO_LEAD)


async def test_a_chop_out_of_turn_may_be_typed_by_rank():
    session = positions.sit_at(positions.tien_len(*positions.TO_THE_CHOP))
    lines = LinePresenter(session, typed_by_hand=True)
    assert lines.is_move_out_of_turn("9 10 J Q 9 10 J Q") and not lines.is_move_out_of_turn("9 9")
    await session.close()


async def advice_on_leaving(path):
    session = resume_solo(path, positions.FROZEN)
    said = [*LinePresenter(session, typed_by_hand=True).farewell(), leaving.question(session, is_lesson=False).text]
    await session.close()
    return said


@pytest.mark.skipif(os.name == "nt", reason="Windows quotes another way")
async def test_the_advice_to_resume_names_a_file_that_would_not_be_found(tmp_path):
    stored = positions.store(positions.thirteen())
    save_record(elsewhere := tmp_path / "my game.jsonl", positions.thirteen())
    assert [line.endswith("solo --resume") for line in await advice_on_leaving(stored)] == [True, True]
    named = [shlex.split(line.partition("solo --resume")[2]) for line in await advice_on_leaving(elsewhere)]
    assert named == [[str(elsewhere.resolve())]] * 2


def test_a_rule_that_is_usual_again_is_told():
    party = Party("tien-len")
    sentences = EventSentences(party.host.client, on_lan=True)
    for rules in ({"chain": "double", "red_two": 6}, {"red_two": 6}):
        party.host.send(Configure("tien-len", rules, False, 0))
        said = sentences.on(party.host.client.room)
    assert said == ["Chain of chops: the last one chopped pays for all the plays chopped"]


@pytest.mark.parametrize(("code", "news"), [("en", "The game was ended."), ("vi", "Trận đã")])
async def test_ending_a_game_does_not_tell_the_last_round_again(code, news):
    session, said = positions.sit_at(positions.second_round()), []
    lines = LinePresenter(session, typed_by_hand=True)
    lines.send_command("end", "")
    while not session.events.empty():
        said += map(languages.load(code).say, lines.on(session.events.get_nowait()))
    await session.close()
    [ending] = [at for at, line in enumerate(said) if line.startswith(news)]
    assert not [line for line in said[ending:] if "nhất" in line or "bét" in line]
