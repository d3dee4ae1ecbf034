"""A person is more than a name: for their score, their cards, their records and the chat."""

import pytest

from jackhunt_tui.table.journal import reopening
from jackhunt_tui.table.protocol.client import Recorded, Shown
from jackhunt_tui.table.protocol.messages import (
    Answer,
    Ask,
    Configure,
    Cover,
    GiveSeat,
    Leave,
    Remove,
    Reopen,
    Rotate,
    Said,
    Say,
    Stand,
    Start,
)
from tests.support.party import Party

LONG = {"rules": {"rounds": 3}, "pace": "slow"}


def played(party):
    return {row.name: row.played for row in party.host.client.standings.players}


def hands_seen(*people):
    return {shown.view.seat for person in people for shown in person.heard(Shown)} - {None}


def at_thirteen(bots=1, **options):
    party = Party("thirteen", seats=2 + bots, bots=bots, **options)
    south = party.come("South", folder="laptop")
    party.host.send(Start())
    return party, south


@pytest.mark.parametrize("rename", [True, False])
def test_a_newcomer_with_the_name_of_someone_who_left_starts_from_nothing(rename):
    party, south = Party.playing()
    party.play_out()
    south.send(Leave())
    party.host.send(Reopen())
    assert party.join("South", rename=rename).client.names == ("South 2",)
    party.host.send(Start())
    party.play_out()
    assert played(party) == {"North": 2, "South": 1, "South 2": 1}


def test_two_names_in_one_data_folder_are_two_people_and_one_name_is_one():
    party = Party(seats=2)
    for name in ("South", "West", "south"):
        guest = party.join(name, folder="laptop")
        party.host.send(Start())
        party.play_out()
        guest.send(Leave())
        party.host.send(Reopen())
    assert played(party) == {"North": 3, "South": 2, "West": 1}


def test_whoever_quits_at_the_result_is_not_dealt_in_and_comes_back_under_their_own_name():
    party, south = at_thirteen(bots=0)
    party.play_out()
    south.send(Leave())
    party.host.send(Start())
    assert party.names == ["North", "Otter"]
    back = party.come("South", folder="laptop")
    party.play_out()
    assert (back.client.names, played(party)) == (("South",), {"North": 2, "South": 1, "Otter": 1})


def test_a_game_that_a_bot_played_for_someone_does_not_count_for_them():
    party, south = Party.playing()
    south.drop()
    party.host.send(Cover("South"))
    party.play_out()
    assert played(party) == {"North": 1}
    assert sorted(party.host.client.standings.games[0].names) == ["North", "South"]


def test_a_second_program_in_one_data_folder_gets_no_second_hand_of_the_deal():
    party, _ = at_thirteen(**LONG)
    second = party.come("Other", folder="laptop")
    party.host.send(Answer("Other", True))
    assert hands_seen(second) == set() and "has seen another hand" in party.host.notice
    party.come("West", folder="another")
    party.host.send(Answer("West", True))
    assert "West" in party.names


def test_two_people_who_were_dealt_in_on_one_computer_each_get_their_seat_back():
    party = Party("thirteen", seats=3, **LONG)
    guests = [party.come(name, folder="laptop") for name in ("South", "West")]
    party.host.send(Start())
    for guest in guests:
        guest.drop()
    assert [party.come("", guest.token, folder="laptop").client.seats for guest in guests] == [[1], [2]]


@pytest.mark.parametrize(("name", "folder"), [("Other", "laptop"), ("South", "")])
def test_whoever_quits_and_comes_to_watch_is_admitted_to_no_other_hand(name, folder):
    party, south = at_thirteen(**LONG)
    south.send(Leave())
    watcher = party.come(name, folder=folder, watch=True, rename=True)
    watcher.send(Ask())
    party.host.send(GiveSeat(watcher.client.names[0], "Otter"))
    party.host.send(Answer(watcher.client.names[0], True))
    assert len(hands_seen(south, watcher)) == 1


def test_a_removed_phone_gets_no_absent_players_hand():
    party = Party("thirteen", seats=3, **LONG)
    south, west = party.come("South"), party.come("West")
    party.host.send(Start())
    west.drop()
    party.host.send(Remove("South"))
    again = party.come("West", south.token, is_namesake=True)
    party.host.send(Answer("West", True))
    assert hands_seen(again) == set() and "has seen another hand" in party.host.notice


