"""Joining by an invitation, and from far away."""

import socket

import pytest

from jackhunt_net.addresses import Address
from jackhunt_net.invitations import read_invitation
from jackhunt_tui.errors import JoinError
from jackhunt_tui.live.guest import session as guest
from jackhunt_tui.live.guest.finder import Target, locate
from jackhunt_tui.live.host import round_trips
from jackhunt_tui.live.host.taking_over import Standby
from jackhunt_tui.store.keys import stored_keys
from jackhunt_tui.table.protocol.messages import HandOver, Listening, Lock, Room, TakeOver
from tests.support.stage import address_of
from tests.support.wire import eventually


def at(hosting, *addresses):
    return locate(read_invitation(hosting.invitation)._replace(addresses=addresses).word, pytest.fail)


async def test_it_needs_nothing_else_and_a_silent_address_or_another_table_does_not_hold_it_up(stage):
    hosting, other = stage.host(private=True), stage.host()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        addresses = Address(*silent.getsockname()), address_of(other), Address("localhost", address_of(hosting).port)
        assert (await stage.join(await at(hosting, *addresses))).client.seats == [0]
    assert (len(hosting.runner.room.seats), other.runner.room.seats) == (1, ())


async def test_another_certificate_and_a_closed_table_each_get_their_advice(stage):
    hosting, other = stage.host(), stage.host()
    await stage.crash(hosting)
    with pytest.raises(JoinError, match=r"that table's certificate\. .* a new invitation"):
        await stage.join(await at(hosting, address_of(hosting), address_of(other)))
    with pytest.raises(JoinError, match=r"No table is open .* an outside address"):
        await stage.join(await at(hosting, address_of(hosting)))


async def test_the_outside_address_comes_first_and_outlasts_a_resume_and_so_does_a_lock(stage):
    hosting = stage.host(owner="North")
    hosting.set_outside("example.org")
    hosting.sit_down("North").send(Lock())
    await stage.crash(hosting)
    resumed = stage.resume(port=0)
    own = address_of(resumed)
    assert read_invitation(resumed.invitation).addresses == (Address("example.org", own.port), own)
    dealer = stage.seat(resumed.look_on())
    assert dealer.client.room.locked and await dealer.notice("without --headless")


async def test_a_guest_is_told_that_a_table_was_opened_anew(stage, monkeypatch):
    monkeypatch.setattr(guest, "_SECONDS_AT_ANOTHER_CERTIFICATE", 0)
    hosting = stage.host(bots=1)
    south = await stage.join(hosting)
    await stage.crash(hosting)
    stored_keys()[0].unlink()
    anew = stage.resume(port=address_of(hosting).port)
    assert "was opened anew" in (await south.goodbye()).reason
    assert anew.runner.room.watchers == () and anew.runner.room.seats[1].presence == "away"


async def test_another_table_at_one_of_its_other_addresses_is_not_taken_for_that(stage, monkeypatch):
    monkeypatch.setattr(guest, "_SECONDS_AT_ANOTHER_CERTIFICATE", 0)
    monkeypatch.setattr(guest, "RECONNECT_SECONDS", 0.1)
    hosting, other = stage.host(bots=1), stage.host()
    south = await stage.join(await at(hosting, address_of(other), address_of(hosting)))
    await stage.crash(hosting)
    assert "has not come back" in (await south.goodbye()).reason


async def test_a_guest_is_measured_again_and_again_and_one_with_no_pings_at_the_door(stage, monkeypatch):
    monkeypatch.setattr(round_trips, "SECONDS_BETWEEN_PINGS", 0)
    hosting, measured = stage.host(seats=3), []
    monkeypatch.setattr(hosting.runner, "measured", lambda link, seconds: measured.append(link))
    old = await stage.enter(hosting, "West")
    await old.until(Room)
    south = await stage.join(Target((address_of(hosting),), None))
    await eventually(lambda: measured.count(1) > 60)  # past the rate for other messages
    assert measured.count(0) == 1 and b"type\xa4ping" not in old.received
    assert not [event for event in south.events if "too fast" in str(event)]


async def test_a_table_is_not_handed_through_a_tunnel_to_what_is_its_own_port(stage, monkeypatch):
    hosting = stage.host(owner="North")
    monkeypatch.setattr(Standby, "listening", Listening((("192.168.1.30", address_of(hosting).port),)))
    north, south = stage.seat(hosting.sit_down("North")), await stage.join(hosting)
    north.session.send(HandOver("South"))
    await eventually(lambda: south.client.is_offered_the_table)
    south.session.send(TakeOver(agreed=True))
    assert "stays here" in await north.notice("through a tunnel")
