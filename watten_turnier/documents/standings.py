"""The standings as a list."""

from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.tournaments import columns as words
from watten_turnier.tournaments.sentences import places
from watten_turnier.tournaments.standings import Row, group_tables, standings
from watten_turnier.tournaments.state import RoundInfo, State

from .listing import Cell, Column, Listing

MOST_ROUND_COLUMNS = 8  # more would not fit a page; a team's own page has them all


def standings_listing(state: State) -> Listing:
    rounds = [] if state.sells_tickets else state.published_rounds
    listing = _listing(_("Standings"), standings(state), rounds)
    return with_status(replace(listing, note=places.ranking_rule(state)), state)


def group_listings(state: State) -> list[Listing]:
    return [
        _listing(_("Group %(group)s") % {"group": words.write_group(group)}, rows, [])
        for stage in state.stages
        for group, rows in group_tables(state, stage).items()
    ]


def with_status(listing: Listing, state: State) -> Listing:
    status = _("final") if state.is_final else _("provisional")
    return replace(listing, provisional=not state.is_final, status=status)


def _listing(title: str, rows: list[Row], rounds: list[RoundInfo]) -> Listing:
    numbers = [round_.number for round_ in rounds] if len(rounds) <= MOST_ROUND_COLUMNS else []
    remarks = {row: places.remark(row) for row in rows if places.has_remark(row)}
    with_remarks = any(remarks.values())
    columns = [
        Column("place", _("Place"), numeric=True),
        Column("number", _("No."), numeric=True),
        Column("team", _("Team")),
        Column("points", _("Points"), numeric=True),
        Column("wins", _("Wins"), numeric=True),
        Column("scored", _("Scored"), numeric=True),
        Column("conceded", _("Conceded"), numeric=True),
        *(Column(f"round{n}", _("R%(round)s") % {"round": n}, numeric=True) for n in numbers),
        *[Column("remark", _("Remark"))] * with_remarks,
    ]
    cells: list[tuple[Cell, ...]] = [
        (
            *(row.place, row.team.number, row.team.label),
            *(row.tally.points, row.tally.wins, row.tally.scored, row.tally.conceded),
            *map(row.record.by_round.get, numbers),
            *[remarks.get(row, "")] * with_remarks,
        )
        for row in rows
    ]
    return Listing(title, columns, cells)
