import pytest
from msgspec.structs import replace

from jackhunt_tui.table.effects import AddToRecord, Send, Store
from jackhunt_tui.table.play.pace import PACES
from jackhunt_tui.table.protocol.client import Recorded, Shown
from jackhunt_tui.table.protocol.messages import InTurn, Position, Ready, Rejected, Start
from jackhunt_tui.table.records.match import Dealt
from tests.support.matches import each_game
from tests.support.party import Party


@each_game
def test_a_double_click_plays_one_move(game_id):
    party, _ = Party.playing(game_id)
    while party.match.winner is None:
        mover = party.mover
        intent = mover.intent()
        assert mover.client.intend(intent.move) is None
        mover.send(intent)
        turn = party.match.turn
        mover.send(intent)
        assert party.match.turn == turn > intent.turn


@each_game
@pytest.mark.parametrize("change", [{"turn": 0}, {"turn": 2}, {"match": 0}, {"match": 2}])
def test_an_intent_for_another_turn_changes_nothing(game_id, change):
    party, _ = Party.playing(game_id)
    mover = party.mover
    mover.send(replace(mover.intent(), **change))
    assert party.match.turn == 1


@each_game
def test_nobody_moves_for_another(game_id):
    party, _ = Party.playing(game_id)
    party.join("West", watch=True)
    mover = party.mover
    intent = mover.intent()
    for other in party.people.values():
        if other is not mover:
            other.send(intent)
    assert party.match.turn == 1


@each_game
def test_a_refused_move_says_why_and_may_be_tried_again(game_id):
    party, _ = Party.playing(game_id)
    mover = party.mover
    mover.send(mover.client.intend("9 of clubs"))
    assert party.match.game.move_help in mover.heard(Rejected)[0].reason
    mover.send(mover.intent())
    assert party.match.turn == 2


@each_game
def test_every_step_is_written_before_it_is_sent(game_id):
    party, _ = Party.playing(game_id, bots=1)
    party.play_out()
    written = -1  # the header is no turn
    for effect in party.effects:
        if isinstance(effect, Store):
            written += sum(write.text.count("\n") for write in effect.writes if isinstance(write, AddToRecord))
        elif isinstance(effect, Send) and isinstance(effect.message, Position):
            assert effect.message.turn <= written
    assert written == party.match.turn


@each_game
def test_every_screen_sees_every_step_and_only_players_get_the_record(game_id):
    party, south = Party.playing(game_id, bots=1)
    west = party.join("West", watch=True)
    party.play_out()
    assert [shown.turn for shown in south.heard(Shown) if shown.follows] == list(range(1, party.match.turn + 1))
    assert south.client.record.entries == party.host.client.record.entries == party.match.entries
    assert (west.client.shown.view, west.heard(Recorded)) == (party.match.view(None), [])
    assert west.client.room.phase == "over"


def at_a_bots_turn():
    party = Party(bots=1, pace="normal")
    party.host.send(Start())
    while party.match.to_move != 1 or isinstance(party.match.entries[-1], Dealt):
        party.host.send(party.host.intent()) if party.host.client.may_move else party.wait(0.1)
    return party, party.match.turn


def test_a_bot_takes_a_beat():
    party, turn = at_a_bots_turn()
    party.wait(PACES["normal"].beat - 0.01)
    assert party.match.turn == turn
    party.wait(0.02)
    assert party.match.turn > turn


def test_players_can_hurry_a_bot_and_spectators_cannot():
    party, turn = at_a_bots_turn()
    party.join("West", watch=True).send(Ready(1, turn))
    assert party.match.turn == turn
    party.host.send(Ready(1, turn))
    assert party.match.turn > turn


@each_game
def test_when_the_timer_runs_out_a_bot_makes_that_one_move(game_id):
    party, south = Party.playing(game_id, timer=20)
    mover = party.mover
    late = mover.intent()
    assert south.client.shown.clock == 20
    party.wait(19)
    assert (party.match.turn, party.join("West", watch=True).client.shown.clock) == (1, 1)
    party.wait(1)
    assert (party.match.turn, party.match.entries[-1].by) == (2, "normal")
    mover.send(late)
    assert party.match.turn == 2
    party.play_to_turn_of(mover)
    assert mover.client.shown.clock == 20


def test_everyone_is_told_when_time_runs_out():
    party, south = Party.playing(timer=20)
    name = party.match.names[party.match.to_move]
    party.wait(20)
    assert south.notice == party.host.notice == f"Time ran out, so a bot moves for {name}."


def test_a_quick_neighbour_does_not_start_the_timer_during_the_reveal():
    party, _ = Party.playing(timer=20, pace="normal")
    party.play_until(lambda: party.match.turn == 5)
    assert party.mover.client.shown.clock == 20 + PACES["normal"].reveal


def test_rejoining_does_not_wind_the_timer_back():
    party, south = Party.playing(timer=20)
    party.play_to_turn_of(south)
    party.wait(15)
    assert party.join("South", south.token).client.shown.clock == 5


def test_with_no_timer_the_table_sleeps():
    party, _ = Party.playing()
    assert party.evening.wake_at(party.now) is None


@each_game
def test_rematches_keep_the_seats_and_the_evenings_score(game_id):
    party, south = Party.playing(game_id)
    wins, openings = [0, 0], []
    for _ in range(3):
        party.play_out()
        wins[party.match.winner] += 1
        openings.append(party.match.entries[:4])
        assert [seat.wins for seat in south.client.room.seats] == wins
        party.host.send(Start())
        assert [seat.wins for seat in south.client.room.seats] == wins
        assert (south.client.seats, south.client.shown.turn, south.client.record) == ([1], 1, None)
    assert len(south.heard(Recorded)) == 3
    assert openings[0] != openings[1]


def test_a_move_from_the_last_game_does_nothing_in_the_rematch():
    party, _ = Party.playing()
    party.play_out()
    party.host.send(Start())
    party.mover.send(InTurn(1, 1, "1 straight"))
    assert party.match.turn == 1


@each_game
def test_a_seed_repeats_the_deals_and_no_seed_does_not(game_id):
    def deals(seed):
        party, _ = Party.playing(game_id, seed=seed)
        party.play_out()
        return party.match.entries

    assert deals(5) == deals(5) != deals(6)
    assert len({str(deals(None)) for _ in range(4)}) > 1
