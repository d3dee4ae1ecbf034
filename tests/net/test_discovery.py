import errno
import secrets
import socket
from ipaddress import IPv4Network
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from zeroconf import Zeroconf
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from jackhunt_net import discovery, errors
from jackhunt_net.adapters import Kind, OwnAddress
from jackhunt_net.addresses import LOOPBACK
from jackhunt_net.discovery import MAX_ADDRESSES, SERVICE, Announcement, Announcer, Browser, read_announcement
from jackhunt_tui.text.cleaning import MAX_TABLE_NAME
from tests.support.wire import dead_address, eventually, has_second_loopback_address

SOUND_TXT = b"\x43fp=" + b"a" * 64


@pytest.fixture
def table():
    with dead_address() as address:
        yield Announcement(secrets.token_hex(32), (address,))


def announce(table, interface=LOOPBACK, name="Kitchen"):
    return Announcer(interface, table.addresses[0].port, table.fingerprint, {"name": name})


async def test_a_table_is_heard_as_it_comes_and_goes_whatever_its_name(table):
    browser, announcer = Browser(LOOPBACK), announce(table, name="St. " + "🎴" * (MAX_TABLE_NAME - 4))
    await eventually(lambda: table in browser.heard.values())
    [instance] = [name.removesuffix(f".{SERVICE}") for name, heard in browser.heard.items() if heard == table]
    assert len(instance.encode()) <= 63 and "." not in instance
    await announcer.close()
    await eventually(lambda: table not in browser.heard.values())
    await browser.close()


@pytest.fixture
def adapters(monkeypatch):
    """This machine's addresses, for the test to change. All are on loopback."""
    hosts = [LOOPBACK]
    network = IPv4Network("127.0.0.0/8")
    monkeypatch.setattr(discovery, "INTERFACE_POLL_SECONDS", 0.02)
    monkeypatch.setattr(discovery, "own_addresses", lambda: [OwnAddress(h, network, Kind.WIFI, True) for h in hosts])
    return hosts


def hosts_heard(browser, table):
    heard = [each for each in browser.heard.values() if each.fingerprint == table.fingerprint]
    return sorted([address.host for address in each.addresses] for each in heard)


@pytest.mark.skipif(not has_second_loopback_address(), reason="needs 127.0.0.2")
async def test_each_address_is_announced_by_itself_as_it_comes_and_goes(table, adapters):
    browser, announcer = Browser(LOOPBACK), announce(table, interface=None)
    await eventually(lambda: table in browser.heard.values())
    adapters.append("127.0.0.2")
    assert await eventually(lambda: hosts_heard(browser, table) == [[LOOPBACK], ["127.0.0.2"]])
    adapters.remove(LOOPBACK)
    assert await eventually(lambda: hosts_heard(browser, table) == [["127.0.0.2"]])
    await announcer.close()
    await browser.close()


@pytest.mark.skipif(not has_second_loopback_address(), reason="needs 127.0.0.2")
async def test_an_address_that_is_listed_before_it_can_be_bound_is_announced_once_it_can(table, adapters, monkeypatch):
    not_yet, bind = {"127.0.0.2"}, socket.socket.bind

    def bind_as_windows_does(sock, address):
        if address[0] in not_yet:
            raise OSError(errno.EADDRNOTAVAIL, "The requested address is not valid in its context")
        bind(sock, address)

    monkeypatch.setattr(socket.socket, "bind", bind_as_windows_does)
    adapters.append("127.0.0.2")
    browser, announcer = Browser(LOOPBACK), announce(table, interface=None)
    assert await eventually(lambda: hosts_heard(browser, table)) == [[LOOPBACK]]
    not_yet.clear()
    assert await eventually(lambda: ["127.0.0.2"] in hosts_heard(browser, table))
    await announcer.close()
    await browser.close()


async def test_on_macos_a_denied_permission_is_named_until_it_is_given(table, adapters, monkeypatch):
    denied, sendto = [True], socket.socket.sendto

    def send_as_macos_does(sock, *args):
        if denied:
            raise OSError(errno.EHOSTUNREACH, "No route to host")
        return sendto(sock, *args)

    for module in (discovery, errors):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(discovery, "is_loopback", lambda host: False)
    monkeypatch.setattr(socket.socket, "sendto", send_as_macos_does)
    both = Browser(None), announce(table, interface=None)
    assert await eventually(lambda: all("Privacy & Security, Local Network" in (each.problem or "") for each in both))
    denied.clear()
    assert await eventually(lambda: table in both[0].heard.values() and not any(each.problem for each in both))
    for each in both:
        await each.close()


@pytest.mark.parametrize("failure", [RuntimeError("No interfaces"), OSError(errno.EADDRINUSE, "taken")])
async def test_discovery_that_cannot_start_says_so_and_starts_when_it_can(table, monkeypatch, failure):
    def refuse(*args, **options):
        raise failure

    monkeypatch.setattr(discovery, "INTERFACE_POLL_SECONDS", 0.02)
    with monkeypatch.context() as broken:
        broken.setattr(Zeroconf, "__init__", refuse)
        both = Browser(LOOPBACK), announce(table)
        assert await eventually(lambda: all("not working here" in (each.problem or "") for each in both))
    await eventually(lambda: not any(each.problem for each in both))
    for each in both:
        await each.close()


async def test_with_port_5353_taken_a_guest_still_hears_tables(table, monkeypatch):
    def only_unicast(**options):
        if not options.get("unicast"):
            raise OSError(errno.EADDRINUSE, "taken")
        return AsyncZeroconf(**options)

    announcer = announce(table)
    await eventually(lambda: announcer._announcing)
    monkeypatch.setattr(discovery, "AsyncZeroconf", only_unicast)
    browser = Browser(LOOPBACK)
    assert await eventually(lambda: table in browser.heard.values())
    await announcer.close()
    await browser.close()


@given(
    st.tuples(st.binary(max_size=8), st.integers(0, 70), st.binary(max_size=8)).map(
        lambda parts: parts[0] + SOUND_TXT[: parts[1]] + parts[2]
    )
    | st.just(SOUND_TXT),
    st.lists(st.binary(min_size=4, max_size=4) | st.binary(min_size=16, max_size=16), max_size=20),
    st.none() | st.integers(0, 65_535),
)
def test_any_announcement_is_usable_or_ignored(txt, addresses, port):
    heard = read_announcement(AsyncServiceInfo(SERVICE, f"x.{SERVICE}", port, properties=txt, addresses=addresses))
    if heard:
        assert len(bytes.fromhex(heard.fingerprint)) == 32 and 1 <= len(heard.addresses) <= MAX_ADDRESSES
        assert all(address.port and address.host.count(".") == 3 for address in heard.addresses)
    else:
        assert not (txt == SOUND_TXT and port and any(len(address) == 4 for address in addresses))
