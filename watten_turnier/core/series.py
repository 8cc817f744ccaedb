"""People ranked across several evenings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from . import ranking


class Earned(NamedTuple):
    """On one evening, by a team and so by each of its players. Named as the criteria are."""

    points: int
    wins: int
    scored: int
    conceded: int
    opponents: int


class Line(NamedTuple):
    place: int
    person: int
    points: int
    evenings: Mapping[int, Earned]  # by the evening's position in the series
    dropped: Sequence[int]


def tie_breaks(codes: Sequence[str]) -> list[str]:
    """Those of an evening's criteria that follow the points. The direct encounter has no sum."""
    return [code for code in codes if code not in ("points", "direct")]


def rank(people: Mapping[int, Mapping[int, Earned]], codes: Sequence[str], best: int = 0) -> list[Line]:
    """By points, then by those criteria. Each is summed over a person's `best` evenings, or over all."""
    criteria = [ranking.CRITERIA[code] for code in ("points", *codes)]

    def summed(number: int, evenings: Sequence[Earned]) -> ranking.Tally:
        points, wins, scored, conceded, opponents = map(sum, zip(*evenings, strict=True))
        return ranking.Tally(number, points, wins, scored, conceded, opponents_points=opponents)

    def worst(evenings: Mapping[int, Earned]) -> list[int]:
        if not best or len(evenings) <= best:
            return []
        alone = [summed(at, [evenings[at]]) for at in sorted(evenings)]  # of level ones, the later goes
        return [standing.tally.entrant for standing in ranking.rank(alone, criteria)[best:]]

    dropped = {person: worst(evenings) for person, evenings in people.items()}
    tallies = [
        summed(person, [earned for at, earned in evenings.items() if at not in dropped[person]])
        for person, evenings in people.items()
    ]
    return [
        Line(place, tally.entrant, tally.points, people[tally.entrant], dropped[tally.entrant])
        for place, tally, _gap in ranking.rank(tallies, criteria)
    ]
