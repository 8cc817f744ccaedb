"""Tries an action and takes it back, to show what it would do."""

from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction

from watten_turnier.transactions import writing

from ..models import Tournament
from ..queries.standings import Placing, standings
from ..state import MatchInfo, State, current


class Rehearsal(NamedTuple):
    before: State
    after: State

    @property
    def reseated(self) -> list[MatchInfo]:
        """Matches that would be new: their sheets need printing again."""
        known = {match.code for match in self.before.matches.values()}
        return [match for match in self.after.matches.values() if match.code not in known]

    @property
    def walkovers(self) -> list[MatchInfo]:
        numbers = {match.code: match.result.number for match in self.before.matches.values()}
        return [m for m in self.after.matches.values() if m.result.number > numbers.get(m.code, 0)]

    @property
    def moved(self) -> list[tuple[Placing, int | None]]:
        """Rows whose place would change, each with its present place."""
        places = {(row.stage.position, row.entrant.number): row.place for row in standings(self.before)}
        pairs = ((row, places.get((row.stage.position, row.entrant.number))) for row in standings(self.after))
        return [(row, place) for row, place in pairs if row.place != place]


def rehearse(tournament: Tournament, action: Callable[[], object]) -> Rehearsal:
    with writing():
        before = current(tournament)
        action()
        after = current(tournament)
        transaction.set_rollback(True)
    return Rehearsal(before, after)
