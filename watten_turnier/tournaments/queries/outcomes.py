"""How tournaments came out, for pages that span many. Each is ranked once a revision, across restarts too."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from django.db import DatabaseError, connection

from watten_turnier.core.ranking import CRITERIA
from watten_turnier.core.series import Earned
from watten_turnier.transactions import writing

from ..models import KeptStandings, Team, Tournament
from ..state import State, current
from .standings import stage_ranking, standings


class Outcome:
    """Teams go by id. One with several tickets has its best."""

    def __init__(self, kept: KeptStandings) -> None:
        self.is_final, self._rows = kept.is_final, kept.rows

    @cached_property
    def places(self) -> dict[int, int]:
        return {row[0]: row[1] for row in self._rows}

    @cached_property
    def earned(self) -> dict[int, Earned]:
        return {row[0]: Earned._make(row[2:]) for row in self._rows}


def outcomes(tournaments: Sequence[Tournament]) -> dict[int, Outcome]:
    """By the tournament's id."""
    kept = KeptStandings.objects.in_bulk([tournament.uid for tournament in tournaments])
    stale = [one for one in tournaments if one.uid not in kept or kept[one.uid].revision != one.revision]
    if fresh := {one.uid: _worked_out(current(one)) for one in stale}:
        with suppress(DatabaseError), writing():  # a full disk must not keep anybody from reading
            KeptStandings.objects.filter(pk__in=fresh).delete()
            KeptStandings.objects.bulk_create(fresh.values())
        kept |= fresh
    return {tournament.pk: Outcome(kept[tournament.uid]) for tournament in tournaments}


def catch_up() -> None:
    """For a thread at the start, so that the first page after an upgrade need not rank every tournament."""
    try:
        outcomes(list(Tournament.objects.all()))
    finally:
        connection.close()


def winners(tournaments: Iterable[Tournament]) -> dict[int, list[str]]:
    """By the tournament's id, once it is over and its standings are no secret."""
    found = outcomes([tournament for tournament in tournaments if not tournament.standings_held]).values()
    first = [team for one in found if one.is_final for team, place in one.places.items() if place == 1]
    rows = Team.objects.filter(pk__in=first).order_by("number", "player__position")
    names, labels = defaultdict(list), defaultdict(list)
    for tournament, team, own_name, player in rows.values_list("tournament", "id", "name", "player__name"):
        names[tournament, team].append(player or own_name)
    for (tournament, _team), players in names.items():
        labels[tournament].append(" / ".join(players))
    return dict(labels)


def _worked_out(state: State) -> KeptStandings:
    rows: dict[int, list[int]] = {}
    if state.has_results:
        opponents = _opponents_points(state)
        for row in standings(state):
            if row.place and row.team.id not in rows:
                tally, met = row.tally, opponents.get(row.team.id, 0)
                earned = Earned(tally.points, tally.wins, tally.scored, tally.conceded, met)
                rows[row.team.id] = [row.team.id, row.place, *earned]
    return KeptStandings(
        tournament_uid=state.tournament.uid,
        revision=state.revision,
        is_final=state.is_final,
        rows=list(rows.values()),
    )


def _opponents_points(state: State) -> dict[int, int]:
    """In the first stage, which everybody played."""
    stage = state.stages[0]
    tallies = [standing.tally for standing in reversed(stage_ranking(state, stage))]
    points = CRITERIA["opponents"].measure(tallies)
    return {stage.entrants[t.entrant].team.id: int(met) for t, met in zip(tallies, points, strict=True)}
