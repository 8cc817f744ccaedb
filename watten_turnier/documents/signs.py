"""What lies on the tables and hangs by the door: team cards, table numbers and the poster."""

from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.wording.entrants import team_word

from . import addresses
from .pictures import QrCode
from .selection import Selection

SEATS_ON_A_CARD = 6


def cards(state: State, selection: Selection) -> dict[str, Any]:
    teams = [state.team(number) for number in selection.teams] or state.active_teams
    if not teams:
        raise Refused(_("No teams have been entered yet."))
    qr_code = addresses.qr_codes(state)
    each = [(team, qr_code(team.code), _seats(state, team)) for team in teams]
    rows = [each[at : at + 2] for at in range(0, len(each), 2)]
    return {"rows": rows, "address": addresses.of(state), "team_word": team_word(state)}


def _seats(state: State, team: TeamInfo) -> list[str]:
    """With changing partners: where and with whom, in the next rounds that are published."""
    if not state.changes_partners:
        return []
    seats = []
    for match in [each for each in state.matches_of(team) if not state.is_in(each.round)][:SEATS_ON_A_CARD]:
        partner = match.partner_of(team)
        text = _("R%(round)s: table %(table)s with no. %(partner)s") if partner else _("R%(round)s: bye")
        facts = {"round": match.round.number, "table": match.table, "partner": partner and partner.number}
        seats.append(text % facts)
    return seats


def table_numbers(state: State, selection: Selection) -> dict[str, Any]:
    in_use = {match.table for match in state.published_matches if match.table}
    needed = state.tournament.tables or len(state.active_teams) // state.stage.format.fewest_entrants
    if not (numbers := selection.tables or sorted(in_use.union(range(1, needed + 1)))):
        raise Refused(_("No teams have been entered yet."))
    return {"numbers": numbers}


def poster(state: State, selection: Selection) -> dict[str, Any]:
    from segno.helpers import make_wifi_data

    if not state.tournament.uses_phones:
        raise Refused(_("This tournament is played without phones. You can change that in the settings."))
    context: dict[str, Any] = {"address": QrCode(addresses.of(state))}
    if wifi := selection.wifi:
        login = make_wifi_data(wifi.name, wifi.password or None, "WPA" if wifi.password else "nopass")
        context |= {"wifi": wifi, "wifi_qr": QrCode(login)}
    return context
