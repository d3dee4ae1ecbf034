"""A group over several evenings and computers, with real connections."""

import re
from zipfile import ZipFile

from jackhunt_tui.analysis.groups.finding import Groups
from jackhunt_tui.analysis.groups.sharing import save_group
from jackhunt_tui.table.protocol.messages import HandOver, Say, Start, TakeOver
from tests.support.groups import store_evening
from tests.support.stage import play_out
from tests.support.wire import eventually


async def an_evening(stage, **setup):
    hosting = stage.host("thirteen", owner="North", **setup)
    north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting, code=hosting.code)
    north.session.send(Start())
    await play_out(north, south)
    return hosting, north, south


def played(rows):
    return sorted((row.name, row.played, row.evenings) for row in rows)


async def test_laptops_are_known_again_next_week_and_a_resume_counts_nothing_twice(stage):
    hosting, *_ = await an_evening(stage)
    await hosting.close()
    hosting, _, south = await an_evening(stage, name="KITCHEN")
    score = await eventually(lambda: south.client.standings.games and south.client.standings)
    assert [row.played for row in score.players] == [1, 1]
    assert played(score.all_time) == played(Groups().typed(None).season().leaders) == [("North", 2, 2), ("South", 2, 2)]
    await hosting.close()
    assert played(stage.resume(seated=True).sit_down("North").client.standings.all_time) == played(score.all_time)


async def test_an_heir_shows_all_time_even_after_a_crash_and_both_computers_hold_the_evening(
    stage, home, tmp_path, monkeypatch
):
    store_evening(0, "Mai Lan")
    _, north, south = await an_evening(stage)
    monkeypatch.setenv("JACKHUNT_HOME", str(tmp_path / "south"))
    north.session.send(HandOver("South"))
    await eventually(lambda: south.client.is_offered_the_table)
    south.session.send(TakeOver(agreed=True))
    await north.goodbye()
    await eventually(lambda: south.client.owner)
    await south.leave(goodbye=False)
    all_time = [(name, 1, 1) for name in ("Lan", "Mai", "North", "South")]
    assert played(stage.resume(seated=True).sit_down("South").client.standings.all_time) == all_time
    assert played(Groups().group("Kitchen").season().leaders) == all_time[2:]
    monkeypatch.setenv("JACKHUNT_HOME", str(home))
    assert played(Groups().group("Kitchen").season().leaders) == all_time


async def test_the_saved_file_holds_no_secret_and_no_chat(stage, home, tmp_path):
    hosting, north, _ = await an_evening(stage, private=True)
    north.session.send(Say("Between us"))
    assert save_group(Groups().typed(None), tmp_path / "saved") == (1, 1, 1)
    with ZipFile(tmp_path / "saved") as archive:
        text = "".join(archive.read(name).decode() for name in archive.namelist())
    assert "Between us" in next(home.glob("evenings/*")).read_text("utf-8") and "South" in text
    assert not re.search(f"Between us|{hosting.code}|BEGIN|[0-9a-f]{{17}}", text)
