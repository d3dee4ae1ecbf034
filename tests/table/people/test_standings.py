from jackhunt_tui.table.people.standings import Carried, Finisher, Played, totals
from jackhunt_tui.table.protocol.messages import Configure, Remove, Reopen, Standing, Standings, Start
from tests.support.matches import SHORT_RULES
from tests.support.party import HOST_TOKEN, Party


def test_the_standings_go_across_games_and_keep_a_removed_player():
    party = Party()
    party.come("South")
    points = dict.fromkeys(party.names, 0)
    winners = []
    for game in ("tien-len", "jack-hunt", "tien-len"):
        party.host.send(Configure(game, SHORT_RULES[game], False, 0))
        party.host.send(Start())
        party.play_out()
        winners.append(party.names[party.match.winner])
        for name, score in zip(party.names, party.match.view(None).scores, strict=True):
            points[name] += score if game == "tien-len" else 0
        party.host.send(Reopen())
    party.host.send(Remove("South"))
    party.resume()
    standings = party.come("North", HOST_TOKEN).client.standings
    assert set(standings.players) == {Standing(name, False, 3, winners.count(name), points[name]) for name in points}
    assert [(game.number, game.names[0]) for game in standings.games] == list(enumerate(winners, 1))


def test_a_released_client_is_sent_no_standings():
    party = Party()
    south = party.join("South", features=())
    party.host.send(Start())
    party.play_out()
    assert (len(party.host.heard(Standings)), south.heard(Standings)) == (1, [])
    assert [player.points for player in party.host.client.standings.players] == [None, None]


def test_a_game_is_counted_once_whether_the_crash_came_before_or_after_it_was_stored():
    party, _ = Party.playing()
    lines = len(party.disk.journal)
    party.play_out()
    counted = party.evening.saved().played
    for journal in (party.disk.journal[:lines], party.disk.journal):
        party.disk.journal = journal
        party.resume()
        assert party.evening.saved().played == counted and len(counted) == 1


def test_whoever_played_most_of_two_seats_has_one_game_and_the_better_result():
    seats = Finisher("Heron", 5, is_bot=True), Finisher("Mai", 0, "mai"), Finisher("Heron", -5, is_bot=True)
    assert totals(Carried(), [Played(1, "tien-len", "", seats, True)])["bot Heron"] == Standing("Heron", True, 1, 1, 5)
