"""A table that everyone has dropped from, or that has just been resumed, waits."""

import pytest

from jackhunt_tui.table.people.absence import GRACE_SECONDS
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import Cover, Leave
from tests.support.matches import each_game
from tests.support.party import HOST_TOKEN, Party

A_DAY = 86_400


def headless(game_id="jack-hunt", **setup):
    party = Party(game_id, seats=3, bots=1, headless=True, pace="normal", **setup)
    return party, party.join("North"), party.join("South")


@each_game
@pytest.mark.parametrize("timer", [0, 5])
def test_nothing_moves_while_everyone_has_dropped(game_id, timer):
    party, north, south = headless(game_id, timer=timer)
    north.drop()
    south.drop()
    turn = party.match.turn
    party.wait(A_DAY)
    assert (party.match.turn, party.room.waiting) == (turn, ("North", "South"))

    party.join("North", north.token)
    assert (party.room.waiting, party.seat("South").grace) == ((), GRACE_SECONDS)


def test_whoever_returns_gets_the_position_once_with_the_whole_time():
    party, south = Party.playing(timer=20)
    party.play_to_turn_of(south)
    party.wait(15)
    party.host.drop()
    south.drop()
    party.wait(A_DAY)
    assert [shown.clock for shown in party.join("South", south.token).heard(Shown)] == [20]


def test_one_who_dropped_is_waited_for_although_the_other_left_on_purpose():
    party, north, south = headless()
    north.drop()
    south.send(Leave())
    party.wait(A_DAY)
    assert (party.match.winner, party.room.waiting) == (None, ("North",))


@each_game
def test_a_table_whose_people_all_left_on_purpose_plays_to_its_end(game_id):
    party, north, south = headless(game_id)
    north.send(Leave())
    south.send(Leave())
    party.wait(A_DAY)
    assert party.room.phase == "over"


@each_game
def test_bots_alone_play_to_the_end(game_id):
    assert Party(game_id, bots=2, headless=True).room.phase == "over"


@pytest.mark.parametrize("word", ["return", "cover"])
def test_a_resumed_table_waits_for_its_guests_or_for_the_hosts_word(word):
    party, south = Party.playing(timer=5)
    party.play_to_turn_of(south)
    turn = party.match.turn
    party.resume()
    host = party.join("North", HOST_TOKEN, owner=True)
    party.wait(A_DAY)
    assert (party.match.turn, host.client.shown.clock, host.client.room.waiting) == (turn, None, ("South",))

    if word == "return":
        assert party.join("South", south.token).client.shown.clock == host.client.shown.clock == 5
        party.wait(5)
    else:
        host.send(Cover("South"))
    assert party.match.entries[turn].by == "normal" and host.client.room.waiting == ()


def test_with_no_host_to_ask_a_guest_has_the_grace_time_from_when_another_is_back():
    party, north, _ = headless(timer=5)
    party.resume()
    party.wait(A_DAY)
    party.join("North", north.token)
    party.wait(GRACE_SECONDS - 1)
    assert not any(getattr(entry, "by", None) for entry in party.match.entries)
    party.wait(A_DAY)
    assert party.room.phase == "over"
