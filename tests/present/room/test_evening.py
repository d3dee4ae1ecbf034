"""What each person is offered and told as people stand, queue and keep score."""

import pytest
from msgspec.structs import replace

from jackhunt_tui.errors import UsageError
from jackhunt_tui.present.forms import ROTATIONS, Row
from jackhunt_tui.present.lines import commands, sentences
from jackhunt_tui.present.lines.presenter import LinePresenter
from jackhunt_tui.present.play import requests
from jackhunt_tui.present.play.feed import FeedLog, Item
from jackhunt_tui.present.room import leaving, people, result, seats, standings
from jackhunt_tui.present.room.arranging import SeatArranger
from jackhunt_tui.table.protocol.client import Client
from jackhunt_tui.table.protocol.messages import GameResult, Goodbye, Reopen, Say, Standing, Standings, Start
from tests.support.wire import eventually
from tests.ui.lan import hosted, join, play_hunts


async def test_one_gesture_stands_up_sits_down_and_joins_or_leaves_the_queue(seat):
    async with hosted(capacity=2) as hosting:
        north, south = seat(hosting.sit_down("North")), seat(await join(hosting))
        west = seat(await join(hosting, "West", queue=True))
        south.room.toggle_ready()
        await north.until(lambda: north.room.room.ready == ("South",))
        north.room.send(Start())
        await west.until(lambda: west.game)
        assert west.status.startswith("You are first in the queue.") and "leave_queue" in west.room.actions(None)
        north.room.change_place()
        north.update()
        assert (north.game.scene.you, "sit" in north.room.actions(None)) == (None, True)
        assert people.seats_for(north.room.client, "West") == ["North"]
        assert north.room.title()[2][-1].text == "West asks for a seat: t"
        north.room.change_place()
        north.update()
        assert north.game.scene.you == 0
        west.room.change_place()
        await north.until(lambda: not north.room.room.queue)


async def test_a_guest_is_told_what_an_older_host_cannot_do(seat):
    async with hosted() as hosting:
        south = seat(await join(hosting))
        south.room.client.features = ()
        south.room.change_place()
        south.update()
        assert south.room.viewer.feed.items[-1].text == "The host's jackhunt is too old for that."


async def test_the_host_arranges_the_seats_by_rows_and_by_words(seat):
    async with hosted(capacity=3, bots=2) as hosting:
        north = seat(hosting.sit_down("North"))
        seat(await join(hosting, queue=True))
        client, lines = north.room.client, LinePresenter(north.session, typed_by_hand=True)
        arranger = SeatArranger(client, north.room.send)
        arranger.rows()[0].step(-1)
        assert client.room.rotation == "host"
        arranger.rows()[2].step(1)
        arranger.rows()[-1].step(-1)
        arranger.rows()[-1].run()
        assert (client.player_names, client.room.queue) == (["Otter", "South", "Heron"], ("North",))
        for word, rest in (("swap", "north, heron"), ("order", "North, South"), ("rotation", "LAST")):
            lines.send_command(word, rest)
        assert (client.player_names, client.room.rotation) == (["North", "South", "Otter"], "last")
        for word in ("swap", "order", "rotation"):
            with pytest.raises(UsageError, match=f"Type {word}"):
                lines.send_command(word, "")


async def test_lines_tell_each_change_of_rotation_once_also_while_nobody_waits():
    async with hosted(bots=1) as hosting:
        client = hosting.sit_down("North").client
        told = sentences.EventSentences(client, on_lan=True)
        assert not any("queue" in line for line in told.on(client.room))
        for rotation, queue in (("last", ()), ("turns", ()), ("host", ("West",))):
            room = replace(client.room, rotation=rotation, queue=queue)
            assert told.on(room).count(ROTATIONS[rotation][1]) == 1
            assert told.on(room) == []


async def test_a_host_is_asked_before_closing_a_first_lobby_only_if_it_has_guests(seat):
    async with hosted(bots=1) as hosting:
        north = seat(hosting.sit_down("North"))
        assert not north.room.asks_before_leaving
        south = seat(await join(hosting, watch=True))
        assert north.room.asks_before_leaving and not south.room.asks_before_leaving


