import pytest

from jackhunt_tui.table.protocol.client import Recorded, Shown
from jackhunt_tui.table.protocol.messages import EVENING, Abandon, Configure, End, Pause, Start
from tests.support.disk import FULL
from tests.support.party import Party

OF_RELEASE_0_2 = (EVENING, "tien-len")


def in_its_second_round(game="thirteen", rounds=0, **south):
    party = Party(game, rules={"rounds": rounds})
    south = party.join("South", **south)
    party.host.send(Start())
    party.play_until(lambda: party.match.view(None).deals > 1)
    return party, south


@pytest.mark.parametrize("game", ("thirteen", "tien-len"))
def test_an_ended_game_counts_on_its_finished_rounds(game):
    party, south = in_its_second_round(game)
    scores, deals = party.match.view(None).scores, party.match.view(None).deals
    party.mover.move()
    south.send(Pause())
    party.host.send(End())
    view = south.client.shown.view
    assert (view.scores, view.deals, view.winner) == (scores, deals - 1, scores.index(max(scores)))
    assert (party.room.phase, party.room.still) == ("over", "")
    assert south.client.record.entries == party.disk.matches()[1].entries and south.client.record.was_ended
    assert [each.won for each in south.client.standings.players] == [1, 0]


def test_a_game_with_no_last_round_goes_on_and_cannot_be_ended_while_the_top_is_tied():
    party, _ = Party.playing("thirteen", rules={"rounds": 0})
    party.host.send(End())
    assert party.host.notice == "No round is finished yet, so the game cannot be ended."
    party.play_until(lambda: (view := party.match.view(None)).deals > 6 and len(set(view.scores)) == 1)
    party.host.send(End())
    assert (party.host.notice, party.room.phase) == ("The top is tied, so the game cannot be ended yet.", "playing")


def test_jack_hunt_can_only_be_abandoned():
    party, south = Party.playing()
    party.host.send(End())
    assert party.host.notice == "Jack Hunt cannot be ended early, only abandoned."
    party.host.send(Abandon())
    assert (south.client.room.phase, south.client.standings.games) == ("lobby", ())
    assert south.heard(Recorded)[0].match.is_abandoned and not party.disk.matches()[1].is_confidential
    party.host.send(Start())
    assert south.client.shown.match == 2


@pytest.mark.parametrize("order", (End(), Abandon()))
def test_a_client_that_knows_no_endings_is_taken_to_the_lobby(order):
    party, old = in_its_second_round(rounds=3, features=OF_RELEASE_0_2)
    positions = len(old.heard(Shown))
    party.host.send(order)
    again = party.join("South", old.token, features=OF_RELEASE_0_2)
    for client in (old, again):
        assert client.client.room.phase == "lobby" and not client.heard(Recorded)
    assert len(old.heard(Shown)) == positions and not again.heard(Shown)
    party.host.send(Start())
    assert again.client.shown.match == 2


def test_a_client_is_told_before_it_sits_that_it_cannot_follow_the_rules():
    party = Party("thirteen")
    seated = party.join("South", features=OF_RELEASE_0_2)
    party.host.send(Configure("thirteen", {"rounds": 0}, False, 0))
    for old in (seated, party.join("West", features=OF_RELEASE_0_2)):
        assert old.goodbye.cause == "version" and "house rules that your jackhunt does not know" in old.goodbye.reason
    assert seated.client.room.rules != {"rounds": 0} and party.names == ["North"]


def test_the_cards_of_an_abandoned_game_wait_for_the_disk():
    party, south = Party.playing("thirteen")
    party.disk.room = 0
    party.host.send(Abandon())
    assert party.disk.store([]) == FULL and not south.heard(Recorded)
    party.disk.room = None
    party.wait(2)
    assert south.heard(Recorded)


@pytest.mark.parametrize(("order", "phase"), ((End(), "over"), (Abandon(), "lobby")))
def test_a_crash_between_the_record_and_the_journal_still_stops_the_game(order, phase):
    party, _ = in_its_second_round()
    party.disk.room = 1
    party.host.send(order)
    party.disk.room = None
    party.resume()
    assert (party.room.phase, len(party.disk.evening.played)) == (phase, phase == "over")


@pytest.mark.parametrize(("game", "has_winner"), (("thirteen", True), ("jack-hunt", False)))
def test_a_game_whose_record_is_nearly_full_is_ended_or_else_abandoned(game, has_winner):
    party, _ = in_its_second_round() if has_winner else Party.playing(game)
    party.carry_out(party.evening.stored(None, party.now, full=[1]))
    match = party.disk.matches()[1]
    assert (match.was_ended, match.is_abandoned) == (has_winner, not has_winner)
