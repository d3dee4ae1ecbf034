"""Standing up, the queue, and who plays next."""

import pytest

from jackhunt_tui.table.effects import Send, Store
from jackhunt_tui.table.people.absence import GRACE_SECONDS, KEPT_SECONDS
from jackhunt_tui.table.people.transitions import ASKING_SECONDS
from jackhunt_tui.table.protocol.client import Recorded
from jackhunt_tui.table.protocol.messages import (
    Answer,
    Arrange,
    Ask,
    Configure,
    GiveSeat,
    Leave,
    ReadyToPlay,
    Remove,
    Reopen,
    Room,
    Rotate,
    Shuffle,
    Stand,
    Start,
    Wait,
)
from tests.support.matches import SHORT_RULES, each_game
from tests.support.party import HOST_TOKEN, Party

GUESTS = ("South", "West", "East", "Lan", "Mai")


def company(guests, game_id="jack-hunt", start=True, **setup):
    party = Party(game_id, **setup)
    people = [party.come(name) for name in GUESTS[:guests]]
    if start:
        party.host.send(Start())
    return party, *people


@each_game
def test_a_player_stands_in_mid_game_sees_no_hand_and_gets_their_own_seat_back(game_id):
    party, south, west = company(2, game_id, pace="slow")
    party.play_to_turn_of(south)
    turn = party.match.turn
    south.send(Stand())
    assert (south.client.seats, south.client.shown.view.seat, south.client.may_move) == ([], None, False)
    assert party.seat("South").presence == "covered"
    party.wait(10)
    assert (party.match.entries[turn].seat, party.match.entries[turn].by) == (1, "normal")
    south.send(Ask())
    assert (south.client.seats, south.client.shown.view) == ([1], party.match.view(1))
    assert party.room.queue == ("West",) and not west.client.seats


def test_when_everyone_stands_the_bots_finish_and_each_player_gets_the_record():
    party, south = company(1)
    south.send(Stand())
    party.host.send(Wait("South"))
    assert party.host.notice == '"South" is not away.'
    party.host.send(Stand())
    assert party.room.phase == "over"
    assert [len(person.heard(Recorded)) for person in (party.host, south)] == [1, 1]
    party.host.send(Start())
    assert all(seat.bot for seat in party.room.seats) and party.room.watchers == ("North", "South")
    assert party.host.client.standings.games[-1].number == 2


def test_standing_up_does_not_stop_a_game_in_which_a_bot_covers_for_the_only_other_player():
    party, south = company(1)
    south.drop()
    party.wait(GRACE_SECONDS)
    party.host.send(Stand())
    assert party.room.phase == "over"


def test_one_who_stood_is_still_watching_after_a_drop_and_after_a_resume():
    party, south = company(1, pace="slow")
    south.send(Stand())
    south.drop()
    assert party.come("South", south.token, invited=False).client.has_stood
    party.resume()
    party.come("North", HOST_TOKEN, owner=True)
    assert party.room.waiting == ()
    assert party.come("South", south.token, invited=False).client.shown.view.seat is None


def test_in_the_lobby_a_seat_goes_to_the_queue_and_whoever_stood_is_not_seated_again_by_a_drop():
    party, south, west, east = company(3, start=False)
    assert (party.room.queue, east.notice) == (("West", "East"), "You are number 2 in the queue for a seat.")
    south.send(Stand())
    east.send(Stand())
    assert (party.names, party.room.queue) == (["North", "West"], ())
    west.send(Leave())
    south.drop()
    south = party.come("South", south.token, invited=False)
    assert party.names == ["North"]
    south.send(Ask())
    assert party.names == ["North", "South"]


def test_a_place_in_the_queue_outlasts_a_drop_and_a_resume_and_needs_no_code():
    party, south, west, east = company(3, start=False)
    west.drop()
    party.resume()
    assert party.come("West", rename=True).client.names == ("West 2",)
    party.come("East", east.token, invited=False)
    party.come("Any name", west.token, invited=False)
    assert party.room.queue == ("West", "East", "West 2")
    party.come("North", HOST_TOKEN, owner=True)
    party.wait(10 * GRACE_SECONDS)
    assert party.come("South", south.token, invited=False).client.seats == [1]


def test_someone_who_is_away_is_passed_over_and_in_the_end_forgotten():
    party, south, west, _ = company(3, start=False)
    west.drop()
    south.send(Leave())
    assert (party.names, party.room.queue) == (["North", "East"], ("West",))
    party.wait(KEPT_SECONDS)
    assert party.room.queue == ()


@pytest.mark.parametrize("is_away", [False, True])
def test_someone_who_is_removed_from_the_queue_needs_the_code_again(is_away):
    party, _, west = company(2)
    if is_away:
        west.drop()
    party.host.send(Remove("West"))
    assert (party.room.queue, party.come("West", west.token, invited=False).goodbye.cause) == ((), "code")


def test_a_late_guest_whom_the_host_does_not_answer_keeps_their_place():
    party, _ = company(1, seats=3, bots=1)
    west = party.come("West")
    assert party.room.asking == party.room.queue == ("West",)
    party.wait(ASKING_SECONDS)
    assert west.notice == "The host did not answer. You are first in the queue for a seat."
    party.host.send(Answer("West", True))
    assert (west.client.seats, party.room.queue) == ([1], ())


