"""The standings as a list."""

from collections import Counter
from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.queries.standings import Placing, group_tables, standings
from watten_turnier.tournaments.state import RoundInfo, State, TeamInfo
from watten_turnier.wording import columns as words
from watten_turnier.wording import places

from .listing import Cell, Column, Listing

MOST_ROUND_COLUMNS = 8  # more would not fit a page; a team's own page has them all


def standings_listing(state: State) -> Listing:
    rows = standings(state)
    listing = _listing(state, _("Standings"), rows, state.published_rounds if state.plays_in_step else [])
    if state.sells_tickets:
        listing = _with_tickets(listing, rows, state)
    return with_status(replace(listing, note=places.ranking_rule(state)), state)


def group_listings(state: State) -> list[Listing]:
    return [
        _listing(state, _("Group %(group)s") % {"group": words.write_group(group)}, rows, [])
        for stage in state.stages
        for group, rows in group_tables(state, stage).items()
    ]


def with_status(listing: Listing, state: State) -> Listing:
    is_final = prizes.are_settled(state)
    return replace(listing, provisional=not is_final, status=_("final") if is_final else _("provisional"))


def _with_tickets(listing: Listing, rows: list[Placing], state: State) -> Listing:
    """Tells a team's rows apart: which of its tickets each is, and the level that it has come to."""
    held: Counter[TeamInfo] = Counter()
    ordinals = {}
    for entrant in state.stage.entrants.values():
        held[entrant.team] += 1
        ordinals[entrant] = held[entrant.team]
    levels = {entrant: match.round.number for match in state.published_matches for entrant in match.entrants}
    more = [Column("ticket", _("Ticket"), numeric=True), Column("level", _("Level"), numeric=True)]
    cells = [
        (*old, ordinals[r.entrant], levels.get(r.entrant)) for old, r in zip(listing.rows, rows, strict=True)
    ]
    return replace(listing, columns=listing.columns + more, rows=cells)


def _listing(state: State, title: str, rows: list[Placing], rounds: list[RoundInfo]) -> Listing:
    numbers = [round_.number for round_ in rounds] if len(rounds) <= MOST_ROUND_COLUMNS else []
    remarks = places.remarks(state, rows)
    columns = [
        Column("place", _("Place"), numeric=True),
        Column("number", _("No."), numeric=True),
        Column("team", _("Team")),
        Column("points", _("Points"), numeric=True),
        Column("wins", _("Wins"), numeric=True),
        Column("scored", _("Scored"), numeric=True),
        Column("conceded", _("Conceded"), numeric=True),
        *(Column(f"round{n}", _("R%(round)s") % {"round": n}, numeric=True) for n in numbers),
        Column("remark", _("Remark")),
    ]
    cells: list[tuple[Cell, ...]] = [
        (
            row.place,
            row.team.number,
            row.team.label,
            row.tally.points,
            row.tally.wins,
            row.tally.scored,
            row.tally.conceded,
            *map(row.record.by_round.get, numbers),
            remarks.get(row, ""),
        )
        for row in rows
    ]
    return Listing(title, columns, cells).without_empty("remark")
