import json

import pytest

from jackhunt_tui.table.people.take_backs import HOLD_SECONDS
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import AddBot, Adjust, Allow, Pause, Start
from jackhunt_tui.table.records.lines import read_record, record_text, taken_back
from jackhunt_tui.table.records.match import Moved
from tests.support.party import Party


def after_a_move_of_souths(**setup):
    party, south = Party.playing("thirteen", **setup)
    while not south.client.may_move:
        party.host.move() if party.host.client.may_move else party.wait(1)
    before, move = south.client.shown, south.intent()
    south.send(move)
    return party, south, before, move


def test_a_move_goes_back_with_the_others_consent_and_no_turn_repeats():
    party, south, before, move = after_a_move_of_souths()
    late = party.host.intent()
    south.undo()
    assert (party.host.client.room.undo.name, party.host.client.room.undo.waiting) == ("South", ("North",))
    assert party.match.turn == before.turn + 1
    party.host.allow()
    shown = south.client.shown
    assert (shown.view, shown.is_taken_back, shown.follows) == (before.view, True, False)
    assert shown.turn > late.turn and party.host.notice == "South took a move back."
    south.send(move)
    party.host.send(late)
    assert party.match.turn == before.turn
    party.play_out()
    turns = [each.turn for each in south.heard(Shown)]
    assert turns == sorted(turns) and south.client.record.entries == party.match.entries


def test_the_record_reads_as_if_the_move_was_never_made():
    party, south, before, _ = after_a_move_of_souths()
    south.undo()
    party.host.allow()
    assert party.disk.records[1] == record_text(party.match)
    assert json.loads(party.disk.records[1].splitlines()[-1]) == {"took_back": 1}
    turn = south.client.shown.turn
    party.resume()
    back = party.join("South", south.token).client.shown
    assert (back.turn, back.view) == (turn, before.view)


def test_bots_wait_for_the_answer_and_their_moves_go_back_too():
    party = Party("thirteen", seats=3, pace="normal")
    south = party.join("South")
    party.host.send(AddBot("easy"))
    party.host.send(Start())
    while not south.client.may_move:
        party.host.move() if party.host.client.may_move else party.wait(0.5)
    before = south.client.shown
    south.move()
    party.wait(0.9)
    assert party.match.turn == before.turn + 2
    south.undo()
    party.wait(HOLD_SECONDS + 5)
    party.host.allow()
    assert south.client.shown.view == before.view


def test_the_timer_waits_for_the_answer_only_so_long():
    party, south, before, _ = after_a_move_of_souths(timer=5)
    south.undo()
    party.wait(HOLD_SECONDS + 4)
    assert party.match.turn == before.turn + 1
    party.wait(2)
    assert party.match.turn > before.turn + 1 and party.room.undo is None


def test_a_no_stands_and_cannot_be_nagged():
    party, south, before, _ = after_a_move_of_souths()
    south.undo()
    south.allow()
    assert south.notice == "No answer is due from you."
    party.host.allow(False)
    assert south.notice == "North says no, so the move stands."
    south.undo()
    assert (south.notice, party.match.turn) == ("That move has been asked back already.", before.turn + 1)


def test_a_request_lapses_at_the_next_move():
    party, south, before, _ = after_a_move_of_souths()
    south.undo()
    asked = party.room.undo
    party.host.move()
    party.host.send(Allow(asked.match, asked.turn))
    assert (party.host.notice, party.match.turn) == ("Nobody is asking for a move back.", before.turn + 2)
    south.undo()
    assert south.notice == "North has moved since, so your move stands."


def test_it_works_in_a_pause_which_goes_on():
    party, south, before, _ = after_a_move_of_souths()
    south.send(Pause())
    south.undo()
    party.host.allow()
    assert (south.client.shown.view, party.room.still) == (before.view, "paused")


def test_it_never_goes_back_past_a_deal():
    party, _ = Party.playing("thirteen", rules={"rounds": 2})
    while party.match.view(None).deals == 1:
        mover = party.mover
        mover.move()
    mover.undo()
    assert mover.notice == "New cards have been dealt since your last move, so it stands."


@pytest.mark.parametrize("why", ("cannot be asked", "is away", "cannot be taken back at this table"))
def test_undo_says_why_nobody_is_asked(why):
    party = Party("thirteen")
    south = party.join("South", **({"features": ()} if why == "cannot be asked" else {}))
    party.host.send(Start())
    party.play_to_turn_of(party.host)
    party.host.move()
    if why == "is away":
        south.drop()
    party.host.send(Adjust(take_backs="at this table" not in why))
    party.host.undo()
    assert why in party.host.notice and party.room.undo is None


def test_lines_that_were_typed_beside_the_moves_stay():
    party, *_ = after_a_move_of_souths()
    text = record_text(party.match).replace("\n", "\r\n") + '{"note": "oops"}\r\n'
    match = read_record(shorter := taken_back(text, 1), "typed").match
    assert '"oops"' in shorter and isinstance(party.match.plays[-1], Moved) and match.plays == party.match.plays[:-1]
