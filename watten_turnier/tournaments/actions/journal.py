"""Notes the rows that a change adds, alters or removes, so that it can be taken back."""

import json
from hashlib import blake2b
from typing import Any, TypedDict

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Max

from ..models import (
    CashEntry,
    Decider,
    Deduction,
    Entrant,
    Match,
    Player,
    Prize,
    Round,
    Seat,
    SignUp,
    Stage,
    Team,
)
from ..queries.consequences import Consequences
from ..state import State

# Each after those that it points to, with its way to the tournament.
JOURNALED: dict[Any, str] = {
    Team: "tournament",
    Player: "team__tournament",
    Deduction: "team__tournament",
    Prize: "tournament",
    CashEntry: "tournament",
    SignUp: "tournament",
    Stage: "tournament",
    Entrant: "stage__tournament",
    Decider: "stage__tournament",
    Round: "stage__tournament",
    Match: "round__stage__tournament",
    Seat: "round__stage__tournament",
}
OF_AN_ADDED_ROW = ("id", "entrant_id", "table")  # enough to remove it, and to tell whom it seated where
_BY_TABLE = {model._meta.db_table: model for model in JOURNALED}

Values = dict[str, Any]
Difference = tuple[Values | None, Values | None]  # a row before and after; None where there was none


class Way(TypedDict):
    """The way back from one change. It holds row ids, so it stays out of backups."""

    tournament: int
    rows: dict[str, list[Difference]]  # by model. Of an altered row, the id and the columns that differ
    results: list[tuple[int, int, int]]  # a match, and the number of its last event before and after
    seating: str
    last_event: int


class Journal:
    def __init__(self, tournament_id: int) -> None:
        self.tournament_id = tournament_id
        self._last_id: dict[Any, int] = {}  # of each table that was written to, beforehand
        self._before: dict[Any, dict[int, Values]] = {}  # the rows of those that got more than new ones

    def before_writing(self, table: str, *, only_adds: bool) -> None:
        if not (model := _BY_TABLE.get(table)):
            return
        if model not in self._last_id:
            self._last_id[model] = model.objects.aggregate(last=Max("id", default=0))["last"]
        if not (only_adds or model in self._before):
            self._before[model] = self._rows(model, id__lte=self._last_id[model])

    def way_back(self, consequences: Consequences) -> Way:
        after = consequences.after
        rows = {model.__name__: self._changes(model) for model in self._last_id}
        return Way(
            tournament=self.tournament_id,
            rows=as_stored({name: found for name, found in rows.items() if found}),
            results=[(new.id, old.result.number, new.result.number) for old, new in consequences.results],
            seating=seating_of(after),
            last_event=after.last_event[0] if after.last_event else 0,
        )

    def _changes(self, model: Any) -> list[Difference]:
        if model in self._before:
            return _differences(self._before[model], self._rows(model))
        columns = [field.attname for field in model._meta.fields if field.attname in OF_AN_ADDED_ROW]
        return _differences({}, self._rows(model, *columns, id__gt=self._last_id[model]))

    def _rows(self, model: Any, *columns: str, **lookups: int) -> dict[int, Values]:
        own = model.objects.filter(**{JOURNALED[model]: self.tournament_id}, **lookups)
        return {row["id"]: row for row in own.values(*columns)}


def seating_of(state: State) -> str:
    """Changes with anything that seats depend on, apart from results."""
    facts = (
        list(state.matches),
        len(state.published_rounds),
        sorted(team.id for team in state.active_teams),
        len(state.stages[0].entrants),
        (state.tournament.rules, state.is_sale_open, state.tournament.tables),
    )
    return blake2b(repr(facts).encode(), digest_size=8).hexdigest()


def as_stored(value: Any) -> Any:
    return json.loads(json.dumps(value, cls=DjangoJSONEncoder))


def _differences(before: dict[int, Values], after: dict[int, Values]) -> list[Difference]:
    added = (row for pk, row in after.items() if pk not in before)
    found: list[Difference] = [(None, {c: row[c] for c in OF_AN_ADDED_ROW if c in row}) for row in added]
    for pk, old in before.items():
        if (new := after.get(pk)) is None:
            found.append((old, None))
        elif new != old:
            columns = [column for column in old if column == "id" or old[column] != new[column]]
            found.append(({c: old[c] for c in columns}, {c: new[c] for c in columns}))
    return found
