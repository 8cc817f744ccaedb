"""What decides a place besides the four sums that every list has."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from math import inf
from typing import NamedTuple

from django.utils.translation import gettext as _

from watten_turnier.core.ranking import CRITERIA, Tally
from watten_turnier.tournaments.queries.standings import Placing, group_tables, stage_ranking
from watten_turnier.tournaments.state import EntrantInfo, State, TeamInfo
from watten_turnier.wording.columns import write_group
from watten_turnier.wording.rounds import match_title
from watten_turnier.wording.rules import CRITERION_NAMES

from .listing import Cell, Column

# A criterion that is not here has a column anyway, or like the direct encounter has no figure.
WORKED_OUT = ("difference", "quotient", "opponents")


class Figure(NamedTuple):
    column: Column
    cells: list[Cell]  # one for each row


def before_the_sums(state: State, rows: list[Placing]) -> list[Figure]:
    """Those that outrank the ruleset's criteria, the weightiest first."""
    figures = [*_tickets(state, rows), *_later_stage(state, rows), *_groups(state, rows)]
    return [figure for figure in figures if any(cell is not None for cell in figure.cells)]


def after_the_sums(state: State, rows: list[Placing]) -> list[Figure]:
    codes = [code for code in state.rules.ranking if code in WORKED_OUT]
    # Opponents belong to a stage. The others must fit the sums beside them, which hold all stages.
    return [
        criterion(code, stage_tallies(state, rows) if code == "opponents" else [row.tally for row in rows])
        for code in codes
    ]


def criterion(code: str, tallies: list[Tally]) -> Figure:
    cells: list[Cell] = [
        value if isinstance(value, int) else "∞" if value == inf else round(Decimal(float(value)), 2)
        for value in CRITERIA[code].measure(tallies)
    ]
    return Figure(Column(code, str(CRITERION_NAMES[code]), numeric=True), cells)


def stage_tallies(state: State, rows: list[Placing]) -> list[Tally]:
    """Of the stage that gives each row its place."""
    tallies = {
        (stage, standing.tally.entrant): standing.tally
        for stage in {row.stage for row in rows}
        for standing in stage_ranking(state, stage)
    }
    return [tallies.get((row.stage, row.entrant.number), row.tally) for row in rows]


def _tickets(state: State, rows: list[Placing]) -> Iterator[Figure]:
    """Tells a team's rows apart: which of its tickets each is, and the level that it has come to."""
    if state.sells_tickets:
        stage, held = state.stage, Counter[TeamInfo]()
        ordinals: dict[EntrantInfo, int] = {}
        for entrant in stage.entrants.values():
            held[entrant.team] += 1
            ordinals[entrant] = held[entrant.team]
        levels = stage.format.levels_reached(state.field(stage))
        yield Figure(Column("ticket", _("Ticket"), numeric=True), [ordinals[row.entrant] for row in rows])
        yield Figure(Column("level", _("Level"), numeric=True), [levels.get(r.entrant.number) for r in rows])


def _later_stage(state: State, rows: list[Placing]) -> Iterator[Figure]:
    by_reach = [row.stage.format.plays_in_step and not row.stage.format.ranks_by_points for row in rows]
    reached: list[Cell] = [
        match_title(matches[-1]) if counts and (matches := state.matches_of(row.team)) else None
        for row, counts in zip(rows, by_reach, strict=True)
    ]
    lives: list[Cell] = [state.losses_left.get(row.team) for row in rows]
    yield Figure(Column("lives", _("Lives"), numeric=True), lives)
    yield Figure(Column("reached", _("Reached")), reached)
    seeds: list[Cell] = [
        (row.entrant.seed or None) if counts else None for row, counts in zip(rows, by_reach, strict=True)
    ]
    yield Figure(Column("seed", _("Place before"), numeric=True, short=_("Prelim.")), seeds)
    if len(state.stages) > 1:
        points: list[Cell] = [
            tally.points if row.stage.position and row.stage.format.ranks_by_points else None
            for row, tally in zip(rows, stage_tallies(state, rows), strict=True)
        ]
        yield Figure(Column("stage_points", _("Points in last stage"), numeric=True), points)


def _groups(state: State, rows: list[Placing]) -> Iterator[Figure]:
    """Each team's latest."""
    found = {
        row.team: (write_group(group), row.place)
        for stage in state.stages
        for group, table in group_tables(state, stage).items()
        for row in table
    }
    own = [found.get(row.team, (None, None)) for row in rows]
    yield Figure(Column("group", _("Group")), [group for group, _place in own])
    column = Column("group_place", _("Place in group"), numeric=True, short=_("Pl."))
    yield Figure(column, [place for _group, place in own])
