"""Evenings that belong together, and their final."""

from collections.abc import Collection, Sequence
from itertools import groupby

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.transactions import writing

from ..models import Series, SeriesEvening, Tournament
from ..queries.series import Qualified, evenings_of
from ..state import TeamInfo
from . import people, teams
from .change import Change
from .changing import changing

MOST_EVENINGS = 100


def save(series: Series, evenings: Collection[Tournament], by: str) -> None:
    with writing():
        if len(evenings) > MOST_EVENINGS:
            raise Refused(Problem("too-many-evenings", most=MOST_EVENINGS))
        if any(evening.owner_id != series.owner_id for evening in evenings):
            raise Refused(Problem("series-of-two-organisers"))
        if Series.objects.filter(owner=series.owner_id, name=series.name).exclude(pk=series.pk).exists():
            raise Refused(Problem("series-name-taken", field=("name",)))
        series.save()
        _set_evenings(series, evenings, by)


def delete(series: Series, by: str) -> None:
    with writing():
        _set_evenings(series, (), by)
        series.delete()


def send_to_final(change: Change, qualified: Sequence[Qualified]) -> list[TeamInfo]:
    """Returns the new teams. Those who are there already stay, so it can be done after each evening."""
    state = change.state
    present = {person for team in state.teams.values() for person in team.people if person}
    new = [team for one in qualified for team in one.teams if present.isdisjoint(team.people)]
    if state.team_size == 1:
        people.refuse_pairs(new)
    rows = [teams.for_another_evening(team, with_contact=True) for team in new]
    entered = []
    for needs_partner, alike in groupby(rows, lambda row: len(row.players) < state.team_size):
        entered += teams.add_teams(change, list(alike), single=needs_partner)
    return entered


def _set_evenings(series: Series, evenings: Collection[Tournament], by: str) -> None:
    for evening in set(evenings_of(series)).symmetric_difference(evenings):
        with changing(evening, by, even_if_locked=True) as change:
            if evening in evenings:
                SeriesEvening.objects.create(series=series, tournament=evening)
            else:
                SeriesEvening.objects.filter(series=series, tournament=evening).delete()
            change.log("series-joined" if evening in evenings else "series-left", series=series.name)
