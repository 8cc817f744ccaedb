"""Brings the content of an older backup up to today's models.

A new table or column needs nothing here: it starts empty, or with its default. A migration that renames,
removes or reinterprets something needs a function in `STEPS` that does the same to a backup.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from django.apps import apps

from .contents import APP, Content, sections

# By the name of the migration that each mirrors. A step changes the JSON values of a tournament, or of the
# register, in place. What was added after the file was written is not there yet, so it asks with `get`.
STEPS: dict[str, Callable[[Content], None]] = {}


def schema_of(migration: str) -> int:
    return int(migration.partition("_")[0])


@cache
def newest_schema() -> int:
    """By file name, which spares importing every migration."""
    folder = Path(apps.get_app_config(APP).path, "migrations")
    return max(schema_of(path.stem) for path in folder.glob("[0-9]*.py"))


def upgrade(content: Content, schema: int) -> None:
    """`schema` is the number of the last migration that its database had seen."""
    for migration, step in sorted(STEPS.items()):
        if schema < schema_of(migration):
            step(content)
    for section in sections():
        records = content.setdefault(section.name, [])
        if schema < newest_schema():
            for column, field in section.fields.items():
                # An id or a code is only made up when the record is restored.
                if not field.unique and (field.has_default() or field.blank or field.null):
                    for record in records:
                        if column not in record:
                            record[column] = field.get_default()
