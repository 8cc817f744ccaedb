"""Puts a backup's records into the database. They get new ids, and can point only at each other."""

from typing import Any
from uuid import UUID, uuid5

from django.db import DEFAULT_DB_ALIAS, connections, models

from watten_turnier.accounts.models import Organiser
from watten_turnier.tournaments.actions import in_bulk

from . import columns
from .checks import require
from .contents import Content, Record, Section, sections

NewIds = dict[Any, dict[int, int]]  # for each model, from the backup's id to the database's
BATCH = 1000


def insert(content: Content, owner: int, **local: Any) -> NewIds:
    """`local` overrides columns of the tournament. What the owner's register already has stays as it is."""
    require(content.keys() <= {section.name for section in sections()})
    new_ids: NewIds = {}
    for section in sections():
        records = [columns.checked(section, record) for record in content.get(section.name, [])]
        by_id = {record.pop("id"): record for record in records}
        require(len(by_id) == len(records))
        for column, model in section.links.items():
            if model is not section.model:
                for record in records:
                    record[column] = None if record[column] is None else new_ids[model][record[column]]
        new_ids[section.model] = {} if section.to_tournament else _in_register(section, by_id, owner)
        if section.name == "tournament" or not section.to_tournament:
            for record in records:
                record.update(local if section.to_tournament else {}, owner_id=owner)
        if section.to_tournament and not any(section.model in one.links.values() for one in sections()):
            _create_without_ids(section, records)
        else:
            _create(section, by_id, new_ids[section.model])
    return new_ids


def add_to_register(content: Content, owner: int, *, anybodys: bool) -> None:
    """`anybodys`: the file may hold the registers of several organisers, and one must not get another's."""
    require(not content["tournament"])
    if not anybodys or Organiser.objects.count() == 1:
        insert(content, owner)


def _in_register(section: Section, by_id: dict[int, Record], owner: int) -> dict[int, int]:
    """Finds records by their uid, or else by what the model keeps unique, such as a club's name."""
    found: dict[int, int] = {}
    present = section.read(owner=owner) if by_id else []
    _make_own(section, list(by_id.values()), owner, {record["uid"] for record in present})
    for key in (*_unique_columns(section), ["uid"]):
        known = {tuple(record[column] for column in key): record["id"] for record in present}
        for old_id, record in by_id.items():
            if pk := known.get(tuple(record[column] for column in key)):
                found[old_id] = pk
    return found


def _make_own(section: Section, records: list[Record], owner: int, own_uids: set[UUID]) -> None:
    """What another organiser here has handed on gets another uid, and the same one each time."""
    theirs = section.model.objects.filter(uid__in=[record["uid"] for record in records]).exclude(owner=owner)
    taken = set(theirs.values_list("uid", flat=True))
    for record in records:
        derived = uuid5(record["uid"], str(owner))
        if record["uid"] in taken or derived in own_uids:
            record["uid"] = derived


def _unique_columns(section: Section) -> list[list[str]]:
    return [
        [column for column, field in section.fields.items() if field.name in constraint.fields]
        for constraint in section.model._meta.constraints
        if isinstance(constraint, models.UniqueConstraint) and constraint.fields and not constraint.condition
    ]


def _create_without_ids(section: Section, records: list[Record]) -> None:
    """Seats, results and players are most of a backup, and nothing points at them."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = {column: field for column, field in section.fields.items() if not field.primary_key}
    rows = (
        tuple(field.get_db_prep_save(record[column], database) for column, field in fields.items())
        for record in records
    )
    in_bulk.insert(section.model, list(fields), rows)


def _create(section: Section, by_id: dict[int, Record], ids: dict[int, int]) -> None:
    """Those that `ids` lacks, which it then has too. Links among them are set once all have an id."""
    own_links = [column for column, model in section.links.items() if model is section.model]
    unlinked = dict.fromkeys(own_links)
    made = {old: section.model(**record | unlinked) for old, record in by_id.items() if old not in ids}
    section.model.objects.bulk_create(made.values(), batch_size=BATCH)
    ids.update({old: new.pk for old, new in made.items()})
    for column in own_links:
        linked = {old: new for old, new in made.items() if by_id[old][column] is not None}
        for old, new in linked.items():
            setattr(new, column, ids[by_id[old][column]])
        section.model.objects.bulk_update(linked.values(), [section.fields[column].name], batch_size=BATCH)
