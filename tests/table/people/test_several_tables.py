from jackhunt_tui.table.journal import reopening
from jackhunt_tui.table.protocol.messages import (
    Abandon,
    AddBot,
    Answer,
    Configure,
    GiveSeat,
    GoTo,
    Mix,
    Notice,
    Pause,
    ReadyToPlay,
    SendTo,
    SetTables,
    Start,
)
from tests.support.party import Party


def two_tables(start=True):
    """North and South at one, and West and East at the other."""
    party = Party("thirteen")
    guests = [party.come(name) for name in ("South", "West", "East")]
    party.host.send(SetTables(2))
    if start:
        party.host.send(Start())
        for guest in guests[1:]:
            guest.send(ReadyToPlay())
    return party, *guests


def seating(party):
    return [[seat.name for seat in room.seats] for room in party.evening.rooms(party.now)]


def phases(party):
    return [room.phase for room in party.evening.rooms(party.now)]


def finish(*players):
    while movers := [each for each in players if each.client.may_move]:
        movers[0].move()


def test_the_queue_fills_a_new_table_which_starts_when_its_players_are_ready():
    party, south, west, east = two_tables(start=False)
    assert seating(party) == [["North", "South"], ["West", "East"]]
    party.host.send(Configure("jack-hunt", {}, False, 0, table=2))
    west.send(ReadyToPlay())
    assert phases(party) == ["lobby", "lobby"]
    east.send(ReadyToPlay())
    assert phases(party) == ["lobby", "playing"] and (west.client.room.table, west.client.room.game) == (2, "jack-hunt")
    assert south.client.shown is None and south.client.tables.tables[1].scores == (0, 0)


def test_all_tables_feed_one_standings_and_each_game_has_its_own_number():
    party, south, west, east = two_tables()
    assert (south.client.shown.match, west.client.shown.match) == (1, 2)
    finish(west, east)
    assert phases(party) == ["playing", "over"] and len(south.client.standings.games) == 1
    finish(party.host, south)
    assert [(each.played, each.won) for each in west.client.standings.players] == [(1, 1), (1, 1), (1, 0), (1, 0)]


def test_a_pause_and_its_news_stay_at_their_table():
    party, south, west, east = two_tables()
    west.send(Pause())
    assert (east.notice, east.client.is_still, south.client.is_still) == ("West paused the game.", True, False)
    assert "paused" not in south.notice and south.client.tables.tables[1].is_paused
    south.send(Pause(False, table=2))
    assert east.client.is_still
    party.host.send(Pause(False, table=2))
    assert not east.client.is_still


def test_whoever_waits_can_watch_any_table_and_sees_no_hand():
    party, south, west, _ = two_tables()
    late = party.come("Late")
    for table, player in ((2, west), (1, south), (2, west)):
        late.send(GoTo(table))
        assert (late.client.shown.match, late.client.shown.view.seat) == (player.client.shown.match, None)
    assert late.client.is_queued
    west.send(GoTo(1))
    assert west.notice == "Table 2 is in the middle of a game."


def test_the_host_answers_for_a_table_at_which_they_do_not_sit():
    party = Party("thirteen")
    party.come("South"), party.host.send(SetTables(2))
    west = party.come("West")
    party.host.send(AddBot("easy", table=2))
    party.host.send(Start())
    west.send(ReadyToPlay())
    late = party.come("Late")
    assert party.host.client.room.asking == ("Late",)
    party.host.send(Answer("Late", True))
    assert seating(party)[1] == ["West", "Late"] and late.client.shown.view.seat == 1


def test_winners_move_up_and_losers_down():
    party, south, west, east = two_tables()
    party.host.send(Mix("results"))
    finish(party.host, south, west, east)
    (top, down), (up, bottom) = (game.names for game in sorted(south.client.standings.games, key=lambda it: it.number))
    party.host.send(Start())
    assert list(map(set, seating(party))) == [{top, up}, {down, bottom}] and phases(party) == ["lobby", "lobby"]


def test_nobody_waits_for_a_slower_table():
    party, _, west, east = two_tables()
    party.host.send(Mix("random"))
    finish(west, east)
    west.send(ReadyToPlay())
    east.send(ReadyToPlay())
    assert phases(party) == ["playing", "playing"] and west.client.shown.match == 3


def test_the_host_moves_people_by_hand():
    party, *_ = two_tables(start=False)
    party.host.send(SendTo("South", 2))
    assert party.host.notice == "The table is full."
    party.host.send(GiveSeat("South", "East"))
    assert seating(party) == [["North", "East"], ["West", "South"]]
    party.host.send(SetTables(3))
    party.host.send(SendTo("West", 3))
    assert seating(party) == [["North", "East"], ["South"], ["West"]]


def test_a_closed_table_sends_its_people_to_the_queue_and_its_number_is_not_used_again():
    party, south, west, east = two_tables()
    party.host.send(SetTables(1))
    assert party.host.notice == "Table 2 is in the middle of a game."
    finish(party.host, south, west, east)
    party.host.send(SetTables(1))
    assert (west.client.room.queue, west.client.tables.tables) == (("West", "East"), ())
    party.resume()
    party.rejoin_host()
    party.host.send(Start())
    assert party.host.client.shown.match == 3


def test_a_client_that_knows_one_table_sits_at_any_that_it_can_follow():
    party = Party("tien-len")
    party.host.send(SetTables(2))
    party.host.send(Configure("thirteen", {}, False, 0, table=2))
    first, second = (party.join(name, features=()) for name in ("South", "West"))
    assert seating(party) == [["North"], ["South", "West"]] and first.client.shown and second.client.shown
    assert first.client.tables.tables == ()


def test_a_resume_takes_every_table_along():
    party, south, west, _ = two_tables()
    views = [each.client.shown.view for each in (south, west)]
    party.resume()
    assert [party.join("", each.token).client.shown.view for each in (south, west)] == views


def test_with_only_the_records_left_every_table_goes_on():
    party, *_ = two_tables()
    setup = party.disk.evening.tables[0].setup
    evening = reopening.from_records(
        party.disk.evening, [(each, setup) for each in party.disk.matches().values()], True
    )
    assert [[seat.name for seat in table.seats] for table in evening.unfinished] == seating(party)


def test_the_host_hears_what_came_of_an_order_for_another_table():
    party, *_ = two_tables()
    party.host.send(Abandon(table=2))
    party.host.send(Configure("jack-hunt", {}, False, 0, table=2))
    said = [event.text for event in party.host.events if isinstance(event, Notice)]
    assert said[-2].startswith("Table 2: The game was abandoned") and said[-1] == "Table 2: Done."
