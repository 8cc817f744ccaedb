"""Where phones find this computer. Adapters are only listed: nothing is contacted."""

import re
import time
from functools import lru_cache
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

from watten_turnier import running
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.actions.change import editing
from watten_turnier.tournaments.state import State

# Adapters of virtual machines, containers and VPNs, which no phone in the hall can reach.
_VIRTUAL = re.compile(r"^(br-|bridge|docker|tap|tun|utun|veth|virbr|vmnet|wg)|vbox|virtual|vmware|vpn", re.I)


class Adapter(NamedTuple):
    name: str
    ip: str
    url: str


def of(state: State) -> str:
    """The base of every printed code, without a trailing slash."""
    if chosen := settings.PUBLIC_URL or state.tournament.address:
        return str(chosen)
    urls = [adapter.url for adapter in adapters()]
    # Plugging in a second adapter must not move an address that is already on paper.
    return next((url for url in (*printed(state), *urls) if url in urls), running.last_url())


def code_url(state: State, code: str) -> str:
    return f"{of(state)}/c/{code}"


def adapters() -> list[Adapter]:
    """Those that a phone might reach, the likeliest first."""
    return _adapters(running.last_url(), int(time.monotonic()))


def is_gone(url: str) -> bool:
    """An address in a local network that this computer does not have. Others cannot be checked."""
    try:
        ip = IPv4Address(urlsplit(url).hostname)
    except ValueError:
        return False
    is_local = ip.is_private and not (ip.is_loopback or settings.HOSTED)
    return is_local and all(adapter.url != url for adapter in adapters())


def printed(state: State) -> list[str]:
    """The addresses on the codes that are about, the oldest first."""
    return state.tournament.printed_address.split()


def mark_printed(state: State, by: str) -> None:
    """An earlier address stays on record, since the paper that carries it is still on the tables."""
    if (address := of(state)) not in printed(state):
        with editing(state.tournament, even_if_locked=True) as now:
            # Two are enough: one of them is then out of date whatever the address is.
            both = list(dict.fromkeys([*printed(now), address]))[:2]
            tournaments.show(now.tournament, by, printed_address=" ".join(both))


def out_of_date(state: State) -> list[str]:
    """The printed addresses that no longer lead here, or are no longer the chosen one."""
    return [url for url in printed(state) if url != of(state) or is_gone(url)]


@lru_cache(maxsize=1)
def _adapters(server_url: str, second: int) -> list[Adapter]:
    """Kept for a second: Windows is slow to list them, and a stack of cards asks once a code."""
    server = urlsplit(server_url)
    found = [
        Adapter(adapter.nice_name, ip.ip, f"http://{ip.ip}:{server.port}")
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=lambda adapter: (adapter.ip != server.hostname, *_doubts(adapter)))


def _doubts(adapter: Adapter) -> tuple[bool, ...]:
    ip = IPv4Address(adapter.ip)
    is_virtual = bool(_VIRTUAL.search(adapter.name))
    return ip.is_link_local, is_virtual, not ip.is_private, not adapter.ip.startswith("192.168.")
