"""After a game, the host takes the table back to its lobby."""

import pytest

from jackhunt_tui.table.people.absence import GRACE_SECONDS
from jackhunt_tui.table.protocol.client import Recorded
from jackhunt_tui.table.protocol.messages import Configure, Cover, Leave, Reopen, Start
from tests.support.matches import SHORT_RULES
from tests.support.party import Party

THIRTEEN = Configure("thirteen", SHORT_RULES["thirteen"], False, 0)


def test_only_a_finished_game_can_be_left_for_the_lobby():
    party, _ = Party.playing()
    party.host.send(Reopen())
    assert (party.room.phase, party.host.notice) == ("playing", "The table can go back to its lobby only after a game.")


def test_the_evening_goes_on_with_another_game_and_another_player():
    party = Party(seats=3)
    south = party.join("South")
    party.host.send(Start())
    party.play_out()
    wins = [seat.wins for seat in party.room.seats]
    party.host.send(Reopen())
    assert (south.client.room.phase, south.client.shown, south.client.record) == ("lobby", None, None)
    west = party.join("West")
    party.host.send(THIRTEEN)
    party.host.send(Start())
    assert [seat.wins for seat in party.room.seats] == [*wins, 0] and sum(wins) == 1
    party.play_out()
    assert [event.match.game.id for event in south.heard(Recorded)] == ["jack-hunt", "thirteen"]
    assert (len(west.heard(Recorded)), west.client.shown.match) == (1, 2)


def test_those_who_left_lose_their_seats_and_one_who_asked_gets_one():
    party, south = Party.playing(bots=1)
    south.send(Leave())
    party.play_out()
    party.join("West")
    party.join("East", watch=True)
    party.host.send(Reopen())
    assert (party.names, party.room.watchers, party.room.asking) == (["North", "Otter", "West"], ("East",), ())


def test_a_seat_waits_in_the_lobby_for_the_rest_of_its_grace():
    party, south = Party.playing()
    party.play_out()
    south.drop()
    party.host.send(Reopen())
    assert party.seat("South").presence == "away"
    party.wait(GRACE_SECONDS)
    assert party.names == ["North"]


@pytest.mark.parametrize("how", ["leaves at the result", "leaves the lobby", "stays away"])
def test_a_player_who_lost_their_seat_gets_their_wins_back_with_a_new_one(how):
    party, south = Party.playing()
    party.play_out()
    while not party.seat("South").wins:
        party.host.send(Start())
        party.play_out()
    if how == "leaves at the result":
        south.send(Leave())
    party.host.send(Reopen())
    south.send(Leave()) if how == "leaves the lobby" else south.drop()
    party.wait(GRACE_SECONDS)
    assert party.names == ["North"]
    party.join("south", south.token)
    assert party.seat("South").wins == 1


def test_a_newcomer_is_told_when_a_free_seat_will_open():
    party = Party(seats=3)
    party.join("South")
    party.host.send(Start())
    assert party.join("West").goodbye.reason.startswith("The game is under way, and seats open when the host goes back")
    party.play_out()
    assert party.join("West").goodbye.reason.startswith("The game has just ended, and seats open")


def test_a_player_who_missed_the_end_and_the_lobby_still_gets_the_record():
    party, south = Party.playing(bots=1)
    south.drop()
    party.host.send(Cover("South"))
    party.play_out()
    missed = party.match
    for order in (Reopen(), THIRTEEN, Start()):
        party.host.send(order)
    back = party.join("South", south.token, watch=True)
    assert [event.match.entries for event in back.heard(Recorded)] == [missed.entries]
    assert back.client.game.id == "thirteen" and back.client.record is None


def test_so_does_one_who_lost_the_seat_as_the_lobby_opened_and_then_the_host_crashed():
    party, south = Party.playing(bots=1)
    south.drop()
    party.host.send(Cover("South"))
    party.play_out()
    missed = party.match
    party.host.send(Reopen())
    party.resume()
    assert party.room.phase == "lobby"
    assert [event.match.entries for event in party.join("South", south.token).heard(Recorded)] == [missed.entries]
