"""This computer's network adapters. They are only listed: nothing is contacted."""

import re
import time
from functools import lru_cache
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import psutil

from watten_turnier import running

# Adapters of virtual machines, containers and VPNs, which no phone in the hall can reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|tunnel|vbox|virtual|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
# Windows' own hotspot is virtual by name, but phones do join it.
_HOTSPOT = "Wi-Fi Direct"
ONE_ADDRESS_ONLY = 32  # as a network's prefix


class Adapter(NamedTuple):
    name: str
    ip: str
    url: str
    is_virtual: bool


def connected() -> list[Adapter]:
    """Those that are up, the likeliest for the hall's phones first."""
    return _connected(running.last_url(), int(time.monotonic()))


@lru_cache(maxsize=1)
def _connected(server_url: str, second: int) -> list[Adapter]:
    """Kept for a second: Windows is slow to list them, and every phone's request asks.

    Only ifaddr has Windows' names for the devices, and only psutil knows which of them are connected.
    """
    server, links = urlsplit(server_url), psutil.net_if_stats()
    down = {name for name, link in links.items() if not link.isup}
    tunnels = {name for name, link in links.items() if "pointopoint" in link.flags}
    found = []
    for device in ifaddr.get_adapters():
        for ip in device.ips:
            if not isinstance(ip.ip, str) or IPv4Address(ip.ip).is_loopback or ip.nice_name in down:
                continue
            is_tunnel = ip.nice_name in tunnels or ip.network_prefix == ONE_ADDRESS_ONLY
            is_virtual = is_tunnel or _sounds_virtual(device.nice_name)
            found.append(Adapter(device.nice_name, ip.ip, f"http://{ip.ip}:{server.port}", is_virtual))
    return sorted(found, key=lambda adapter: (adapter.ip != server.hostname, *_doubts(adapter)))


def _sounds_virtual(name: str) -> bool:
    return bool(_VIRTUAL.search(name)) and _HOTSPOT not in name


def _doubts(adapter: Adapter) -> tuple[bool, ...]:
    """The gravest first."""
    ip = IPv4Address(adapter.ip)
    return ip.is_link_local, adapter.is_virtual, not ip.is_private, not adapter.ip.startswith("192.168.")
