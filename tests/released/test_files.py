"""What each release left on disk opens whole. The crashed tables of 0.2.0 are in `scenes/crashes.py`."""

import dataclasses
import json

import pytest
from msgspec.structs import asdict

from jackhunt_tui.analysis.history import History
from jackhunt_tui.store.puzzles import PUZZLES
from jackhunt_tui.store.records import load_record
from jackhunt_tui.store.settings import is_first_launch, load_settings
from jackhunt_tui.store.setups import load_setups
from jackhunt_tui.table.records.lines import record_text
from tests.released.pinned import V1, V2, assert_keeps, copy_folder, read_json, read_lines
from tests.released.stage import code_of, play, staged

AS_READ = {release: read_json(release / "as_read.json") for release in (V1, V2)}
RECORDS = {release / name: facts for release in AS_READ for name, facts in AS_READ[release]["records"].items()}
UNFINISHED_SOLO = [
    path for path, facts in RECORDS.items() if facts["winner"] is None and facts["header"]["about"]["mode"] == "solo"
]


def named(path):
    return str(path.relative_to(V1.parent)) if hasattr(path, "parent") else None


@pytest.fixture
def stage(tmp_path):
    with staged(tmp_path) as stage:
        yield stage


def test_the_records_have_every_kind_of_line_in_every_game():
    found = set()
    for header, *lines in (read_lines(path) for path in RECORDS if path.is_relative_to(V2)):
        found |= {
            (header["game"], kind) for kind in (header["about"]["mode"], *(key for line in lines for key in line))
        }
    kinds = ("solo", "host", "guest", "practice", "takeover", "by", "private", "handed_to")
    assert found >= {(game, kind) for game in ("jack-hunt", "thirteen", "tien-len") for kind in kinds}


@pytest.mark.parametrize("path", RECORDS, ids=named)
def test_a_record_reads_as_it_did_and_is_written_back_with_nothing_lost(path):
    loaded = load_record(path)
    match = loaded.match
    view = match.view(match.to_move)
    facts = {"header": match.header, "entries": len(match.entries), "legal": match.game.legal(view)}
    assert_keeps(facts | {"scores": view.scores, "to_move": view.to_move, "winner": view.winner}, RECORDS[path])
    assert loaded.notice is None
    header, *lines = read_lines(path)
    notes = [line for line in lines if line.keys() & {"private", "handed_to"}]  # these go into the header
    for note in notes:
        header["about"] |= note
    written = [json.loads(line) for line in record_text(match).splitlines()]
    assert_keeps(written, [header, *(line for line in lines if line not in notes)])


@pytest.mark.parametrize(("release", "folder"), [(V1, "host"), (V2, "alone"), (V2, "lan")], ids=named)
def test_the_history_lists_every_game(release, folder, home):
    copy_folder(release, folder, home)
    history = History()
    summaries = {path.name: history.summary(path) for path in history.stamps}
    assert {name: (each.problem, list(each.scores), each.winner) for name, each in summaries.items()} == {
        path.name: ("", facts["scores"], facts["winner"])
        for path, facts in RECORDS.items()
        if path.is_relative_to(release / folder)
    }


@pytest.mark.parametrize(("release", "folder"), [(V1, "host"), (V2, "alone")], ids=named)
def test_the_settings_read_as_they_did(release, folder, home):
    assert is_first_launch()
    copy_folder(release, folder, home)
    assert_keeps(asdict(load_settings()), AS_READ[release]["settings"])
    assert not is_first_launch()


def test_the_setups_the_presets_and_the_puzzles_read_as_they_did(home):
    copy_folder(V2, "alone", home)
    assert_keeps(dataclasses.asdict(load_setups()), AS_READ[V2]["setups"])
    assert_keeps(PUZZLES.load(), AS_READ[V2]["puzzles"])


@pytest.mark.parametrize("path", UNFINISHED_SOLO, ids=named)
def test_an_unfinished_solo_game_is_played_to_its_end(path, stage):
    home = copy_folder(path.parents[2], path.parents[1].name, stage.folder / "home")
    record = home / "games" / path.name
    assert stage.start("home", "solo --pace instant --resume", record).play_out() == 0
    assert record.read_bytes().startswith(path.read_bytes())
    assert load_record(record).match.winner is not None


def test_the_crashed_table_of_0_1_0_resumes_private_and_its_guests_get_their_seats_by_their_tickets(stage):
    crash, tickets = (
        AS_READ[V1]["crash"],
        {each["name"]: each for each in map(read_json, V1.glob("guests/seats/*.json"))},
    )
    copy_folder(V1, "host", stage.folder / "host")
    copy_folder(V1, "guests", stage.folder / "guests")
    host = stage.start("host", "host --resume --port 0 --pace instant")
    address = host.address()
    assert code_of(host) == crash["code"]
    assert stage.guest(address, "Stranger", features=()).enter().latest("goodbye")["cause"] == "code"

    south = stage.guest(address, "South", token=tickets["South"]["token"], features=()).enter()
    assert south.fingerprint == tickets["South"]["fingerprint"]
    assert_keeps(south.until(lambda: south.latest("position"))["view"], crash["views"]["South"])
    west = stage.start("guests", f"join {address} --name West --pace instant")
    south.until(lambda: all(seat["presence"] == "here" for seat in south.latest("room")["seats"]))
    assert_keeps(south.latest("room"), crash["room"])
    play(south, {"Bắc": host, "South": south, "West": west})
    assert (west.finish(), host.finish()) == (0, 0)
