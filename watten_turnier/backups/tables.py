"""Which tables make up a tournament, and how their rows are read. All of it follows from the models."""

import base64
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache, cached_property
from graphlib import TopologicalSorter
from typing import Any

from django.db import connection, models
from django.utils import timezone
from pydantic_core import from_json

from watten_turnier.tournaments.models import Tournament

Row = dict[str, Any]
Content = dict[str, list[Row]]  # one tournament: each table's rows, as JSON values

# These belong to one installation. A restore gives new ones.
LOCAL_COLUMNS = ("owner_id", "revision", "layout")

# For what SQLite and PostgreSQL hand over differently, or JSON cannot hold.
_AS_JSON: dict[str, Callable[[Any], Any]] = {
    "BinaryField": lambda value: base64.b64encode(value).decode(),
    "DateField": date.isoformat,
    "DateTimeField": lambda value: value.replace(tzinfo=value.tzinfo or UTC).isoformat(),
    "DecimalField": str,
    "JSONField": from_json,
}


@dataclass(frozen=True)
class Table:
    model: Any
    to_tournament: str  # the lookup from a row to its tournament's id

    @cached_property
    def name(self) -> str:
        return str(self.model._meta.model_name)

    @cached_property
    def fields(self) -> "dict[str, models.Field[Any, Any]]":
        return {field.attname: field for field in self.model._meta.concrete_fields}

    @cached_property
    def _sql(self) -> str:
        rows = self.model.objects.filter(**{self.to_tournament: 0}).order_by("pk").values_list(*self.fields)
        return str(rows.query.sql_with_params()[0])

    def fetch(self, tournament_id: int) -> list[tuple[Any, ...]]:
        """Raw, because a draw waits for it. The values are converted later."""
        with connection.cursor() as cursor:
            cursor.execute(self._sql, [tournament_id])
            return list(cursor.fetchall())

    def as_json(self, fetched: list[tuple[Any, ...]]) -> list[Row]:
        rows = [dict(zip(self.fields, values, strict=True)) for values in fetched]
        for column, field in self.fields.items():
            if convert := _AS_JSON.get(field.get_internal_type()):
                for row in rows:
                    row[column] = None if row[column] is None else convert(row[column])
        return rows


@cache
def tables(root: Any = Tournament) -> list[Table]:
    """The tournament's and all that hang on it, each after those that it points to."""
    lookups, found = {root: "pk"}, [root]
    for model in found:
        for relation in model._meta.get_fields(include_hidden=True):
            if relation.auto_created and not relation.concrete and relation.related_model not in lookups:
                lookups[relation.related_model] = f"{relation.field.name}__{lookups[model]}"
                found.append(relation.related_model)
    parents = {
        model: [field.related_model for field in model._meta.fields if field.related_model in lookups]
        for model in found
    }
    return [Table(model, lookups[model]) for model in TopologicalSorter(parents).static_order()]


def codes_in(content: Content) -> set[str]:
    """Two states are of the same tournament if they share one. A short name proves nothing."""
    return {row["code"] for table in ("team", "match") for row in content.get(table, [])}


@dataclass(frozen=True)
class Capture:
    """A tournament as it was at one moment. It needs no database any more."""

    at: datetime
    owner: int
    slug: str
    revision: str
    fetched: dict[Table, list[tuple[Any, ...]]]

    def content(self) -> Content:
        content = {table.name: table.as_json(rows) for table, rows in self.fetched.items()}
        for column in LOCAL_COLUMNS:
            del content["tournament"][0][column]
        return content


def capture(tournament_id: int, root: Any = Tournament) -> Capture | None:
    """None if the tournament has just been deleted."""
    at = timezone.now()
    with one_moment():
        fetched = {table: table.fetch(tournament_id) for table in tables(root)}
    first = tables(root)[0]
    for own in first.as_json(fetched[first]):
        return Capture(at, own["owner_id"], own["slug"], own["revision"], fetched)
    return None


@contextmanager
def one_moment() -> Iterator[None]:
    """All queries see the same state, and no writer has to wait. A writer itself has the lock already."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        # Not `atomic`, which takes SQLite's write lock.
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
