"""The teams: for everybody to read, for the door, and as a blank list to fill in."""

from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.wording.columns import YES, word
from watten_turnier.wording.entrants import for_entrants
from watten_turnier.wording.prizes import money

from .listing import Cell, Column, Listing

WHERE_NEEDED = ("name", "club", "tags", "tickets", "stand_in")
DOOR_ORDER = (
    "number",
    "player1",
    "player2",
    "tickets",
    "contact",
    "present",
    "paid",
    "received",
    "owed",
    "status",
)


def teams_listing(state: State) -> Listing:
    """Without contacts or fees, since it goes on the wall."""
    rows = [_row(state, team) for team in state.teams.values() if team.is_in_field]
    return Listing(_title(state), _columns(state), rows).without_empty(*_where_needed(state))


def door_listing(state: State) -> Listing:
    columns = [
        *_columns(state),
        Column("contact", _("Contact")),
        Column("present", _("Present")),
        Column("paid", _("Paid")),
        Column("received", _("Received (€)"), numeric=True),
        Column("owed", _("Owed (€)"), numeric=True),
        Column("status", _("Status")),
    ]
    teams, accounts = state.teams.values(), fees.accounts(state)
    rows = [_row(state, team) + _at_the_door(accounts[team]) for team in teams]
    totals, received = fees.totals(state), sum((own.received for own in accounts.values()), fees.NOTHING)
    sums: dict[str, Cell] = {
        "player1": _("Total"),
        "present": sum(team.present for team in teams),
        "paid": sum(account.is_paid for account in accounts.values()),
        "received": received,
        "owed": totals.owed,
    }
    closing = tuple(sums.get(column.key) for column in columns)
    listing = Listing(_("Door list"), columns, rows, reading_order=DOOR_ORDER, sums=closing)
    if rest := totals.paid - received:
        note = _("The cash book has another %(amount)s from teams that were deleted.")
        listing = replace(listing, note=note % {"amount": money(rest)})
    if not state.tournament.fee:
        listing = listing.without_empty("received", "owed")
    return listing.without_empty(*_where_needed(state), "status")


def blank_listing(state: State) -> Listing:
    columns = [*_columns(state), Column("contact", _("Contact")), Column("paid", _("Paid"))]
    unwanted = ("stand_in",) if state.sells_tickets else ("stand_in", "tickets")
    listing = Listing(_title(state), columns, []).without_empty(*unwanted)
    return listing.without_empty("player2") if state.team_size == 1 else listing


def _title(state: State) -> str:
    return for_entrants(_("Team list"), state)


def _where_needed(state: State) -> tuple[str, ...]:
    return (*WHERE_NEEDED, "player2") if state.team_size == 1 else WHERE_NEEDED


def _columns(state: State) -> list[Column]:
    return [
        Column("number", _("No."), numeric=True),
        Column("player1", _("Player") if state.team_size == 1 else _("Player 1"), in_csv=_("Player 1")),
        Column("player2", _("Player 2")),
        Column("name", _("Team name")),
        Column("club", _("Club/village")),
        Column("tags", _("Tags"), short=_("Special ranking")),
        Column("tickets", _("Tickets"), numeric=True),
        Column("stand_in", _("Stand-in")),
    ]


def _row(state: State, team: TeamInfo) -> tuple[Cell, ...]:
    first, second, *_rest = *team.players, "", ""
    tickets = state.tickets[team] if state.sells_tickets else None
    return (
        team.number,
        first,
        second,
        team.name,
        team.club,
        ", ".join(team.tags),
        tickets,
        _tick(team.stand_in),
    )


def _at_the_door(account: fees.Account) -> tuple[Cell, ...]:
    team, received, owed = account.team, account.received or None, account.owed or None
    status = "" if team.status == Team.Status.PLAYING else team.status_label
    return team.contact, _tick(team.present), _tick(account.is_paid), received, owed, status


def _tick(holds: bool) -> str:
    return word(YES) if holds else ""
