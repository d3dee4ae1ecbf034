"""Today's host and today's guest each take their side of an evening that 0.1.0 played. See `make_games.transcript`."""

import asyncio
import base64
import json
from typing import NamedTuple

import msgpack
import pytest

from jackhunt_net.addresses import read_address
from jackhunt_net.client import dial
from jackhunt_tui.languages import load
from jackhunt_tui.live.guest.finder import Target
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.guest.session import join_table
from jackhunt_tui.live.host.hosting import host_table
from jackhunt_tui.store.records import load_record
from jackhunt_tui.table.client import Shown
from jackhunt_tui.table.messages import Goodbye, Notice, Rejected, Room, Said, from_wire
from jackhunt_tui.table.pace import PACES
from jackhunt_tui.table.record import record_text
from jackhunt_tui.table.setup import Setup
from tests.released.pinned import MADE, assert_keeps, known_part
from tests.support.wire import PATIENCE, eventually, serving

SOUTH = (1, 4)
FROM_HOST = {"door", "welcome", "room", "position", "rejected", "said", "notice", "recordpart", "goodbye"}


class Line(NamedTuple):
    link: int
    sender: str
    type: str
    frame: bytes

    @property
    def message(self):
        return msgpack.unpackb(self.frame[4:])


LINES = [
    Line(line["link"], line["from"], line["type"], base64.b64decode(line.get("frame", "")))
    for line in map(json.loads, (MADE / "transcript.jsonl").read_bytes().splitlines())
]


def steady(message):
    """Puts its type in place of each value that depends on the clock or on chance."""

    def blank(fields, *keys):
        fields.update({key: type(fields[key]).__name__ for key in keys})

    if message["type"] == "room":
        for seat in message["seats"]:
            blank(seat, "grace")
    elif message["type"] == "rejected":  # its advice on typing a move now leads with another word for a hunt
        message["reason"] = message["reason"].partition(", then")[0]
    elif message["type"] == "recordpart":
        message["text"] = [json.loads(line) for line in message["text"].splitlines()]
        blank(message["text"][0]["about"], "id", "started")
    elif message["type"] == "hello":
        blank(message, "token")
    return message


async def next_message(connection, skip):
    async with asyncio.timeout(PATIENCE):
        while skip((message := await connection.receive())["type"]):
            pass
    return message


def test_the_transcript_holds_every_message_of_an_open_table():
    assert {line.type for line in LINES if line.sender == "host"} == FROM_HOST
    from_guests = {line.type for line in LINES if line.sender == "guest"}
    assert from_guests == {"knock", "hello", "move", "ready", "say", "ask", "leave", "drop"}


@pytest.mark.parametrize(
    ("today", "is_kept"),
    [
        ({"rules": {}, "seats": [{"name": "North", "points": 3}], "features": []}, True),
        ({"rules": {"chops": True}, "seats": [{"name": "North"}]}, False),
        ({"rules": {}, "seats": [{"name": "South"}]}, False),
        ({"rules": {}, "seats": [{"name": "North"}, {"name": "South"}]}, False),
        ({"rules": {}, "seats": [{}]}, False),
    ],
)
def test_only_new_fields_pass_for_the_same_message(today, is_kept):
    released = {"rules": {}, "seats": [{"name": "North"}]}
    assert (known_part(today, released) == released) == is_kept


async def test_the_host_answers_a_released_guest_as_the_release_did(at_the_end):
    setup = Setup(game="jack-hunt", capacity=3, name="Kitchen", seed=2)
    hosting = host_table(setup, "North", [], PACES["instant"], 0)
    north, links, welcomed = hosting.sit_down("North"), {}, set()
    at_the_end(hosting.close)
    for line in LINES:
        if line.type == "knock":
            links[line.link] = await dial([read_address(hosting.addresses[0])], None)
            at_the_end(links[line.link].finish)
        if line.type == "close":
            await north.close()
        elif line.type == "drop":
            links[line.link].abort()
            await eventually(lambda: north.client.room.seats[1].presence == "away")
        elif line.sender == "owner":
            north.send(from_wire(line.message))
        elif line.sender == "guest":
            links[line.link].send_frame(line.frame)
        else:
            ignores = line.link in welcomed  # until then, the release refuses a type that it does not know
            answer = await next_message(links[line.link], lambda kind, ok=ignores: ok and kind not in FROM_HOST)
            if line.type == "welcome":
                welcomed.add(line.link)
            assert_keeps(steady(answer), steady(line.message))


async def test_a_guest_follows_a_released_host_and_answers_as_the_release_did(home, at_the_end):
    callers, over, events = asyncio.Queue(), asyncio.Event(), []

    async def answer(connection, admitted):
        admitted()
        callers.put_nowait(connection)
        await over.wait()

    async def listen(address):
        sessions.append(await join_table(Target((address,), None), JoinOptions("South", insists=True), print))
        at_the_end(sessions[0].close)
        while not (events and isinstance(events[-1], Goodbye)):
            events.append(await sessions[0].events.get())

    def heard(kind):
        return [event for event in events if isinstance(event, kind)]

    def sent(kind):
        return [line.message for line in LINES if line.link in SOUTH and line.type == kind]

    sessions, tokens, positions = [], set(), 0
    async with serving(answer) as address, asyncio.timeout(PATIENCE), asyncio.TaskGroup() as tasks:
        tasks.create_task(listen(address))
        for line in (line for line in LINES if line.link in SOUTH):
            if line.type == "knock":
                connection = await callers.get()
            if line.sender == "host":
                connection.send_frame(line.frame)
                positions += line.type == "position"
                continue
            await eventually(lambda due=positions: len(heard(Shown)) == due)
            if line.type == "drop":
                await connection.finish()
                continue
            if line.type == "move":
                await eventually(lambda: sessions[0].client.may_move)
                sessions[0].play(line.message["move"])
            elif line.type == "say":
                await eventually(lambda: sessions)
                sessions[0].send(from_wire(line.message))
            message = await next_message(connection, lambda kind, due=line.type: kind == "ready" != due)
            tokens.add(message.get("token"))
            assert_keeps(steady(message), steady(line.message))
        await eventually(lambda: heard(Goodbye))
        over.set()

    assert len(tokens - {None}) == 1
    for kind in (Room, Said, Notice, Rejected, Goodbye):
        assert_keeps(heard(kind), sent(kind.__name__.lower()))
    sentences = [notice.text for notice in heard(Notice)] + [each.reason for each in heard(Rejected | Goodbye)]
    assert "South joined." in sentences and list(map(load("vi").say, sentences)) == sentences  # they have no key
    assert_keeps([shown.view for shown in heard(Shown)], [position["view"] for position in sent("position")])
    copies = sorted(record_text(load_record(path).match).splitlines()[1:] for path in home.glob("games/*.jsonl"))
    assert copies == sorted(part["text"].splitlines()[1:] for part in sent("recordpart"))
