"""A removal changes a private table's code."""

import pytest

from jackhunt_net.codes import Proof
from jackhunt_tui.errors import CodeNeeded, JoinError
from jackhunt_tui.live.guest.finder import fingerprint_of, locate
from jackhunt_tui.store.keys import load_keys, stored_keys
from jackhunt_tui.table.protocol.messages import (
    AddBot,
    Confirm,
    Goodbye,
    HandOver,
    Hello,
    Lock,
    PlayUnsaved,
    Remove,
    Share,
    TakeOver,
)
from tests.support.wire import eventually


async def with_a_pest(stage):
    hosting = stage.host(seats=4, owner="North", private=True)
    north = stage.seat(hosting.sit_down("North"))
    south, _ = [await stage.join(hosting, name, code=hosting.code) for name in ("South", "Pest")]
    return hosting, north, south, hosting.code


def stored_code():
    [path] = stored_keys()
    return load_keys(path.stem).code


async def test_the_old_code_lets_in_only_those_who_were_here_and_were_not_removed(stage):
    hosting, north, south, old = await with_a_pest(stage)
    invited = await locate(hosting.invitation, pytest.fail)
    north.session.send(AddBot("easy"))
    north.session.send(Remove("Otter"))
    assert hosting.code == old
    north.session.send(Remove("Pest"))
    assert old != hosting.code == stored_code() and hosting.code in await north.notice("Newcomers now need")
    for name, folder in (("Pest", "Pest"), ("Another", "Pest"), ("South", "another"), ("Pest", "another")):
        with pytest.raises(CodeNeeded, match="It has changed tonight"):
            await stage.join(hosting, name, folder=folder, code=old)
    for where, code in ((hosting, old), (invited, None), (hosting, None)):
        await south.leave()  # in a lobby, which throws the token away
        await eventually(lambda: len(hosting.runner.room.seats) == 1)
        south = await stage.join(where, "South", code=code)
    assert (await stage.join(invited, "East", code=hosting.code)).client.seats == [2]


async def test_a_proof_that_was_made_before_the_removal_does_not_count_after_it(stage):
    hosting, north, _, old = await with_a_pest(stage)
    early = await stage.knock(hosting)
    proof = Proof("guest", old, fingerprint_of(early.connection))
    early.send(Share(proof.share))
    early.send(Confirm(proof.answer((await early.until(Share)).share)))
    await early.until(Confirm)
    north.session.send(Remove("Pest"))
    early.send(Hello("Pest again", "a" * 32))
    assert (await early.until(Goodbye)).cause == "code"


async def test_a_crash_between_the_journal_and_the_keys_does_not_bring_the_old_code_back(stage):
    hosting, north, _, old = await with_a_pest(stage)
    [path] = stored_keys()
    before = path.read_bytes()
    north.session.send(Remove("Pest"))
    await stage.crash(hosting)
    path.write_bytes(before)
    resumed = stage.resume(seated=True)
    assert old != resumed.code == stored_code()
    await stage.crash(resumed)
    assert stage.resume(seated=True).code == resumed.code


@pytest.mark.parametrize("plays_unsaved", [False, True])
async def test_on_a_full_disk_the_old_code_stops_at_once_and_the_new_one_waits(stage, full_disk, plays_unsaved):
    hosting, north, _, old = await with_a_pest(stage)
    hosting.phones.turn_on(0)
    with full_disk(appends_work=True):
        north.session.send(Remove("Pest"))
        await north.notice("once it can be saved")
        assert (hosting.code, hosting.invitation, "#" in hosting.phones.url) == ("", None, False)
        with pytest.raises(CodeNeeded):
            await stage.join(hosting, "Pest", code=old)
        if plays_unsaved:
            north.session.send(PlayUnsaved())
            await eventually(lambda: hosting.code)
    await eventually(lambda: old != hosting.code == stored_code())


async def test_the_code_and_the_lock_go_along_in_a_handover_and_the_outside_address_does_not(stage):
    hosting, north, south, old = await with_a_pest(stage)
    hosting.set_outside("example.org")
    for order in (Remove("Pest"), Lock(), HandOver("South")):
        north.session.send(order)
    await eventually(lambda: south.client.is_offered_the_table)
    south.session.send(TakeOver(agreed=True))
    heir = await eventually(lambda: south.session.hosting)
    assert (heir.code, heir.outside) == (hosting.code, "") and heir.code != old
    with pytest.raises(JoinError, match="is locked"):
        await stage.join(heir, "East", code=heir.code)
    south.session.send(Lock(False))
    assert (await stage.join(heir, "East", code=heir.code)).client.connected
