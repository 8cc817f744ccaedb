"""Puts entrants in order, and remembers what separated each from the one above."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import inf
from typing import NamedTuple

Value = int | float | Fraction


@dataclass(slots=True, eq=False)
class Tally:
    """An entrant's sums. Byes are part of them; `from_byes` holds their share again."""

    entrant: int
    points: int = 0
    wins: int = 0
    scored: int = 0
    conceded: int = 0
    games: int = 0
    # The opponent goes by number: tallies that held each other would wait for the garbage collector.
    meetings: list[tuple[int, int]] = field(default_factory=list, repr=False)  # opponent, own points
    opponents_points: int = 0
    from_byes: "Tally | None" = None

    def add(self, points: int, wins: int, scored: int, conceded: int, games: int) -> None:
        self.points += points
        self.wins += wins
        self.scored += scored
        self.conceded += conceded
        self.games += games


def add_up_opponents(tallies: Collection[Tally]) -> None:
    """Once all their points are known."""
    points = {tally.entrant: tally.points for tally in tallies}
    for tally in tallies:
        tally.opponents_points = sum(points[opponent] for opponent, _ in tally.meetings)


class Criterion(NamedTuple):
    code: str
    measure: Callable[[Sequence[Tally]], Sequence[Value]]  # one value for each of the tied
    more_is_better: bool = True
    needs_scores: bool = False


def each(value: Callable[[Tally], Value]) -> Callable[[Sequence[Tally]], Sequence[Value]]:
    return lambda tied: [value(tally) for tally in tied]


def _quotient(tally: Tally) -> Value:
    if tally.conceded:
        return Fraction(tally.scored, tally.conceded)
    return inf if tally.scored else 0


def _opponents_points(tally: Tally) -> Value:
    """A bye counts as an average opponent, so that being given one costs no place."""
    points = tally.opponents_points
    if not points or tally.from_byes is None:
        return points
    return points * tally.games // (tally.games - tally.from_byes.games)


def _direct_encounter(tied: Sequence[Tally]) -> Sequence[Value]:
    """Points taken from one another. Unless all of them have met, that says nothing."""
    group = {tally.entrant for tally in tied}
    among = [[meeting for meeting in tally.meetings if meeting[0] in group] for tally in tied]
    if any(len({opponent for opponent, _ in meetings}) < len(tied) - 1 for meetings in among):
        return [0] * len(tied)
    return [sum(points for _, points in meetings) for meetings in among]


CRITERIA = {
    criterion.code: criterion
    for criterion in (
        Criterion("points", each(lambda tally: tally.points)),
        Criterion("wins", each(lambda tally: tally.wins)),
        Criterion("scored", each(lambda tally: tally.scored), needs_scores=True),
        Criterion("conceded", each(lambda tally: tally.conceded), more_is_better=False, needs_scores=True),
        Criterion("difference", each(lambda tally: tally.scored - tally.conceded), needs_scores=True),
        Criterion("quotient", each(_quotient), needs_scores=True),
        Criterion("direct", _direct_encounter),
        Criterion("opponents", each(_opponents_points)),
    )
}


def decider(orders: Iterable[Sequence[int]]) -> Criterion:
    """Recorded deciding games and lots, oldest first. One counts only if it covers all of the tied."""
    positions = [{entrant: at for at, entrant in enumerate(order, 1)} for order in orders]

    def measure(tied: Sequence[Tally]) -> Sequence[Value]:
        for position in reversed(positions):
            if all(tally.entrant in position for tally in tied):
                return [position[tally.entrant] for tally in tied]
        return [0] * len(tied)

    return Criterion("decider", measure, more_is_better=False)


class Gap(NamedTuple):
    """Why an entrant stands below the one above it."""

    level_on: tuple[str, ...]
    criterion: str
    above: Value
    own: Value


class Standing(NamedTuple):
    place: int
    tally: Tally
    gap: Gap | None  # None at the top, and when level with the one above


def rank(tallies: Iterable[Tally], criteria: Sequence[Criterion]) -> list[Standing]:
    """Those level on everything share a place (1, 2, 2, 4) and keep the order that they came in."""
    standings: list[Standing] = []
    codes = tuple(criterion.code for criterion in criteria)
    waiting: list[tuple[list[Tally], int, Gap | None]] = [(list(tallies), 0, None)]  # the best last
    while waiting:
        tied, depth, gap = waiting.pop()
        if len(tied) < 2 or depth == len(criteria):
            shared = len(standings) + 1
            standings.extend(Standing(shared, tally, None if at else gap) for at, tally in enumerate(tied))
            continue
        criterion = criteria[depth]
        values = criterion.measure(tied)
        measured = sorted(zip(values, tied, strict=True), key=_value, reverse=criterion.more_is_better)
        above: Value | None = None
        levels = []
        for value, level in groupby(measured, key=_value):
            if above is not None:
                gap = Gap(codes[:depth], criterion.code, above, value)
            levels.append(([tally for _, tally in level], depth + 1, gap))
            above = value
        waiting += reversed(levels)
    return standings


def _value(measured: tuple[Value, Tally]) -> Value:
    return measured[0]


def by_entrant(standings: Iterable[Standing]) -> Mapping[int, Standing]:
    return {standing.tally.entrant: standing for standing in standings}
