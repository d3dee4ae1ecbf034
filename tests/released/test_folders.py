"""What 0.1.0 left on disk opens whole, and its crashed table goes on."""

import asyncio
import dataclasses
import hmac
import json
import os
import shutil
import time
from random import Random

import pytest
from jackhunt_tui.store.hosted import load_hosted
from spake2 import SPAKE2_A

from jackhunt_net.addresses import read_address
from jackhunt_net.client import dial
from jackhunt_tui.analysis.history import History
from jackhunt_tui.errors import CodeNeeded
from jackhunt_tui.live.guest.finder import Target
from jackhunt_tui.live.guest.handshake import JoinOptions
from jackhunt_tui.live.guest.session import join_table
from jackhunt_tui.live.host.resuming import resume_table
from jackhunt_tui.live.solo import resume_solo
from jackhunt_tui.store.records import load_record
from jackhunt_tui.store.settings import is_first_launch, load_settings
from jackhunt_tui.store.tickets import interrupted_tickets
from jackhunt_tui.table.pace import PACES
from jackhunt_tui.table.record import record_text
from tests.released.pinned import MADE, assert_keeps, read_json
from tests.support.wire import PATIENCE, eventually

AS_READ = read_json("as_read.json")
RECORDS, CRASH = AS_READ["records"], AS_READ["crash"]
UNFINISHED_SOLO = [
    name for name, facts in RECORDS.items() if facts["winner"] is None and facts["header"]["about"]["mode"] == "solo"
]


@pytest.fixture(autouse=True)
def live_in(tmp_path, monkeypatch, home):
    """Copies the folders as if they were written a moment ago, starts in the host's, and moves between them."""
    for folder in ("host", "guests"):
        shutil.copytree(MADE / folder, tmp_path / folder, copy_function=shutil.copyfile)
    for age, name in enumerate(reversed(RECORDS), 1):
        os.utime(tmp_path / name, (time.time() - age,) * 2)

    def live_in(folder):
        monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / folder))

    live_in("host")
    return live_in


async def play_out(*sessions):
    def everyone_has_the_record():
        for session in sessions:
            if (client := session.client).may_move:
                session.play(client.game.choose("easy", client.shown.view, rng))
        return all(session.client.record for session in sessions)

    rng = Random(0)
    await eventually(everyone_has_the_record)


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_reads_as_it_did_and_is_written_back_with_nothing_lost(name):
    loaded = load_record(MADE / name)
    match = loaded.match
    view = match.view(match.to_move)
    facts = {"header": match.header, "entries": len(match.entries), "legal": match.game.legal(view)}
    assert_keeps(facts | {"scores": view.scores, "to_move": view.to_move, "winner": view.winner}, RECORDS[name])
    assert loaded.notice is None
    lines = [json.loads(line) for line in (MADE / name).read_bytes().splitlines()]
    assert_keeps([json.loads(line) for line in record_text(match).splitlines()], lines)


def test_the_history_lists_every_game():
    history = History()
    listed = {f"host/games/{path.name}": history.summary(path) for path in history.stamps}
    assert {name: (summary.problem, list(summary.scores), summary.winner) for name, summary in listed.items()} == {
        name: ("", facts["scores"], facts["winner"]) for name, facts in RECORDS.items() if name.startswith("host/")
    }


def test_the_settings_read_as_they_did():
    assert_keeps(dataclasses.asdict(load_settings()), AS_READ["settings"])
    assert not is_first_launch()


def test_the_table_and_the_seats_open_whole(live_in):
    [table] = MADE.glob("host/tables/*.json")
    assert_keeps(load_hosted(table.stem), read_json(table))
    live_in("guests")
    assert_keeps(interrupted_tickets(), [read_json(path) for path in sorted(MADE.glob("guests/seats/*.json"))])


@pytest.mark.parametrize("name", UNFINISHED_SOLO)
async def test_an_unfinished_solo_game_is_played_to_its_end(name, tmp_path, at_the_end):
    session = resume_solo(tmp_path / name, PACES["instant"])
    at_the_end(session.close)
    await play_out(session)
    assert (tmp_path / name).read_bytes().startswith((MADE / name).read_bytes())
    assert load_record(tmp_path / name).match.winner is not None


async def test_the_crashed_table_resumes_private_and_its_guests_get_their_seats_by_their_tickets(live_in, at_the_end):
    hosting = resume_table(None, True, PACES["instant"], port=0)
    sessions = {"Bắc": hosting.sit_down("Bắc")}
    at_the_end(sessions["Bắc"].close)
    assert hosting.code == CRASH["code"]

    live_in("guests")
    target = Target((read_address(hosting.addresses[0]),), interrupted_tickets()[0].fingerprint)
    with pytest.raises(CodeNeeded):
        await join_table(target, JoinOptions("Stranger", insists=True), print)
    for name in ("West", "South"):
        sessions[name] = await join_table(target, JoinOptions(name, insists=True), print)
        at_the_end(sessions[name].close)
    await eventually(lambda: all(session.client.shown for session in sessions.values()))
    assert_keeps({name: session.client.shown.view for name, session in sessions.items()}, CRASH["views"])
    assert_keeps(sessions["South"].client.room, CRASH["room"])
    await play_out(*sessions.values())


async def test_the_code_is_proved_as_the_release_proved_it(at_the_end):
    """The exchange is random, so it is not in the transcript."""
    hosting = resume_table(None, True, PACES["instant"], port=0)
    at_the_end(hosting.close)
    fingerprint = read_json(next(MADE.glob("guests/seats/*.json")))["fingerprint"]
    connection = await dial([read_address(hosting.addresses[0])], fingerprint)
    at_the_end(connection.finish)

    async def ask(**message):
        connection.send(message)
        return await asyncio.wait_for(connection.receive(), PATIENCE)

    exchange = SPAKE2_A(CRASH["code"].encode(), idA=b"jackhunt guest", idB=fingerprint.encode())
    assert (await ask(type="knock", protocol=1))["private"] is True
    key = exchange.finish((await ask(type="share", share=exchange.start()))["share"])
    answer = await ask(type="confirm", confirmation=hmac.digest(key, b"guest", "sha256"))
    assert answer["confirmation"] == hmac.digest(key, b"host", "sha256")
    assert (await ask(type="hello", name="East", token="e" * 32, watch=True))["type"] == "welcome"