def test_a_claim_that_is_declined_leaves_the_seat_and_is_not_asked_again():
    party, south = at_thirteen(**LONG)
    south.drop()
    claimant = party.come("South", is_namesake=True)
    assert (party.room.claiming, claimant.client.seats) == (("South",), [])
    party.host.send(Answer("South", False))
    assert (party.room.claiming, claimant.client.names, party.room.queue) == ((), ("South 2",), ("South 2",))
    assert hands_seen(claimant) == set() and party.come("", south.token).client.seats == [2]


def test_with_the_tokens_lost_a_seat_goes_only_by_the_hosts_word():
    party, south = at_thirteen(**LONG)
    party.host.send(Stand())
    party.resume(reopening.without_tokens)
    party.rejoin_host()
    party.host.send(Stand())
    back, stranger = party.come("South", south.token, folder="laptop"), party.come("West")
    assert hands_seen(back, stranger) == set() and hands_seen(party.host) <= {0}
    party.host.send(Answer("South", True))
    assert (hands_seen(back), back.client.seats) == ({2}, [2])


def test_with_the_tokens_lost_and_no_host_bots_finish_the_deal_and_guests_sit_by_name_at_the_next():
    party = Party("thirteen", seats=2, headless=True, rules={"rounds": 3})
    party.join("South"), party.join("West")
    party.resume(reopening.without_tokens, headless=True)
    west, south = party.join("West"), party.join("South")
    for guest, seat in ((south, 0), (west, 1)):
        assert {(shown.view.deals, shown.view.seat) for shown in guest.heard(Shown) if shown.view.hand} == {(2, seat)}


@pytest.mark.parametrize(("rotation", "stays"), [("turns", ["East", "Upper"]), ("last", ["East", "Upper"])])
def test_a_game_with_fewer_seats_benches_those_who_have_played_most(rotation, stays):
    party = Party(seats=6)
    for name in ("South", "West", "Lower"):
        party.come(name)
    party.host.send(Rotate(rotation))
    party.host.send(Start())
    party.play_out()
    last_two = party.host.client.standings.games[0].names[-2:]
    party.host.send(Reopen())
    for name in stays:
        party.come(name)
    party.host.send(Configure("thirteen", {}, False, 0))
    assert (party.names[-2:], sorted(party.room.queue)) == (stays, sorted(last_two))


def test_whoever_was_away_gets_the_record_of_each_game_even_after_a_resume():
    party, south = Party.playing()
    south.drop()
    party.host.send(Cover("South"))
    party.play_out()
    missed = party.match
    party.host.send(Start())
    party.resume()
    assert [each.match.entries for each in party.join("South", south.token).heard(Recorded)] == [missed.entries]


def test_the_chat_reaches_whoever_was_away_once_and_outlasts_a_resume():
    party, south = Party.playing()
    party.host.send(Say("one"))
    south.drop()
    party.host.send(Say("two"))
    back = party.join("South", south.token)
    assert [said.text for said in back.heard(Said)] == ["two"]
    assert party.join("West", watch=True).heard(Said) == []
    party.resume()
    assert [said.text for said in party.join("South", south.token).heard(Said)] == ["one", "two"]
    assert [said.text for said in party.join("South", south.token, heard=1).heard(Said)] == ["two"]


def test_a_rematch_that_the_disk_refuses_loses_nothing_in_a_crash():
    party, _ = Party.playing()
    party.play_out()
    standings, party.disk.room = party.host.client.standings, 0
    party.host.send(Start())
    party.disk.room = None
    party.resume()
    party.rejoin_host()
    assert (party.host.client.standings, party.room.phase) == (standings, "over")


def test_a_result_is_told_only_once_the_disk_has_it():
    party, south = Party.playing()
    shown = []
    while party.match.winner is None:
        party.disk.room, mover = 0, party.mover
        mover.send(mover.intent())
        shown.append(
            (south.client.room.phase, south.client.standings.games, south.client.record, south.client.may_move)
        )
        party.disk.room = None
        party.wait(1)
    assert set(shown) == {("playing", (), None, False)} and south.client.record and south.client.standings.games


def test_names_that_differ_only_in_the_parts_of_an_emoji_are_one_name():
    party = Party(seats=3)
    assert party.join("Mai ❤️").client.names == ("Mai ❤️",)
    assert party.join("Mai ❤").goodbye.cause == "name"


def test_a_device_that_saw_a_hand_under_one_name_gets_no_other_under_an_earlier_name():
    party = Party("thirteen", seats=3)
    party.come("South", folder="shared"), (west := party.come("West", folder="shared"))
    party.host.send(Start())
    for name in ("South", "West"):
        party.host.send(Remove(name))
    again = party.come("South", west.token, folder="shared")
    party.host.send(Answer("South", True))
    assert again.client.shown.view.seat is None and "has seen another hand" in party.host.notice
