"""Who goes on to the next stage."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from ..problems import Problem, Refused
from ..ranking import Standing
from ..ruleset import StageRules
from . import FORMATS
from .base import GROUP_PLACE, Field


def count(field_size: int, stage: StageRules, next_stage: StageRules) -> int:
    """How many go on from a field of that size."""
    sizes = FORMATS[stage.format].group_sizes(field_size, stage)
    from_groups = sum(min(size, next_stage.best_per_group) for size in sizes)
    return min(field_size, from_groups + next_stage.best) or field_size


def qualifiers(field: Field, standings: Sequence[Standing], next_stage: StageRules) -> list[int]:
    """The active entrants who go on, best first. Refused while a tie decides who is among them."""
    candidates = _candidates(field, standings)
    by_group = _by_group(field, standings)
    positions: dict[int, int] = {}  # within the group, those who have left aside
    for tiers in by_group:
        members = (number for tie in tiers for number in tie if number in candidates)
        positions.update((number, at) for at, number in enumerate(members, 1))
    going = {number for number, at in positions.items() if at <= next_stage.best_per_group}
    by_position = set(going)
    others = [number for number in candidates if number not in going]
    more = next_stage.best if going or next_stage.best else len(others)
    going.update(others[:more])
    staying = others[more:]

    # Losing a tie within a group matters if that is a position from which somebody stays behind.
    first_out = min(
        (positions[number] for number in staying if number in positions), default=len(standings) + 1
    )
    ties: list[Problem] = []
    group_of = FORMATS[field.stage.format].groups(field)
    for tie in (tie for group in by_group for tie in group):
        in_play = [number for number in tie if number in candidates]
        if len(in_play) > 1 and going.intersection(in_play) and positions[in_play[-1]] >= first_out:
            ties.append(_tie_at_the_line(field, tie, by_position, group_of.get(tie[0], 0)))
    if not ties and more and staying and (place := candidates[staying[0]]) == candidates[others[more - 1]]:
        tie = [standing.tally.entrant for standing in standings if standing.place == place]
        ties.append(_tie_at_the_line(field, tie, going))
    if ties:
        raise Refused(*ties)
    return [number for number in candidates if number in going]


def _candidates(field: Field, standings: Iterable[Standing]) -> dict[int, int]:
    """Entrant to place, for each team's best active entrant."""
    team_of = {entrant.number: entrant.team for entrant in field.active}
    best: dict[int, Standing] = {}
    for standing in standings:
        if standing.tally.entrant in team_of:
            best.setdefault(team_of[standing.tally.entrant], standing)
    return {standing.tally.entrant: standing.place for standing in best.values()}


def _by_group(field: Field, standings: Iterable[Standing]) -> list[list[list[int]]]:
    """Each group's entrants in order, with those who share a place in it together."""
    group_of = FORMATS[field.stage.format].groups(field)
    if not group_of:
        return []
    members: dict[int, list[tuple[int, int]]] = defaultdict(list)
    tier = 0
    for _, tally, gap in standings:
        if gap and gap.criterion == GROUP_PLACE:
            tier += 1
        members[group_of.get(tally.entrant, 0)].append((tier, tally.entrant))
    return [
        [[number for _, number in tie] for _, tie in groupby(members[group], key=lambda member: member[0])]
        for group in sorted(members)
    ]


def _tie_at_the_line(field: Field, tie: Sequence[int], going: set[int], group: int = 0) -> Problem:
    team_of = {entrant.number: entrant.team for entrant in field.entrants}
    teams, going_on = tuple(team_of[number] for number in tie), len(going.intersection(tie))
    return Problem("tie-at-the-line", teams=teams, entrants=tuple(tie), group=group, going_on=going_on)
