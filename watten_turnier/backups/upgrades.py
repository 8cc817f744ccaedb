"""Brings the content of an older backup up to today's models.

A new table or column needs nothing here: it starts empty, or with its default. A migration that renames,
removes or reinterprets something needs a function in `STEPS` that does the same to a backup.
"""

from collections import Counter
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from pathlib import Path

from django.apps import apps
from pydantic import TypeAdapter

from .contents import APP, Content, sections


def _open_cash_book(content: Content) -> None:
    """A team that was ticked as paid had brought in the fee for each of its tickets."""
    for tournament in content.get("tournament", []):
        fee = TypeAdapter(Decimal).validate_python(tournament["fee"])
        first_stage = [stage["id"] for stage in content["stage"] if stage["position"] == 0]
        tickets = Counter(one["team_id"] for one in content["entrant"] if one["stage_id"] in first_stage)
        size = int(tournament["team_size"])
        content["cashentry"] = [
            {
                "id": team["id"],
                "tournament_id": tournament["id"],
                "team_id": team["id"],
                "kind": "fee",
                "amount": str(fee * tickets[team["id"]]),
                "shares": tickets[team["id"]] * (1 if team["status"] == "single" else size),
                "at": None,
            }
            for team in content["team"]
            if team.pop("paid", False)
        ]


# By the name of the migration that each mirrors. A step changes the JSON values of a tournament, or of the
# register, in place. What was added after the file was written is not there yet, so it asks with `get`.
STEPS: dict[str, Callable[[Content], None]] = {"0008_cash_book": _open_cash_book}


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
