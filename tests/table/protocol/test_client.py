"""A guest trusts a host no more than a host trusts a guest."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from jackhunt_tui.errors import ProtocolError
from jackhunt_tui.present.lines.sentences import EventSentences
from jackhunt_tui.table.effects import Send
from jackhunt_tui.table.protocol import client as client_module
from jackhunt_tui.table.protocol.client import Client, Recorded
from jackhunt_tui.table.protocol.messages import (
    Goodbye,
    Notice,
    Position,
    RecordPart,
    Rejected,
    Room,
    Said,
    Welcome,
    from_wire,
    to_wire,
)
from jackhunt_tui.table.records.lines import MAX_RECORD_BYTES, record_text
from jackhunt_tui.table.records.match import About
from tests.support.garbage import HOSTILE, damaged, is_safe
from tests.support.matches import each_game, played
from tests.support.party import Party


@cache
def sent_to_south(game_id):
    """All that one guest is sent in a whole game."""
    party, south = Party.playing(game_id)
    party.play_out()
    return [sent.message for sent in party.effects if isinstance(sent, Send) and south.link in sent.links]


def first(kind, game_id="jack-hunt"):
    return next(message for message in sent_to_south(game_id) if isinstance(message, kind))


def seated(name="North"):
    client = Client()
    client.receive(Welcome((name,), owner=False))
    client.receive(replace(first(Room), phase="playing"))
    return client


@each_game
@settings(max_examples=100)
@given(data=st.data())
def test_a_damaged_message_is_refused_or_harmless(game_id, data):
    stream = sent_to_south(game_id)
    last = len(stream) - 1
    place = data.draw(st.integers(0, 8) | st.integers(last - 4, last))
    before = [to_wire(message) for message in stream[: min(place, 5)]]
    client = Client()
    sentences = EventSentences(client, on_lan=True)
    try:
        for raw in [*before, data.draw(damaged(to_wire(stream[place]))), *map(to_wire, stream[place + 1 : place + 4])]:
            if event := client.receive(from_wire(raw)):
                assert all(map(is_safe, sentences.on(event)))
    except ProtocolError as error:
        assert is_safe(str(error))


@pytest.mark.parametrize(
    ("message", "cleaned"),
    [
        (Said(HOSTILE, HOSTILE), Said("South", "South")),
        (Notice(HOSTILE), Notice("South")),
        (Rejected(HOSTILE), Rejected("South")),
        (Goodbye("closed", HOSTILE), Goodbye("closed", "South")),
    ],
)
def test_a_hosts_words_are_cleaned(message, cleaned):
    assert seated().receive(message) == cleaned


def test_so_is_every_name_in_a_room():
    room = first(Room)
    seat = replace(room.seats[0], name=HOSTILE, bot=HOSTILE)
    room = Client().receive(replace(room, name=HOSTILE, seats=(seat,), watchers=(HOSTILE,), asking=(HOSTILE,)))
    assert {room.name, room.seats[0].name, room.seats[0].bot, *room.watchers, *room.asking} == {"South"}


@pytest.mark.parametrize("change", [{"game": "poker"}, {"rules": {"rounds": 1}}, {"seats": ()}])
def test_a_room_that_cannot_be_played_in_is_refused(change):
    client = seated()
    with pytest.raises(ProtocolError):
        client.receive(replace(client.room, **change))


@pytest.mark.parametrize("change", [{"game": "thirteen"}, {"seats": first(Room).seats * 2}, {"phase": "lobby"}])
def test_a_room_that_the_position_does_not_fit_clears_it(change):
    client = seated()
    client.receive(from_wire(to_wire(first(Position))))
    client.receive(replace(client.room, hints=True))
    assert client.shown
    client.receive(replace(client.room, **change))
    assert client.shown is None and not client.may_move


def test_a_position_must_fit_the_room():
    three = Position(1, 1, played("jack-hunt", players=3, turns=1).view(0))
    for client, position in ((Client(), first(Position)), (seated(), first(Position, "thirteen")), (seated(), three)):
        with pytest.raises(ProtocolError):
            client.receive(from_wire(to_wire(position)))


@pytest.mark.parametrize(
    "part",
    [
        RecordPart("nonsense", last=True),
        RecordPart(record_text(played("jack-hunt", turns=3)), last=True),
        RecordPart(" " * (MAX_RECORD_BYTES + 1), last=False),
    ],
    ids=["nonsense", "unfinished", "endless"],
)
def test_a_record_must_be_a_finished_game(part):
    with pytest.raises(ProtocolError):
        seated().receive(part)


def test_the_record_of_a_game_with_fewer_seats_is_not_taken_for_this_one():
    client, room = Client(), first(Room, "thirteen")
    client.receive(Welcome(("North",), owner=False))
    client.receive(replace(room, phase="playing", seats=room.seats * 2))
    client.receive(from_wire(to_wire(Position(1, 1, played("thirteen", players=4, turns=1).view(3)))))
    assert isinstance(client.receive(RecordPart(record_text(played("thirteen", players=2)), last=True)), Recorded)
    assert client.record is None


def test_a_record_is_kept_once_and_only_by_those_who_played():
    part, client = RecordPart(record_text(played("jack-hunt")), last=True), seated()
    assert isinstance(client.receive(part), Recorded)
    assert client.receive(part) is None
    assert seated("West").receive(part) is None


def test_a_host_cannot_fill_a_guests_disk(monkeypatch):
    monkeypatch.setattr(client_module, "MAX_KEPT_BYTES", 200_000)
    client = seated()
    with pytest.raises(ProtocolError, match="more records"):
        for number in range(4):
            client.receive(RecordPart(record_text(played("jack-hunt", about=About(id=str(number)))), last=True))
