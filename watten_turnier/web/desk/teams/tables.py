"""The list of teams, and the one at the door."""

import django_tables2 as tables
from django.utils.translation import gettext_lazy as _

from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.queries.search import alphabetical
from watten_turnier.tournaments.state import State, TeamInfo

from ..access import DeskRequest
from ..tables import TeamTable, TemplateColumn, looks, team_record


class EntryTable(TeamTable):
    title = _("Teams")
    club = tables.Column(_("Club/village"), accessor="team__club", order_by="club_order")
    tickets = tables.Column(_("Tickets"), attrs=looks("num"), initial_sort_descending=True)

    def __init__(self, request: DeskRequest, state: State, teams: list[TeamInfo]) -> None:
        records = [
            team_record(team, club_order=alphabetical(team.club), tickets=state.tickets[team])
            for team in teams
        ]
        super().__init__(request, records, exclude=[] if state.sells_tickets else ["tickets"])


class DoorTable(TeamTable):
    title = _("Door list")
    contact = tables.Column(_("Contact"), accessor="team__contact", orderable=False)
    present = TemplateColumn(
        verbose_name=_("Present"), accessor="team__present", template_name="desk/teams/cells/present.html"
    )
    paid = TemplateColumn(
        verbose_name=_("Entry fee"), accessor="account__is_paid", template_name="desk/teams/cells/paid.html"
    )
    owed = TemplateColumn(
        verbose_name=_("Still to pay"),
        accessor="account__owed",
        template_name="desk/teams/cells/owed.html",
        attrs=looks("num"),
    )

    def __init__(self, request: DeskRequest, state: State, teams: list[TeamInfo]) -> None:
        shown = {
            "present": state.tournament.check_in,
            "contact": request.is_organiser and any(team.contact for team in state.teams.values()),
            "owed": state.tournament.fee,
        }
        accounts = fees.accounts(state)
        records = [team_record(team, account=accounts[team]) for team in teams]
        super().__init__(request, records, exclude=[name for name, is_shown in shown.items() if not is_shown])
