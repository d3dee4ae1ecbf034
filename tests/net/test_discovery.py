import errno
import secrets

import pytest
from hypothesis import given
from hypothesis import strategies as st
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from jackhunt_net import discovery
from jackhunt_net.addresses import LOOPBACK, Address
from jackhunt_net.discovery import MAX_ADDRESSES, SERVICE, Announcement, Announcer, Browser, read_announcement
from jackhunt_tui.text import MAX_TABLE_NAME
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


@pytest.mark.skipif(not has_second_loopback_address(), reason="needs 127.0.0.2")
async def test_a_host_whose_addresses_change_announces_the_new_ones(table, monkeypatch):
    hosts = [LOOPBACK]
    monkeypatch.setattr(discovery, "INTERFACE_POLL_SECONDS", 0.02)
    monkeypatch.setattr(discovery, "local_addresses", lambda interface: [interface] if interface else list(hosts))
    browser, announcer = Browser(LOOPBACK), announce(table, interface=None)
    await eventually(lambda: table in browser.heard.values())
    hosts.append("127.0.0.2")
    new = Address("127.0.0.2", table.addresses[0].port)
    assert await eventually(lambda: any(new in heard.addresses for heard in browser.heard.values()))
    await announcer.close()
    await browser.close()


@pytest.mark.parametrize("failure", [RuntimeError("No interfaces"), OSError(errno.EADDRINUSE, "taken")])
async def test_discovery_that_cannot_start_says_so_and_starts_when_it_can(table, monkeypatch, failure):
    def refuse(**options):
        raise failure

    monkeypatch.setattr(discovery, "INTERFACE_POLL_SECONDS", 0.02)
    monkeypatch.setattr(discovery, "AsyncZeroconf", refuse)
    both = Browser(LOOPBACK), announce(table)
    assert await eventually(lambda: all("not working here" in (each.problem or "") for each in both))
    monkeypatch.setattr(discovery, "AsyncZeroconf", AsyncZeroconf)
    await eventually(lambda: not any(each.problem for each in both))
    for each in both:
        await each.close()


async def test_with_port_5353_taken_a_guest_still_hears_tables(table, monkeypatch):
    def only_unicast(**options):
        if not options.get("unicast"):
            raise OSError(errno.EADDRINUSE, "taken")
        return AsyncZeroconf(**options)

    announcer = announce(table)
    await eventually(lambda: announcer._registered)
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
