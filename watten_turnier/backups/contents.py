"""What a backup holds of the database, and how it is read. All of it follows from the models."""

import base64
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.db import connection, models

APP = "tournaments"
Record = dict[str, Any]  # one row of the database
Content = dict[str, list[Record]]  # each section's records, by the section's name

# These belong to one installation. A restore gives new ones.
LOCAL_COLUMNS = {"logentry": ("way_back",), "tournament": ("owner_id", "revision", "layout")}


@dataclass(frozen=True)
class Section:
    """One model's part of a backup."""

    model: Any
    to_tournament: str | None  # the lookup from a record to its tournament; None in an organiser's register

    @cached_property
    def name(self) -> str:
        return str(self.model.__name__.lower())

    @cached_property
    def fields(self) -> "dict[str, models.Field[Any, Any]]":
        local = LOCAL_COLUMNS.get(self.name, ()) if self.to_tournament else ("owner_id",)
        return {field.attname: field for field in _columns(self.model) if field.attname not in local}

    @cached_property
    def links(self) -> dict[str, Any]:
        """The model that each foreign key points to."""
        return {column: field.related_model for column, field in self.fields.items() if field.is_relation}

    def read(self, **lookups: Any) -> list[Record]:
        return self._as_text(list(self.model.objects.filter(**lookups).order_by("pk").values(*self.fields)))

    def read_of(self, tournaments: Collection[int], columns: Collection[str]) -> dict[int, list[Record]]:
        """Each tournament's records, with one query for all."""
        found: dict[int, list[Record]] = {pk: [] for pk in tournaments}
        own = self.model.objects.filter(**{f"{self.to_tournament}__in": tournaments}).order_by("pk")
        for record in self._as_text(list(own.values(*columns, of=models.F(str(self.to_tournament))))):
            found[record.pop("of")].append(record)
        return found

    def _as_text(self, records: list[Record]) -> list[Record]:
        for column, field in self.fields.items():
            if isinstance(field, models.BinaryField):
                for record in records:
                    if record.get(column):
                        record[column] = base64.b64encode(record[column]).decode()
        return records


@cache
def sections(registry: Apps = apps) -> list[Section]:
    """Each after those that it points to. `registry` may hold the models of an earlier migration."""
    candidates = list(registry.get_app_config(APP).get_models(include_auto_created=True))
    lookups = _hanging_on(registry.get_model(APP, "Tournament"), candidates)
    found = [
        Section(model, lookups.get(model)) for model in candidates if model in lookups or _is_owned(model)
    ]
    by_model = {section.model: section for section in found}
    parents = {
        section: [
            by_model[model] for model in section.links.values() if model in by_model.keys() - {section.model}
        ]
        for section in found
    }
    return list(TopologicalSorter(parents).static_order())


def _columns(model: Any) -> "list[models.Field[Any, Any]]":
    return [field for field in model._meta.get_fields() if field.concrete and not field.many_to_many]


def _is_owned(model: Any) -> bool:
    """By an organiser, across tournaments: it is part of the register."""
    return {"owner", "uid"} <= {field.name for field in _columns(model)}


def _hanging_on(tournament: Any, candidates: list[Any]) -> dict[Any, str]:
    """Every model that required foreign keys tie to a tournament, with the shortest such chain."""
    lookups, parents = {tournament: "pk"}, [tournament]
    for parent in parents:
        for model in candidates:
            for field in _columns(model):
                if field.related_model is parent and not field.null and model not in lookups:
                    lookups[model] = f"{field.name}__{lookups[parent]}"
                    parents.append(model)
    return lookups


def of_tournament(pk: int, registry: Apps = apps) -> Content:
    """With as much of the register as it points to. Within `one_moment`."""
    return of_tournaments([pk], registry)[0]


def of_tournaments(
    pks: Collection[int], registry: Apps = apps, register: Content | None = None
) -> list[Content]:
    """Their part of the register comes from `register`, if that is read."""
    columns = {section.name: section.fields for section in sections(registry) if section.to_tournament}
    return [_with_register(own, registry, register) for own in parts_of(pks, columns, registry).values()]


def parts_of(
    tournaments: Collection[int], columns: Mapping[str, Collection[str]], registry: Apps = apps
) -> dict[int, Content]:
    """Only those columns of those sections. Within `one_moment`."""
    wanted = (section for section in sections(registry) if section.name in columns)
    read = {section.name: section.read_of(tournaments, columns[section.name]) for section in wanted}
    return {pk: {name: records[pk] for name, records in read.items()} for pk in tournaments}


def _with_register(own: Content, registry: Apps, register: Content | None) -> Content:
    content = {section.name: own.get(section.name, []) for section in sections(registry)}
    for section in reversed(sections(registry)):
        if not section.to_tournament:
            if register:
                wanted = _pointed_at(section, content, registry)
                content[section.name] = [one for one in register[section.name] if one["id"] in wanted]
            while missing := _pointed_at(section, content, registry):
                content[section.name] += section.read(pk__in=missing)
    return content


def _pointed_at(target: Section, content: Content, registry: Apps) -> set[int]:
    """The ids that the content points to, but does not hold yet."""
    ids = {
        record[column]
        for section in sections(registry)
        for column, model in section.links.items()
        if model is target.model
        for record in content[section.name]
    }
    return ids - {None, *(record["id"] for record in content[target.name])}


def of_register(**lookups: Any) -> Content:
    """All that organisers keep across their tournaments."""
    return {section.name: section.read(**lookups) for section in sections() if not section.to_tournament}


def codes_in(content: Content) -> set[str]:
    """Those of its team cards and score sheets."""
    return {record["code"] for name in ("team", "match") for record in content[name]}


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
