"""Tells guessing codes from mistyping them, by sheer number. docs/hosting.md has the reasoning.

Each server process counts in its own memory, so that a guesser never keeps the database busy.
"""

import time
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from django.http import HttpRequest

# Different wrong codes in an hour: ten for each phone of the largest hall, which shares one address.
MOST = 5000
HOUR = 60 * 60
NETWORKS_KEPT = 128


def are_too_many(request: HttpRequest) -> bool:
    return len(_of(request)) >= MOST


def note(request: HttpRequest, wrong_code: str) -> None:
    """A forgotten page that keeps asking for one dead code counts once."""
    _of(request).add(wrong_code)


def _of(request: HttpRequest) -> set[str]:
    return _wrong_codes(network_of(request), int(time.monotonic()) // HOUR)


@lru_cache(maxsize=NETWORKS_KEPT)
def _wrong_codes(network: str, hour: int) -> set[str]:
    return set()


def network_of(request: HttpRequest) -> str:
    """With IPv6, one connection to the internet has a whole /64 of addresses to choose from."""
    address: str = request.META.get("REMOTE_ADDR", "")
    with suppress(ValueError):
        ip = IPv6Address(address)
        return str(ip.ipv4_mapped or IPv6Network((int(ip), 64), strict=False))
    return address
