"""Moves from a seat whose turn it is not, the moment for them, and deals that end at once."""

import pytest

from jackhunt_tui.game_interface.registry import game_named
from jackhunt_tui.table.play.dealer import Dealer
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.client import Client, Shown
from jackhunt_tui.table.protocol.messages import (
    CAN_HOST,
    FEATURES,
    AddBot,
    Configure,
    HandOver,
    Hold,
    Notice,
    OutOfTurn,
    Ready,
    Rejected,
    Start,
    TakeOver,
)
from jackhunt_tui.table.records.match import Moved
from tests.support.matches import played
from tests.support.party import Party

LOW, HIGH = "4C 4D 5C 5D 6C 6D 7C 7D", "8C 8D 9C 9D 10C 10D JC JD"
HANDS = (
    "3S 4S 5S 6S 7S 8S 9S 10S JS QS KS 2S 2H",
    "3C 3D 3H 4H 5H 6H 7H 8H 9H QC KC AS 2C",
    f"{LOW} 10H JH QD KD AC",
    f"{HIGH} QH KH AD AH 2D",
)
DRAGON = ("3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS 2H", HANDS[2])
NORMAL = PACES["normal"]


class Stacked(Dealer):
    def __init__(self, *deals):
        super().__init__(1)
        self._deals = deals

    def deal(self, match, match_number):
        return match.game.read_deal(match.state, {"hands": list(self._deals[match.view(None).deals])})


def play(person, move):
    person.send(person.client.intend(move))


def chop(person, view=None, move=""):
    person.send(person.client.intend_out_of_turn(view or person.client.shown.view, move))


def two_played(round_trips=(), **setup):
    """North leads 2♥ to a table where the last two seats each hold four pairs in a row."""
    party = Party("tien-len", seats=4, pace="normal", dealer=Stacked(HANDS), **setup)
    people = [party.host, *(party.join(name) for name in ("West", "South", "East"))]
    for who, seconds in dict(round_trips).items():
        far = party.join("Upper", watch=True) if who == "watcher" else people[who]
        party.carry_out(party.evening.measured(far.link, seconds, party.now))
    party.host.send(Start())
    play(party.host, "3S")
    for person in people[1:]:
        play(person, "pass")
    play(party.host, "2H")
    return party, *people


def test_of_two_chops_that_cross_the_first_stands_and_the_other_is_told_and_offered_again():
    party, _, _, south, east = two_played()
    seen = east.client.shown.view
    chop(south)
    chop(east, seen)
    assert party.match.entries[-1] == Moved(2, LOW)
    assert east.notice == "South got there first, so your move was not played." and east.client.may_move
    chop(south, seen)
    assert not any("first" in notice.text for notice in south.heard(Notice))


def test_an_ordinary_move_in_the_moment_is_kept_and_ready_does_not_shorten_it():
    party, *people = two_played()
    turn = party.match.turn
    play(people[1], "3C")
    assert people[1].heard(Rejected)
    play(people[1], "pass")
    for person in people:
        person.send(Ready(1, turn))
    party.wait(NORMAL.moment - 0.01)
    assert party.match.turn == turn
    party.wait(0.02)
    assert party.match.entries[-1] == Moved(1, "pass")


def test_a_chop_drops_the_move_that_was_kept_and_its_player_is_told():
    party, _, west, _, east = two_played()
    play(west, "pass")
    chop(east)
    party.wait(60)
    assert party.match.entries[-1] == Moved(3, HIGH) and "East got there first" in west.notice


def test_a_move_that_arrives_just_after_a_chop_is_answered_once_and_only_to_its_player():
    party, north, west, _, east = two_played()
    late = west.client.intend("pass")
    chop(east)
    for person in (north, west, west):
        person.send(late)
    assert party.match.entries[-1] == Moved(3, HIGH)
    told = [[notice.text for notice in person.heard(Notice) if notice.unplayed] for person in (north, west)]
    assert told == [[], ["East got there first, so your move was not played."]]


@pytest.mark.parametrize("seat", [2, 3])
def test_a_pass_that_crosses_a_chop_does_not_spoil_it(seat):
    party, *people = two_played()
    seen = people[seat].client.shown.view
    party.wait(NORMAL.moment)
    play(people[1], "pass")
    chop(people[seat], seen, (LOW, HIGH)[seat - 2])
    assert party.match.entries[-1] == Moved(seat, (LOW, HIGH)[seat - 2])


def test_nobody_chops_for_another_seat_or_with_cards_that_do_not_chop():
    party, _, west, south, _ = two_played()
    turn, intent = party.match.turn, south.client.intend_out_of_turn(south.client.shown.view)
    watcher = party.join("Upper", watch=True)
    for person in (west, watcher):
        person.send(OutOfTurn(1, intent.answers, LOW, seat=2))
    chop(south, move="4C 4D 5C 5D 6C 6D")
    assert party.match.turn == turn and south.notice == "Only four or more pairs in a row may be played out of turn."


