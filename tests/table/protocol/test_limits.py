import pytest

from jackhunt_tui.table.people.admission import MAX_WATCHERS
from jackhunt_tui.table.protocol.client import Shown
from jackhunt_tui.table.protocol.messages import InTurn, Notice, React, Reacted, Ready, Said, Say
from jackhunt_tui.text.cleaning import MAX_CHAT, MAX_NAME
from tests.support.garbage import HOSTILE
from tests.support.matches import each_game
from tests.support.party import Party


def test_chat_reaches_everyone_in_the_lobby_and_at_the_table():
    for party in (Party(), Party.playing()[0]):
        west = party.join("West", watch=True)
        west.send(Say("Chào Nguyễn, 李雷 🎴 [b]"))
        assert party.host.heard(Said) == west.heard(Said) == [Said("West", "Chào Nguyễn, 李雷 🎴 [b]")]


def test_the_table_passes_on_only_clean_text():
    party = Party()
    party.join(HOSTILE).send(Say(HOSTILE))
    assert party.effects[-1].message == Said("South", "South", 1)


def test_a_chat_line_has_a_limit():
    party, south = Party.playing()
    for text in ("a" * MAX_CHAT, "\x1b[0m", "b" * (MAX_CHAT + 1)):
        south.send(Say(text))
    assert [said.text for said in party.host.heard(Said)] == ["a" * MAX_CHAT]
    assert "at most 300 characters" in south.notice


def test_chat_comes_ten_lines_at_once_and_then_one_a_second():
    party, south = Party.playing()
    for seconds, heard in ((0, 10), (3, 13)):
        party.wait(seconds)
        for _ in range(12):
            south.send(Say("hello"))
        assert len(party.host.heard(Said)) == heard
    assert "chatting too fast" in south.notice


def test_reactions_count_as_chat_and_one_that_is_unknown_goes_nowhere():
    party, south = Party.playing()
    for message in (*[Say("hello")] * 7, React("a later one"), *[React("wow")] * 3):
        south.send(message)
    assert party.host.heard(Reacted) == [Reacted("South", "wow")] * 2 and "chatting too fast" in south.notice


@pytest.mark.parametrize(
    ("name", "reason"), [("n" * (MAX_NAME + 1), "at most 32"), ("", "visible"), ("\u200b\u3164 \u0301", "visible")]
)
def test_a_name_must_be_short_and_visible(name, reason):
    assert reason in Party().join(name).goodbye.reason


def test_a_numbered_name_stays_within_the_limit():
    party = Party(seats=3)
    party.join("n" * MAX_NAME)
    assert party.join("n" * MAX_NAME, rename=True).client.names == ("n" * (MAX_NAME - 2) + " 2",)


def test_spectators_have_a_limit_that_keeps_no_player_out():
    party = Party()
    for number in range(MAX_WATCHERS):
        party.join(f"Watcher {number}", watch=True).client.receive = lambda message: None
    assert party.join("One more", watch=True).goodbye.cause == "full"
    assert party.join("South").client.seats == [1]


def test_past_forty_messages_at_once_the_rest_are_dropped_with_one_warning():
    party, south = Party.playing()
    for _ in range(40):
        south.send(None)
    assert south.heard(Notice)[-1].text == "South joined."
    for _ in range(20):
        south.send(Say("lost"))
    assert [notice.text for notice in south.heard(Notice)[1:]] == [
        "You are sending too fast, so some of it was dropped."
    ]
    party.wait(1)
    south.send(Say("heard"))
    assert party.host.heard(Said) == [Said("South", "heard")]


@each_game
def test_a_move_that_answers_the_turn_is_never_rate_limited(game_id):
    party, south = Party.playing(game_id)
    for _ in range(200):
        south.send(None)
    party.play_out()  # with the clock stopped, so the allowance never recovers
    assert south.client.record


@pytest.mark.parametrize("junk", [None, Say("hello"), InTurn(1, 1, "oops"), InTurn(1, 0, "1")])
def test_a_flood_ends_the_connection_and_not_the_seat(junk):
    party, south = Party.playing()
    for _ in range(241):
        south.send(junk)
    assert (south.goodbye.cause, south.hung_up, party.seat("South").presence) == ("flood", True, "away")
    party.join("South", south.token)
    party.play_out()
    assert party.room.phase == "over"


def test_a_client_may_answer_every_position_with_ready_however_late():
    party, south = Party.playing("thirteen", bots=2, rules={"rounds": 20})
    party.play_out()
    positions = south.heard(Shown)
    assert len(positions) > 500
    for shown in positions:
        south.send(Ready(shown.match, shown.turn))
    assert (south.hung_up, south.notice) == (False, "South joined.")

    for _ in range(300):
        south.send(Ready(1, 1))
    assert south.goodbye.cause == "flood"
