"""The address under which phones find this computer, and the addresses that are already on paper."""

from collections.abc import Callable
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from django.conf import settings

from watten_turnier import running
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.state import State

from . import adapters
from .pictures import QrCode


def of(state: State) -> str:
    """The base of every printed code, without a trailing slash."""
    if chosen := settings.PUBLIC_URL or state.tournament.address:
        return str(chosen)
    urls = [adapter.url for adapter in adapters.connected()]
    # Plugging in a second adapter must not move an address that is already on paper.
    return next((url for url in (*printed(state), *urls) if url in urls), running.last_url())


def code_url(state: State, code: str) -> str:
    return f"{of(state)}/c/{code}"


def qr_codes(state: State) -> Callable[[str], QrCode | None]:
    """Gives a card's or a sheet's code as it is printed, which without phones is not at all."""
    if not state.tournament.uses_phones:
        return lambda code: None
    # Looking for the address asks the system, so it is done once.
    start = code_url(state, "")
    return lambda code: QrCode(start + code, code)


def is_gone(url: str) -> bool:
    """An address in a local network that this computer does not have. Others cannot be checked."""
    try:
        ip = IPv4Address(urlsplit(url).hostname)
    except ValueError:
        return False
    is_local = ip.is_private and not (ip.is_loopback or settings.HOSTED)
    return is_local and all(adapter.url != url for adapter in adapters.connected())


def printed(state: State) -> list[str]:
    """The addresses on the codes that are about, the oldest first."""
    return state.tournament.printed_address.split()


def mark_printed(state: State, by: str) -> None:
    """An earlier address stays on record, since the paper that carries it is still on the tables."""
    if state.tournament.uses_phones and (address := of(state)) not in printed(state):
        with changing(state.tournament, by, even_if_locked=True) as change:
            # Two are enough: one of them is then out of date whatever the address is.
            both = list(dict.fromkeys([*printed(change.state), address]))[:2]
            tournaments.update(change, printed_address=" ".join(both))


def out_of_date(state: State) -> list[str]:
    """The printed addresses that no longer lead here, or are no longer the chosen one."""
    return [url for url in printed(state) if url != of(state) or is_gone(url)]
