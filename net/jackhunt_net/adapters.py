"""This machine's network adapters, ranked by how likely a friend in the same room is to reach each.

The default route is not asked, since a VPN often takes it. An adapter's name says what it is, and its address decides
only where the name does not.
"""

import re
import socket
import sys
from enum import IntEnum
from ipaddress import IPv4Interface, IPv4Network
from typing import NamedTuple

import ifaddr


class Kind(IntEnum):
    """What an adapter leads to, the likeliest to reach a friend first."""

    WIFI = 1
    WIRED = 2
    UNKNOWN = 3
    NO_ROUTER = 4
    """A 169.254 address: a cable between two computers, a router that did not answer, or an idle Windows adapter."""
    VPN = 5
    VIRTUAL = 6
    """A network of containers or virtual machines inside this computer."""


# Linux and macOS give short names, matched at the start. Windows gives descriptions, matched anywhere.
_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|feth|ham|cscotun|gpd|nebula|proton)|vpn|tunnel|tailscale|wireguard|wintun|zerotier"
    r"|hamachi|nordlynx|mullvad|cloudflare|anyconnect|pangp|fortinet|juniper|zscaler"
)
_VIRTUAL = re.compile(
    r"^(docker|br-[0-9a-f]{12}|virbr|vboxnet|vmnet|vnic|lx[cd]br|incusbr|podman|cni|flannel|cali|waydroid|bridge1\d\d)"
    r"|virtualbox|vmware virtual|loopback|wsl|default switch|wi-fi direct"
)
_BRIDGE = re.compile(r"^br|hyper-v virtual")
_WIFI = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_WIRED = re.compile(r"^(en|eth)|ethernet")
_TAILSCALE = IPv4Network("100.64.0.0/10")
_VIRTUALBOX = IPv4Network("192.168.56.0/24")


class OwnAddress(NamedTuple):
    """One IPv4 address of this machine."""

    host: str
    network: IPv4Network
    kind: Kind
    ready: bool
    """Windows lists an address some seconds before it can be used, and also while its adapter is disconnected."""

    @property
    def is_on_lan(self) -> bool:
        return self.ready and self.kind < Kind.NO_ROUTER

    @property
    def is_idle(self) -> bool:
        """Whether it is a 169.254 address with no cable or Wi-Fi behind it."""
        return self.host.startswith("169.254.") and not (self.ready and self.kind == Kind.NO_ROUTER)


def own_addresses() -> list[OwnAddress]:
    """This machine's addresses but loopback, the likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := IPv4Interface((ip.ip, _prefix(ip)))).is_loopback:
                kind = _kind(f"{adapter.nice_name} {ip.nice_name}".lower(), address)
                found.append(OwnAddress(ip.ip, address.network, kind, can_bind(ip.ip)))
    return list({own.host: own for own in sorted(found, key=_rank)}.values())


def is_on_a_network() -> bool:
    """Whether a real network is up. Docker, a VPN and Windows's idle adapters keep their addresses without one."""
    worst = Kind.UNKNOWN if sys.platform == "win32" else Kind.NO_ROUTER
    return any(own.ready and own.kind <= worst for own in own_addresses())


def can_bind(host: str) -> bool:
    try:
        with socket.socket() as probe:
            probe.bind((host, 0))
    except OSError:
        return False
    return True


def _prefix(ip: ifaddr.IP) -> int:
    return min(ip.network_prefix, 32)  # Windows gives 255 for a length that it does not know


def _kind(names: str, address: IPv4Interface) -> Kind:
    if _VPN.search(names):
        return Kind.VPN
    if _VIRTUAL.search(names):
        return Kind.VIRTUAL
    if _BRIDGE.search(names):  # one that holds the real network card got its address from the router
        return Kind.VIRTUAL if _is_gateway(address) or address.is_link_local else Kind.UNKNOWN
    if address.is_link_local:
        return Kind.NO_ROUTER
    if _WIFI.search(names):
        return Kind.WIFI
    if _WIRED.search(names):
        return Kind.WIRED
    return Kind.VPN if address.network.prefixlen == 32 or address.ip in _TAILSCALE else Kind.UNKNOWN


def _is_gateway(address: IPv4Interface) -> bool:
    """Whether it is a network's first address, which a machine takes on one that it runs itself."""
    return int(address.ip) == int(address.network.network_address) + 1


def _rank(own: OwnAddress) -> tuple[bool, Kind, bool, bool, bool, str]:
    address = IPv4Interface((own.host, own.network.prefixlen))
    inside = _is_gateway(address) or address.ip in _VIRTUALBOX
    at_home = own.host.startswith("192.168.")
    return not own.is_on_lan, own.kind, inside, not address.ip.is_private, not at_home, own.host
