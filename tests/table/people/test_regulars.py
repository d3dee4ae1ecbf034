"""People of earlier evenings come back."""

from jackhunt_tui.table.journal import reopening
from jackhunt_tui.table.people.all_time import Register
from jackhunt_tui.table.people.person import person_id
from jackhunt_tui.table.people.place import Removed
from jackhunt_tui.table.people.standings import Past
from jackhunt_tui.table.protocol.messages import Leave, Notice, Remove, Rotate, Standing, Start
from tests.support.party import Party

SOUTH = person_id("laptop", "South")


def party_with_a_past(seats=2, **others):
    register = Register()
    for time, (id, name) in enumerate({SOUTH: "South", **others}.items(), 1):
        register.meet({id: name})
        register.count({id: Standing(name, played=5, won=3)})
        register.note_time(id, time)
    return Party(seats=seats, past=Past(register.regulars()))


def all_time_after_a_game(party):
    party.host.send(Start())
    party.play_out()
    return {row.name: (row.played, row.evenings, row.tonight) for row in party.host.client.standings.all_time}


def asked_about(party, name):
    return [each.listed_as for each in party.evening.regulars_called(name)]


def test_a_laptop_is_known_by_its_folder_and_sees_all_time_before_any_game():
    party = party_with_a_past()
    south = party.come("south", folder="laptop")
    assert [(row.name, row.won, row.tonight) for row in south.client.standings.all_time] == [("South", 3, "south")]
    assert all_time_after_a_game(party) == {"South": (6, 2, "south"), "North": (1, 1, "North")}


def test_an_unknown_client_keeps_its_name_tonight_and_is_numbered_in_all_time():
    party = party_with_a_past()
    party.join("South")
    assert all_time_after_a_game(party) == {"South": (5, 1, ""), "South 2": (1, 1, "South"), "North": (1, 1, "North")}


def test_a_phone_is_believed_and_the_regulars_laptop_can_take_its_place():
    party = party_with_a_past()
    party.come("South", regular=SOUTH).drop()
    assert party.come("South", folder="laptop").client.seats == [1]
    assert all_time_after_a_game(party)["South"] == (6, 2, "South")


def test_a_phone_that_left_with_no_score_is_the_same_regular_on_a_new_token():
    party = party_with_a_past()
    party.come("South", regular=SOUTH).send(Leave())
    party.come("South", regular=SOUTH)
    assert all_time_after_a_game(party)["South"] == (6, 2, "South")


def test_nobody_is_asked_about_a_regular_who_is_here_or_was_removed_nor_can_claim_to_be_them():
    party = party_with_a_past(seats=3, phone="South")
    assert (asked_about(party, "SOUTH"), asked_about(party, "South 2")) == (["South 2", "South"], ["South 2"])
    party.come("South", folder="laptop")
    assert asked_about(party, "South") == ["South 2"]
    party.host.send(Remove("South"))
    assert asked_about(party, "South") == ["South 2"]
    party.come("South", regular=SOUTH)
    assert all_time_after_a_game(party)["South"] == (5, 1, "")


def test_nobody_is_asked_while_an_unknown_device_uses_the_name():
    party = party_with_a_past(seats=3)
    party.join("South")
    assert asked_about(party, "South") == []


def test_being_known_opens_no_door():
    party = party_with_a_past()
    for known in ({"folder": "laptop"}, {"regular": SOUTH}):
        assert party.come("South", invited=False, **known).goodbye.cause == "code"
    party.come("South", regular=SOUTH).drop()
    assert party.come("South", invited=False, folder="laptop").goodbye.cause == "code"


def test_a_first_evening_has_no_rows_of_all_time():
    party = Party()
    party.come("South")
    assert all_time_after_a_game(party) == {}


def test_a_struck_game_does_not_count_tonight_either():
    party = Party(seats=2, past=Past(left_out=(1,), struck=(1,)))
    party.come("South")
    for _ in range(2):
        party.host.send(Start())
        party.play_out()
    standings = party.host.client.standings
    assert [game.number for game in standings.games] == [2] and {row.played for row in standings.players} == {1}


def test_whoever_comes_back_under_another_name_is_told_how_to_get_their_seat():
    party = Party("thirteen", seats=2)
    first = party.come("Bảo", folder="laptop")
    party.host.send(Start())
    party.carry_out(party.evening.dropped(first.link, party.now))
    said = [event.text for event in party.come("Bao", folder="laptop").events if isinstance(event, Notice)]
    assert "Bảo sat here from this computer. For that seat, join again as Bảo." in said


def test_with_the_keys_lost_a_laptop_known_as_a_namesake_does_not_claim_the_others_seat():
    party = Party("thirteen", seats=2)
    party.come("Mai")
    party.host.send(Start())
    party.play_out()
    party.come("Mai", folder="laptop", rename=True)
    party.host.send(Rotate("host"))
    party.host.send(Start())
    party.resume(reopening.without_tokens)
    party.rejoin_host()
    assert party.come("Mai", folder="laptop", rename=True).client.names == ("Mai 2",) and not party.room.claiming


def test_a_folder_that_had_two_people_is_known_as_the_one_who_was_not_removed():
    party = Party(seats=4)
    party.come("Mai", folder="laptop")
    second = party.come("Mai", folder="laptop", rename=True)
    party.host.send(Remove("Mai"))
    second.send(Leave())
    party.come("Mai", folder="laptop", rename=True)
    assert [isinstance(each.place, Removed) for each in party.evening.saved().people] == [False, True, False]
