"""The standings as a list."""

from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.queries.standings import Placing, group_tables, standings
from watten_turnier.tournaments.state import RoundInfo, State
from watten_turnier.wording import places
from watten_turnier.wording.rounds import group_title

from . import ranked_by
from .listing import Cell, Column, Listing, team_column
from .ranked_by import Figure

MOST_ROUND_COLUMNS = 8  # more would not fit a page; a team's own page has them all


def standings_listing(state: State) -> Listing:
    rows = standings(state)
    rounds = state.published_rounds if state.plays_in_step else []
    listing = _listing(state, _("Standings"), rows, rounds, ranked_by.before_the_sums(state, rows))
    return with_status(replace(listing, note=places.ranking_rule(state)), state)


def group_listings(state: State) -> list[Listing]:
    return [
        _listing(state, group_title(state, stage, group), rows, [], []).for_reading()
        for stage in state.stages
        for group, rows in group_tables(state, stage).items()
    ]


def sums_shown(state: State) -> tuple[str, ...]:
    """To readers. A file always has all four."""
    return ("points", "wins") if state.rules.game.winner_only else ("points", "wins", "scored", "conceded")


def with_status(listing: Listing, state: State) -> Listing:
    is_final = prizes.are_settled(state)
    return replace(listing, provisional=not is_final, status=_("final") if is_final else _("provisional"))


def _listing(
    state: State, title: str, rows: list[Placing], rounds: list[RoundInfo], first: list[Figure]
) -> Listing:
    """In files the further figures come last, so that the others keep their columns."""
    if state.rules.ranks_clubs:
        first = [Figure(Column("club", _("Club")), [row.team.club for row in rows]), *first]
    further = [*first, *(last := ranked_by.after_the_sums(state, rows))]
    numbers = [round_.number for round_ in rounds] if len(rounds) <= MOST_ROUND_COLUMNS else []
    remarks = places.remarks(state, rows)
    columns = [
        Column("place", _("Place"), numeric=True),
        Column("number", _("No."), numeric=True),
        team_column(state),
        Column("points", _("Points"), numeric=True),
        Column("wins", _("Wins"), numeric=True),
        Column("scored", _("Scored"), numeric=True),
        Column("conceded", _("Conceded"), numeric=True),
        *(Column(f"round{n}", _("R%(round)s") % {"round": n}, numeric=True) for n in numbers),
        Column("remark", _("Remark")),
        *(figure.column for figure in further),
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
            *(figure.cells[at] for figure in further),
        )
        for at, row in enumerate(rows)
    ]
    order = (
        *("place", "number", "team"),
        *(figure.column.key for figure in first),
        *sums_shown(state),
        *(figure.column.key for figure in last),
        *(f"round{number}" for number in numbers),
        "remark",
    )
    return Listing(title, columns, cells, reading_order=order).without_empty("remark")
