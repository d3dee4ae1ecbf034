import os
import time

import pytest

from jackhunt_tui.store.tickets import HeldTicket, interrupted_tickets

TABLE, OTHER_TABLE = "a" * 64, "b" * 64


def saved(name="South", release=True):
    held = HeldTicket.new(TABLE, name)
    held.ticket.addresses = [("127.0.0.1", 4000)]
    held.save()
    if release:
        held.release()
    return held


def claimed_name(fingerprint, name, only_that_name=False):
    held = HeldTicket.claim(fingerprint, name, only_that_name, print)
    if held:
        held.release()
    return held and held.ticket.name


def test_a_ticket_is_only_for_the_certificate_it_was_made_for():
    saved()
    assert (claimed_name(TABLE, "South"), claimed_name(OTHER_TABLE, "South")) == ("South", None)


def test_a_ticket_in_use_is_not_another_instances_to_take():
    held = saved(release=False)
    assert (claimed_name(TABLE, "South"), interrupted_tickets()) == (None, [])
    held.release()
    assert interrupted_tickets() == [held.ticket]


def test_the_name_picks_among_tickets():
    saved("South"), saved("West")
    assert [claimed_name(TABLE, name) for name in ("west", "south")] == ["West", "South"]
    assert claimed_name(TABLE, "East") and not claimed_name(TABLE, "East", only_that_name=True)


@pytest.mark.parametrize(("days", "claimable"), [(2, "South"), (91, None)])
def test_tickets_age(home, days, claimable):
    saved()
    for path in home.glob("seats/*"):
        os.utime(path, (time.time() - days * 86_400,) * 2)
    assert (interrupted_tickets(), claimed_name(TABLE, "South")) == ([], claimable)
    assert bool(list(home.glob("seats/*"))) == bool(claimable)


@pytest.mark.parametrize(
    ("sound", "damage"), [('"token"', "token"), ("4000", "4000000"), ('"token":"', '"token":"not hex')]
)
def test_a_damaged_ticket_is_passed_over(home, sound, damage):
    saved()
    [path] = home.glob("seats/*.json")
    path.write_text(path.read_text().replace(f",{sound}", f",{damage}"))
    assert (interrupted_tickets(), claimed_name(TABLE, "South")) == ([], None)


def test_a_discarded_ticket_leaves_nothing(home):
    saved(release=False).discard()
    assert list(home.glob("seats/*")) == []
