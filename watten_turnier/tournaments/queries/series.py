"""A series' table of people, and the teams that its evenings send to a final."""

from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from watten_turnier.core import series as ranking
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.series import Earned, Line

from ..models import Player, Series, Tournament
from ..state import State, TeamInfo, current
from .outcomes import Outcome, outcomes
from .people import Listed
from .search import alphabetical
from .standings import standings


class Table(NamedTuple):
    series: Series
    evenings: list[Tournament]
    lines: list[Line]
    people: dict[int, Listed]
    tie_breaks: list[str]  # of the first evening
    is_final: bool


class Qualified(NamedTuple):
    evening: Tournament
    teams: list[TeamInfo]
    passed_over: list[TeamInfo]  # since one of their players is through already


def named(name: str) -> Series:
    """For the command, which knows no login."""
    found = list(Series.objects.filter(name=name.strip()))
    if len(found) != 1:
        raise Refused(Problem("series-unclear" if found else "no-such-series", name=name))
    return found[0]


def evenings_of(series: Series) -> list[Tournament]:
    return list(Tournament.objects.filter(seriesevening__series=series).order_by("date", "id"))


def table(series: Series) -> Table:
    evenings = evenings_of(series)
    found = outcomes(evenings)
    by_team = {
        team: (at, earned)
        for at, evening in enumerate(evenings)
        for team, earned in _counted(series, found[evening.pk]).items()
    }
    players = Player.objects.filter(team__tournament__in=evenings, person__isnull=False)
    people: dict[int, Listed] = {}
    played: defaultdict[int, dict[int, Earned]] = defaultdict(dict)
    for team, pk, name, club in players.values_list("team", "person", "person__name", "person__club__name"):
        if team in by_team:
            at, earned = by_team[team]
            played[pk][at] = max(earned, played[pk].get(at, earned))  # in two teams: the better counts
            if pk not in people:
                people[pk] = Listed(pk, name, club or "")
    in_order = {pk: played[pk] for pk in sorted(people, key=lambda pk: alphabetical(people[pk].name))}
    criteria = ranking.tie_breaks(evenings[0].rules["ranking"]) if evenings else []
    lines = ranking.rank(in_order, criteria, series.best)
    return Table(series, evenings, lines, people, criteria, all(one.is_final for one in found.values()))


def qualified(series: Series, count: int) -> list[Qualified]:
    """From each evening that is over. Nobody qualifies twice: the next team moves up."""
    through: set[int | None] = set()
    states = map(current, evenings_of(series))
    return [_best(state, count, through) for state in states if state.is_final]


def _counted(series: Series, outcome: Outcome) -> dict[int, Earned]:
    if series.counting == Series.Counting.POINTS:
        return outcome.earned
    places = sorted(outcome.places.values())
    return {
        team: Earned(len(places) - bisect_left(places, outcome.places[team]), *earned[1:])
        for team, earned in outcome.earned.items()
    }


def _best(state: State, count: int, through: set[int | None]) -> Qualified:
    found, last_place = Qualified(state.tournament, [], []), None
    for row in standings(state):
        team = row.team
        if not (row.place and team.is_active) or team in found.teams or team in found.passed_over:
            continue
        is_full = len(found.teams) == count
        if is_full and row.place != last_place:
            break
        if not through.isdisjoint(filter(None, team.people)):
            found.passed_over.append(team)
        elif is_full:
            raise Refused(Problem("tie-for-the-final", name=state.tournament.name, place=row.place))
        else:
            found.teams.append(team)
            through.update(team.people)
            last_place = row.place
    return found
