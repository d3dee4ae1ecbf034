from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import Adjust, InTurn, Leave, Notice, Pause, Rejected, Start
from tests.support.party import Party

A_DINNER = 7200


def test_a_pause_stops_the_timer_the_bots_and_the_covering_of_seats():
    party, south = Party.playing("thirteen", bots=1, pace="normal", timer=10)
    south.send(Pause())
    turn = party.match.turn
    assert (party.host.notice, party.host.client.room.paused_by) == ("South paused the game.", "South")
    assert party.host.client.shown.clock is None
    south.drop()
    party.wait(A_DINNER)
    assert (party.match.turn, party.seat("South").presence, party.seat("South").grace) == (turn, "away", None)
    party.host.send(Pause(False))
    party.wait(60)
    assert party.match.turn > turn and party.seat("South").presence == "covered"


def test_a_move_in_a_pause_gets_a_notice_and_an_old_client_moves_again_afterwards():
    party = Party("thirteen")
    old = party.join("South", features=())
    party.host.send(Start())
    party.play_to_turn_of(old)
    move, turn, positions = old.intent(), party.match.turn, len(old.heard(Shown))
    party.host.send(Pause())
    old.send(move)
    assert (old.notice, old.heard(Rejected)) == ("The game is paused, so your move was not played.", [])
    party.host.send(Pause(False))
    assert (party.match.turn, len(old.heard(Shown))) == (turn, positions + 2)
    old.send(InTurn(move.match, move.turn, move.move))
    assert party.match.turn == turn + 1


def test_a_pause_outlasts_a_crash():
    party, south = Party.playing("thirteen", bots=2, timer=5)
    south.send(Pause())
    turn = party.match.turn
    party.resume()
    party.rejoin_host()
    party.join("South", south.token)
    party.wait(A_DINNER)
    assert (party.match.turn, party.room.paused_by, party.room.still) == (turn, "South", "paused")


def test_only_players_and_the_host_pause_and_only_a_game():
    party = Party("thirteen")
    south, watcher = party.join("South"), party.join("West", watch=True)
    south.send(Pause())
    assert south.notice == "No game is under way."
    party.host.send(Start())
    watcher.send(Pause())
    assert watcher.notice == "Only a player or the host can do that."
    south.send(Pause())
    party.host.send(Pause())
    assert (party.host.notice, party.room.paused_by) == ("South has paused the game already.", "South")


def test_a_pause_ends_when_nobody_is_left_who_could_end_it():
    party = Party("thirteen", headless=True)
    old, south = party.join("North", features=()), party.join("South")
    south.send(Pause())
    south.drop()
    party.wait(A_DINNER)
    assert party.room.paused_by == "South"
    party.join("South", south.token).send(Leave())
    assert not party.room.still and any("Nobody is left" in each.text for each in old.heard(Notice))


def test_the_host_changes_the_timer_and_the_hints_in_mid_game():
    party, south = Party.playing("thirteen", timer=5)
    turn = party.match.turn
    party.wait(4)
    party.host.send(Adjust(hints=True, timer=60))
    assert south.notice == "The host turned hints on. The host set the turn timer to 60 seconds."
    assert (south.client.room.hints, south.client.shown.clock) == (True, 60)
    party.wait(59)
    party.host.send(Adjust(timer=0))
    party.wait(A_DINNER)
    assert (party.match.turn, south.client.shown.clock) == (turn, None)
    south.send(Adjust(timer=5))
    assert south.notice == "Only the host can do that."
