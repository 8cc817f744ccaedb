"""What lies on the tables and hangs by the door: team cards, table numbers and the poster."""

from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.state import State

from . import addresses
from .pictures import QrCode
from .selection import Selection


def cards(state: State, selection: Selection) -> dict[str, Any]:
    teams = [state.team(number) for number in selection.teams] or state.active_teams
    if not teams:
        raise Refused(_("No teams have been entered yet."))
    start = addresses.code_url(state, "")
    each = [(team, QrCode(start + team.code, team.code)) for team in teams]
    return {"rows": [each[at : at + 2] for at in range(0, len(each), 2)], "address": addresses.of(state)}


def table_numbers(state: State, selection: Selection) -> dict[str, Any]:
    in_use = {match.table for match in state.published_matches if match.table}
    needed = state.tournament.tables or len(state.active_teams) // 2
    if not (numbers := selection.tables or sorted(in_use.union(range(1, needed + 1)))):
        raise Refused(_("No teams have been entered yet."))
    return {"numbers": numbers}


def poster(state: State, selection: Selection) -> dict[str, Any]:
    from segno.helpers import make_wifi_data

    context: dict[str, Any] = {"address": QrCode(addresses.of(state))}
    if wifi := selection.wifi:
        login = make_wifi_data(wifi.name, wifi.password or None, "WPA" if wifi.password else "nopass")
        context |= {"wifi": wifi, "wifi_qr": QrCode(login)}
    return context
