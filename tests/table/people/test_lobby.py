import pytest

from jackhunt_tui.table.people.absence import GRACE_SECONDS
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import (
    AddBot,
    Answer,
    Arrange,
    Ask,
    Configure,
    Cover,
    GiveSeat,
    Leave,
    Remove,
    Reopen,
    Rotate,
    Shuffle,
    Start,
    Wait,
)
from tests.support.matches import each_game
from tests.support.party import Party


def test_everyone_sees_who_has_come():
    party = Party(seats=3)
    south = party.join("South")
    party.join("West", watch=True)
    assert party.host.client.room == south.client.room == party.room
    assert (party.names, party.room.watchers, south.client.seats) == (["North", "South"], ("West",), [1])


def test_the_host_adds_and_removes_bots():
    party = Party(seats=3)
    for level in ("easy", "hard", "easy"):
        party.host.send(AddBot(level))
    assert [seat.bot for seat in party.room.seats] == [None, "easy", "hard"]
    assert party.host.notice == "The table is full."
    party.host.send(Remove(party.names[1]))
    assert [seat.bot for seat in party.room.seats] == [None, "hard"]


def test_an_unknown_bot_is_refused_with_the_known_ones():
    party = Party()
    party.host.send(AddBot("greedy"))
    assert "Choose easy, normal, hard" in party.host.notice


@pytest.mark.parametrize(
    "order",
    [
        AddBot("easy"),
        Remove("North"),
        Start(),
        Reopen(),
        Configure("thirteen", {}, True, 5),
        Cover("North"),
        Wait("North"),
        Answer("South", True),
        GiveSeat("South", "North"),
        Rotate("last"),
        Arrange(("South",)),
        Shuffle(),
    ],
)
def test_a_guest_gives_no_orders(order):
    party = Party(seats=3)
    south, before = party.join("South"), party.room
    south.send(order)
    assert (party.room, south.notice) == (before, "Only the host can do that.")


def test_a_full_table_turns_a_player_away_and_lets_them_watch():
    party = Party(bots=1)
    south = party.join("South")
    assert (south.goodbye.cause, south.hung_up) == ("full", True)
    assert party.join("South", watch=True).client.connected


@pytest.mark.parametrize("name", ["North", "NORTH", " north ", "Ｎorth", "Nor\u200bth"])
def test_a_name_that_looks_taken_is_refused(name):
    assert Party().join(name).goodbye.cause == "name"


def test_a_taken_name_is_numbered_if_the_guest_allows_it():
    party = Party(seats=3)
    assert [party.join("North", rename=True).client.names for _ in range(2)] == [("North 2",), ("North 3",)]


def test_a_game_needs_two_players():
    party = Party()
    party.host.send(Start())
    assert (party.room.phase, party.host.notice) == ("lobby", "Jack Hunt takes 2 to 6 players, not 1.")


@each_game
def test_the_host_may_start_with_seats_free_and_only_once(game_id):
    party = Party(game_id, seats=4)
    south = party.join("South")
    party.host.send(Start())
    party.host.send(Start())
    assert (south.client.room.phase, south.client.room.capacity, len(south.heard(Shown))) == ("playing", 2, 1)


def test_guests_see_the_terms_that_the_host_sets():
    party = Party(seats=6)
    south = party.join("South")
    party.host.send(AddBot("safe"))
    party.host.send(Configure("thirteen", {"bombs": "Chops", "rounds": 5}, hints=True, timer=30))
    room = south.client.room
    assert (room.game, room.rules, room.capacity) == ("thirteen", {"bombs": "chops"}, 4)
    assert (room.hints, room.timer, room.seeded, room.seats[2].bot) == (True, 30, True, "normal")


def test_terms_that_cannot_be_change_nothing():
    party = Party(seats=6, bots=4)
    before = party.room
    party.host.send(Configure("thirteen", {"bombs": "big"}, hints=True, timer=0))
    assert party.room == before
    assert "classic, chops or southern" in party.host.notice


def test_the_terms_are_fixed_once_the_game_starts():
    party, _ = Party.playing()
    party.host.send(Configure("jack-hunt", {}, hints=True, timer=0))
    assert not party.room.hints


def test_a_guest_who_leaves_frees_the_seat_for_a_spectator():
    party = Party()
    south, west = party.join("South"), party.join("West", watch=True, features=())
    west.send(Ask())
    assert west.notice == "The table is full."
    south.send(Leave())
    west.send(Ask())
    assert (party.names, west.client.seats, party.room.watchers) == (["North", "West"], [1], ())


def test_a_guest_who_drops_keeps_the_seat_for_the_grace_time():
    party = Party()
    party.join("South").drop()
    party.wait(GRACE_SECONDS - 1)
    assert party.names == ["North", "South"]
    party.wait(1)
    assert party.names == ["North"]


def test_the_host_removes_anyone_but_the_host():
    party = Party()
    guests = party.join("South"), party.join("West", watch=True)
    for name in ("south", "West", "North"):
        party.host.send(Remove(name))
    assert [(guest.goodbye.cause, guest.hung_up) for guest in guests] == [("removed", True)] * 2
    assert (party.names, party.host.notice) == (["North"], "The host cannot be removed.")


def test_a_headless_table_starts_when_all_its_seats_are_present():
    party = Party(headless=True)
    north = party.join("North")
    north.drop()
    party.join("South")
    assert party.room.phase == "lobby"
    party.join("North", north.token)
    assert party.room.phase == "playing"


def test_at_a_private_table_only_the_code_or_a_known_token_gets_in():
    party = Party(seats=3)
    south = party.join("South")
    south.drop()
    for watch in (False, True):
        stranger = party.join("West", invited=False, watch=watch)
        assert (stranger.goodbye.cause, stranger.client.room) == ("code", None)
    assert party.join("South", south.token, invited=False).client.seats == [1]


def test_a_custom_bot_keeps_its_seat_through_a_change_of_terms_and_no_order_can_add_one():
    party = Party(seats=3, bots=1, level="my_bots:play_carefully")
    party.host.send(Configure("jack-hunt", {}, hints=True, timer=0))
    party.host.send(AddBot("os:getcwd"))
    assert [seat.bot for seat in party.host.client.room.seats] == [None, "my_bots:play_carefully"]
    assert "no bot called" in party.host.notice
