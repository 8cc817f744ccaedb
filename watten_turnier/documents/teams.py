"""The teams: for everybody to read, for the door, and as a blank list to fill in."""

from django.utils.translation import gettext as _

from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.wording.columns import YES, word

from .listing import Cell, Column, Listing

WHERE_NEEDED = ("name", "club", "tags", "tickets", "stand_in")


def teams_listing(state: State) -> Listing:
    """Without contacts or fees, since it goes on the wall."""
    rows = [_row(state, team) for team in state.teams.values() if team.is_in_field]
    return Listing(_("Team list"), _columns(), rows).without_empty(*WHERE_NEEDED)


def door_listing(state: State) -> Listing:
    columns = [
        *_columns(),
        Column("contact", _("Contact")),
        Column("present", _("Present")),
        Column("paid", _("Paid")),
        Column("received", _("Received (€)"), numeric=True),
        Column("owed", _("Owed (€)"), numeric=True),
        Column("status", _("Status")),
    ]
    yes, teams, totals = word(YES), state.teams.values(), fees.totals(state)
    rows = [
        (
            *(*_row(state, team), team.contact, yes * team.present, yes * team.paid),
            *(fees.due(state, team) * (team.paid is paid) or None for paid in (True, False)),
            "" if team.status == Team.Status.PLAYING else team.status_label,
        )
        for team in teams
    ]
    sums: dict[str, Cell] = {
        "player1": _("Total"),
        "present": sum(team.present for team in teams),
        "paid": sum(team.paid for team in teams),
        "received": totals.paid,
        "owed": totals.owed,
    }
    order = ("number", "player1", "player2", "tickets", "contact", "present", "paid", "received", "owed")
    closing = tuple(sums.get(column.key) for column in columns)
    listing = Listing(_("Door list"), columns, rows, reading_order=(*order, "status"), sums=closing)
    return listing.without_empty(*WHERE_NEEDED, "status", *(() if state.tournament.fee else order[-2:]))


def blank_listing(state: State) -> Listing:
    columns = [*_columns(), Column("contact", _("Contact")), Column("paid", _("Paid"))]
    unwanted = ("stand_in",) if state.sells_tickets else ("stand_in", "tickets")
    return Listing(_("Team list"), columns, []).without_empty(*unwanted)


def _columns() -> list[Column]:
    return [
        Column("number", _("No."), numeric=True),
        Column("player1", _("Player 1")),
        Column("player2", _("Player 2")),
        Column("name", _("Team name")),
        Column("club", _("Club/village")),
        Column("tags", _("Tags")),
        Column("tickets", _("Tickets"), numeric=True),
        Column("stand_in", _("Stand-in")),
    ]


def _row(state: State, team: TeamInfo) -> tuple[Cell, ...]:
    first, second, *_rest = *team.players, "", ""
    tickets = state.tickets[team] if state.sells_tickets else None
    stand_in = word(YES) if team.stand_in else ""
    return team.number, first, second, team.name, team.club, ", ".join(team.tags), tickets, stand_in