@pytest.mark.parametrize("is_released", [False, True])
def test_the_seat_of_a_guest_who_left_goes_to_someone_who_asks(is_released):
    party, south = company(1, "thirteen", pace="slow")
    south.send(Leave())
    west = party.join("West", watch=True, features=()) if is_released else party.come("West", watch=True)
    west.send(Ask())
    party.host.send(Answer("West", True))
    assert (party.match.names, west.client.shown.view) == (["North", "West"], party.match.view(1))
    assert party.come("South", south.token).client.shown.view.seat is None


@pytest.mark.parametrize("how", ["stands", "is removed"])
def test_nobody_is_shown_a_second_hand_of_one_deal_even_after_a_resume(how):
    party, south, _ = company(2, "thirteen", seats=3, bots=1, pace="slow", rules={"rounds": 3})
    party.host.send(GiveSeat("West", "South"))
    assert party.host.notice == "South is still playing in that seat."
    south.send(Stand()) if how == "stands" else party.host.send(Remove("South"))
    party.host.send(GiveSeat("West", party.names[2]))
    party.resume()
    host = party.come("North", HOST_TOKEN, owner=True)
    south = party.come("South", south.token)
    south.send(Ask())
    for order in (Answer("South", True), GiveSeat("South", "Otter")):
        host.send(order)
    assert (south.client.seats, party.room.asking) == ([], ())
    assert host.notice == "South has seen another hand of this deal, and must wait for the next."


def test_a_device_whose_seat_was_given_back_is_shown_no_second_hand():
    party, south, _ = company(2, "thirteen", seats=3, bots=1, pace="slow", rules={"rounds": 3})
    south.drop()
    party.come("South", is_namesake=True)
    party.host.send(Answer("South", True))
    earlier = party.come("Earlier", south.token)
    earlier.send(Ask())
    party.host.send(GiveSeat("Earlier", "Otter"))
    assert earlier.client.seats == []
    assert party.host.notice == "Earlier has seen another hand of this deal, and must wait for the next."


def test_six_people_take_turns_at_four_seats():
    party, *_ = company(5, "thirteen", seats=4)
    for _ in range(3):
        party.play_out()
        coming, going = party.room.coming, party.room.going
        assert coming == party.room.queue and len(going) == 2
        party.host.send(Start())
        assert party.room.queue == going and set(coming) < set(party.names)
    assert [player.played for player in party.host.client.standings.players] == [2] * 6


def test_a_change_of_seats_reaches_every_client_by_way_of_the_lobby():
    party, south, _ = company(2)
    party.play_out()
    party.host.send(Start())
    assert [room.phase for room in south.heard(Room)[-3:]] == ["over", "lobby", "playing"]


@each_game
def test_the_last_placed_gives_way(game_id):
    party, *_ = company(4, game_id, seats=3, rotation="last")
    party.play_out()
    result = party.host.client.standings.games[0]
    assert result.scores[-1] == min(party.match.view(None).scores)
    party.host.send(Reopen())
    assert party.room.queue == ("Lan", result.names[-1])


def test_a_bot_gives_way_before_a_person_unless_the_host_picks_by_hand():
    party, *_ = company(2, seats=3, bots=1)
    party.play_out()
    assert (party.room.coming, party.room.going) == (("West",), ("Otter",))
    for order in (Rotate("host"), Reopen()):
        party.host.send(order)
    assert party.names == ["North", "Otter", "South"]
    party.host.send(GiveSeat("West", "North"))
    assert (party.names, party.room.queue) == (["West", "Otter", "South"], ("North",))


def test_a_game_with_fewer_seats_sends_bots_away_and_people_to_the_head_of_the_queue():
    party, *_ = company(5, start=False, seats=6, bots=1)
    party.host.send(Configure("thirteen", SHORT_RULES["thirteen"], False, 0))
    assert (party.names, party.room.queue) == (["North", "South", "West", "East"], ("Lan", "Mai"))
    party.host.send(Configure("jack-hunt", {}, False, 0))
    assert (party.names, party.room.queue) == (["North", *GUESTS], ())


def test_the_host_reorders_and_shuffles_the_seats_in_the_lobby_only():
    party, south, *_ = company(5, start=False, seats=6)
    party.host.send(Arrange(("mai", "South", "Mai")))
    before = party.names
    assert (before, south.client.seats) == (["Mai", "South", "North", "West", "East", "Lan"], [1])
    party.host.send(Shuffle())
    shuffled = party.names
    assert shuffled != before and sorted(shuffled) == sorted(before)
    for order in (Start(), Shuffle(), Arrange(tuple(before))):
        party.host.send(order)
    assert party.names == shuffled == party.match.names


def test_the_host_sees_who_is_ready_and_who_would_play_again():
    party, south = company(1, start=False)
    south.send(ReadyToPlay())
    assert (party.host.client.room.ready, party.host.notice) == (("South",), "South is ready.")
    party.host.send(Configure("thirteen", SHORT_RULES["thirteen"], False, 0))
    assert party.room.ready == ()
    south.send(ReadyToPlay())
    party.host.send(Start())
    party.play_out()
    assert party.room.ready == ()
    south.send(ReadyToPlay())
    assert (party.room.ready, party.host.notice) == (("South",), "South is ready to play again.")


def test_each_change_in_the_lobby_is_stored_before_anyone_hears_of_it():
    party, south, west = company(2, start=False)
    for person, message in ((party.host, Rotate("last")), (south, Stand()), (south, Ask()), (west, Leave())):
        party.effects.clear()
        person.send(message)
        assert isinstance(party.effects[0], Store) and isinstance(party.effects[-1], Send)
        assert party.disk.evening == party.evening.saved()
