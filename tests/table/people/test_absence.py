from jackhunt_tui.table.people.absence import GRACE_SECONDS, LONGER_WAIT_SECONDS
from jackhunt_tui.table.people.transitions import ASKING_SECONDS
from jackhunt_tui.table.protocol.client import Recorded
from jackhunt_tui.table.protocol.messages import Answer, Ask, Cover, Leave, Remove, Start, Wait
from jackhunt_tui.table.records.match import Takeover
from tests.support.matches import each_game
from tests.support.party import Party


def south_away_on_their_turn(game_id="jack-hunt"):
    party, south = Party.playing(game_id)
    party.play_to_turn_of(south)
    south.drop()
    return party, south, party.match.turn


@each_game
def test_a_token_gets_the_seat_and_the_exact_position_back(game_id):
    party, south, _ = south_away_on_their_turn(game_id)
    assert south.client.intend("anything") is None
    assert party.host.client.room.seats[1].presence == "away"
    back = party.join("Any other name", south.token)
    assert (back.client.names, back.client.shown.view) == (("South",), south.client.shown.view)
    assert (back.client.may_move, party.host.notice) == (True, "South is back.")


@each_game
def test_a_name_proves_nothing(game_id):
    party, _, _ = south_away_on_their_turn(game_id)
    assert party.join("South").goodbye.cause == "started"
    assert party.join("South", watch=True, rename=True).client.shown.view.seat is None


@each_game
def test_rejoining_at_every_step_of_a_game_is_harmless(game_id):
    party, south = Party.playing(game_id)
    while party.match.winner is None:
        south.drop()
        south = party.join("South", south.token)
        assert south.client.shown.view == party.match.view(1)
        party.mover.send(party.mover.intent())


def test_a_new_connection_replaces_one_that_is_not_yet_known_to_be_dead():
    party, south = Party.playing()
    back = party.join("South", south.token)
    south.drop()
    assert (south.goodbye.cause, party.seat("South").presence, back.client.seats) == ("replaced", "here", [1])


@each_game
def test_after_the_grace_time_a_bot_keeps_the_seat_warm(game_id):
    party, south, turn = south_away_on_their_turn(game_id)
    party.wait(GRACE_SECONDS - 1)
    assert (party.match.turn, party.seat("South").grace) == (turn, 1)
    party.wait(1)
    assert (party.seat("South").presence, party.match.entries[turn].by) == ("covered", "normal")
    back = party.join("South", south.token)
    party.play_to_turn_of(back)
    assert party.seat("South").presence == "here"


def test_the_host_may_wait_longer():
    party, _, turn = south_away_on_their_turn()
    party.host.send(Wait("South"))
    party.wait(GRACE_SECONDS + LONGER_WAIT_SECONDS - 1)
    assert party.match.turn == turn
    party.wait(1)
    assert party.match.turn > turn


def test_the_host_may_hand_the_seat_over_at_once_but_only_an_empty_one():
    party, _, turn = south_away_on_their_turn()
    party.host.send(Cover("North"))
    assert party.host.notice == '"North" is not away.'
    party.host.send(Cover("South"))
    assert party.match.turn > turn


def test_nobody_waits_for_a_player_who_said_goodbye():
    party, south = Party.playing()
    south.send(Leave())
    party.play_out()
    assert party.seat("South").presence == "covered"


@each_game
def test_a_player_who_missed_the_end_gets_the_record_even_after_a_rematch(game_id):
    party, south, _ = south_away_on_their_turn(game_id)
    party.host.send(Cover("South"))
    party.play_out()
    missed = party.match
    party.host.send(Start())
    assert party.join("South", south.token).heard(Recorded)[0].match.entries == missed.entries


def test_so_does_one_who_comes_back_without_a_seat_while_that_game_is_still_on_show():
    party, south, _ = south_away_on_their_turn()
    party.host.send(Cover("South"))
    party.play_out()
    party.host.send(Remove("South"))
    back = party.join("South", south.token, watch=True)
    assert [each.match.entries for each in back.heard(Recorded)] == [party.match.entries]


def test_so_does_one_who_lost_the_seat_meanwhile_and_was_given_it_again():
    party, south, _ = south_away_on_their_turn()
    party.host.send(Cover("South"))
    party.play_out()
    missed = party.match
    party.host.send(Start())
    party.host.send(Remove("South"))
    back = party.join("South", south.token)
    party.host.send(Answer("South", agreed=True))
    assert back.heard(Recorded)[0].match.entries == missed.entries


@each_game
def test_a_removed_players_seat_goes_to_a_bot_and_their_token_is_worthless(game_id):
    party, south = Party.playing(game_id)
    party.host.send(Remove("South"))
    assert (south.goodbye.cause, party.room.seats[1].bot) == ("removed", "normal")
    back = party.join("South", south.token)
    assert (back.client.seats, back.client.shown.view.seat) == ([], None)


@each_game
def test_a_late_guest_takes_over_a_bot_if_the_host_agrees(game_id):
    party, _ = Party.playing(game_id, bots=1)
    west = party.join("West")
    assert (party.host.client.room.asking, west.client.shown.view.seat) == (("West",), None)
    party.host.send(Answer("West", agreed=True))
    assert (west.client.seats, west.client.shown.view) == ([1], party.match.view(1))
    party.play_out()
    assert Takeover(1, "West") in west.client.record.entries


def test_a_late_guest_who_is_declined_or_ignored_goes_on_watching():
    party, _ = Party.playing(bots=1)
    west = party.join("West", features=())
    party.host.send(Answer("West", agreed=False))
    assert west.notice == "The host has no seat for you. You can go on watching."
    west.send(Ask())
    party.wait(ASKING_SECONDS)
    assert west.notice == "The host did not answer. You can go on watching."
    party.host.send(Answer("West", agreed=True))
    assert (west.client.seats, party.room.watchers, party.room.asking) == ([], ("West",), ())


def test_with_no_host_to_ask_a_late_guest_is_turned_away():
    party = Party(headless=True, bots=1)
    party.join("North")
    assert party.join("South").goodbye.cause == "started"


def test_everyone_hears_that_the_host_has_left():
    party, south = Party.playing()
    party.carry_out(party.evening.close(party.now))
    assert (south.goodbye.reason, south.hung_up) == ("The host left, so the table is closed.", True)