def test_the_timer_starts_after_the_moment_whoever_holds_what():
    _, north, *_ = two_played(timer=10)
    assert north.client.shown.clock == pytest.approx(10 + NORMAL.moment)


def test_with_the_rule_off_there_is_no_moment():
    party, _, west, *_ = two_played(rules={"out_of_turn": False})
    play(west, "pass")
    assert party.match.entries[-1] == Moved(1, "pass")


@pytest.mark.parametrize("round_trip", [0, 0.5])
def test_a_bot_chops_at_a_human_pace_from_when_the_farthest_player_could(round_trip):
    party = Party("tien-len", seats=3, pace="normal", dealer=Stacked(HANDS[:3]))
    west = party.join("West")
    party.carry_out(party.evening.measured(west.link, round_trip, party.now))
    party.host.send(AddBot("greedy"))
    party.host.send(Start())
    play(party.host, "3S 4S 5S 6S 7S 8S 9S")
    play(west, "pass")
    party.wait(NORMAL.beat)
    play(party.host, "2H")
    party.wait(2 * round_trip + 0.4 * NORMAL.moment)
    assert party.match.entries[-1] == Moved(0, "2H")
    party.wait(0.55 * NORMAL.moment)
    assert party.match.entries[-1] == Moved(2, LOW)


def test_deals_that_end_at_once_are_each_shown_and_given_time_to_be_read():
    dealer = Stacked(DRAGON, DRAGON, HANDS[:2])
    _, south = Party.playing("tien-len", dealer=dealer, pace="normal", timer=10, rules={"rounds": 3})
    assert [(shown.view.to_move, shown.follows) for shown in south.heard(Shown)] == [(None, True)] * 2 + [(0, True)]
    assert south.client.shown.clock == 10 + 2 * 3 * NORMAL.reveal


def test_a_game_may_be_over_as_it_is_dealt():
    _, south = Party.playing("tien-len", dealer=Stacked(DRAGON))
    assert (south.client.room.phase, south.client.room.seats[0].wins, south.client.record.winner) == ("over", 1, 0)


def test_a_hold_keeps_the_bots_still_until_the_reader_is_ready():
    party = Party("tien-len", bots=1, pace="normal", dealer=Stacked(HANDS[1::-1]))
    party.host.send(Start())
    party.host.send(Hold())
    party.wait(3600)
    assert party.match.turn == 1
    party.host.send(Ready(1, 1))
    assert party.match.turn == 2


def test_a_client_that_does_not_know_the_game_is_told_to_upgrade_also_when_its_lobby_switches():
    assert "Upgrade jackhunt" in Party("tien-len").join("South", features=()).goodbye.reason
    party = Party("thirteen")
    south = party.join("South", features=())
    party.host.send(Configure("tien-len", {}, False, 0))
    assert (south.goodbye.cause, south.client.room.game, party.names) == ("version", "thirteen", ["North"])
    assert party.host.notice == "South left: their jackhunt is too old for this game."


def test_a_move_out_of_turn_that_was_lost_with_the_connection_is_said_to_be():
    client = Client()
    client.room = Party("tien-len").room
    game = game_named("tien-len")
    match = next(
        each for turns in range(2, 40) if game.play_to_answer((each := played("tien-len", turns=turns)).view(None))
    )
    client.shown = Shown(1, match.turn, match.view(None), None, False)
    assert client.intend_out_of_turn(client.shown.view) is None
    assert "was not played" in client.lost_move().text and client.lost_move() is None


def test_a_move_sent_while_the_table_is_moving_gets_a_notice():
    party = Party("tien-len", seats=3)
    south, west = party.join("South", features=(*FEATURES, CAN_HOST)), party.join("West")
    party.host.send(Start())
    party.host.send(HandOver("South"))
    south.send(TakeOver(agreed=True))
    west.send(OutOfTurn(1, 101))
    assert west.notice == "The table stands still, so your move was not played."


@pytest.mark.parametrize(
    ("far", "round_trip", "longer"),
    [*((seat, 0.3, 0.6) for seat in (1, 2, 3)), (2, 0.01, 0), (2, 30, 1), ("watcher", 0.3, 0)],
)
def test_the_moment_allows_for_the_farthest_player_whoever_holds_what(far, round_trip, longer):
    party, *people = two_played(round_trips={far: round_trip})
    turn = party.match.turn
    play(people[1], "pass")
    party.wait(NORMAL.moment + longer - 0.01)
    assert party.match.turn == turn
    party.wait(0.02)
    assert party.match.turn == turn + 1