async def test_the_evening_ends_on_the_standings_on_a_screen_and_in_lines(seat):
    async with hosted(bots=1) as hosting:
        north, typist = hosting.sit_down("North"), await join(hosting, "West", watch=True)
        south = seat(await join(hosting, watch=True))
        await play_hunts(north)
        north.send(Reopen())
        table = commands.reply(north, "standings")
        farewell = LinePresenter(north, typed_by_hand=True).farewell()
        assert farewell[: len(table)] == table and "won 1 of 1 game" in table[2]
        assert farewell[-1].startswith("Widest win: ")
        assert LinePresenter(north, typed_by_hand=False).farewell() == []
        await north.close()
        await south.until(lambda: not south.room.client.connected and south.session.events.empty())
        assert south.requests[-1] == requests.EndEvening("The host left, so the table is closed.", leaves=True)
        lines = LinePresenter(typist, typed_by_hand=True)
        while not isinstance(event := await typist.events.get(), Goodbye):
            lines.on(event)
        assert (lines.on(event), lines.is_done) == ([event.reason, *farewell], True)
        await typist.close()


def test_the_standings_read_as_sentences_and_ties_share_a_place():
    client = Client()
    players = Standing("Lan", False, 2, 1, 4), Standing("Otter", True, 2, 1, 4), Standing("Mai", False, 1)
    client.receive(Standings(players, (GameResult(2, "a\x1b-later-game", ("Lan", "Otter"), (4, -4)),)))
    assert standings.lines(client) == [
        "Game 2, a-later-game: Lan won. Lan 4 and Otter -4.",
        "Tonight:",
        "1. Lan: won 1 of 2 games. Points: +4.",
        "1. Otter (bot): won 1 of 2 games. Points: +4.",
        "3. Mai: won 0 of 1 game.",
    ]


def test_notices_do_not_bury_the_chat():
    feed, said = FeedLog(), Item("Lan: hello", "chat")
    feed.add(said)
    for number in range(300):
        feed.add(Item(f"Guest {number} is away.", "notice"))
    assert (feed.pinned(), [item.text for item in feed.talk]) == (said, ["Lan: hello", "Guest 299 is away."])


async def test_a_new_game_starts_with_a_clean_feed_and_keeps_the_chat(seat):
    async with hosted(bots=1) as hosting:
        north = seat(hosting.sit_down("North"), pace="instant")
        await play_hunts(north.session)
        north.room.send(Say("again?"))
        north.update()
        feed = north.room.viewer.feed
        before = list(feed.items)
        north.room.send(Start())
        north.update()
        assert len(before) > 2 and not any(item is old for item in feed.items for old in before)
        assert feed.talk[-1].text == "North: again?"


@pytest.mark.parametrize(
    ("presence", "said"), [("here", "North."), ("away", "North (away)."), ("covered", "North (away, a bot plays).")]
)
async def test_who_says_who_is_away(seat, presence, said):
    async with hosted() as hosting:
        room = seat(hosting.sit_down("North")).room.room
        room = replace(room, seats=(replace(room.seats[0], presence=presence),))
        assert sentences.company(room).startswith(f"At the table: {said}")


async def test_the_result_marks_a_guest_from_the_queue_who_is_ready(seat):
    async with hosted(bots=1) as hosting:
        host = hosting.sit_down("North")
        await play_hunts(host)
        north, south = seat(host), seat(await join(hosting, queue=True))
        await south.until(lambda: south.room.room.coming)
        assert result.who_is_next(south.room.client).startswith("Next in: South.")
        south.room.toggle_ready()
        await north.until(lambda: north.room.room.ready)
        assert result.who_is_next(north.room.client).startswith("Next in: South (ready).")
        one_of_two = replace(north.room.room, tables=2)
        assert seats.next_game(one_of_two).startswith("Next in, if this table starts first: South.")


async def test_a_lobby_shows_its_timer_and_offers_the_arrows_only_on_a_row_that_changes(seat):
    async with hosted(timer=30) as hosting:
        north = seat(hosting.sit_down("North"))
        assert "30s a turn" in north.room.title()[2][0].text
        assert "change" not in north.room.actions(Row("Start", key="start"))
        assert "change" in north.room.actions(Row("Hints", step=print))


async def test_the_host_is_asked_before_closing_the_table_on_anyone_also_at_a_result(seat):
    async with hosted(bots=1) as hosting:
        north = seat(hosting.sit_down("North"))
        lines = LinePresenter(north.session, typed_by_hand=True)
        assert not north.room.asks_before_leaving and lines.before_leaving() is None
        south = seat(await join(hosting, watch=True))
        north.session.send(Start())
        north.room.change_place()
        await eventually(lambda: north.room.room.phase == "over" and south.room.room.phase == "over")
        assert north.room.asks_before_leaving and not south.room.asks_before_leaving
        assert "host --resume" in leaving.question(north.session, False).text
        assert LinePresenter(north.session, typed_by_hand=False).before_leaving() is None
        assert "Type handover and a name (South)" in lines.before_leaving() and lines.before_leaving() is None
        lines.stays()
        assert lines.before_leaving()
