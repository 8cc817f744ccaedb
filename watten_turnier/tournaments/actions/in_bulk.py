"""Raw statements for rows by the hundred, where a model for each would cost a third of the whole change."""

from collections.abc import Iterable, Sequence

from django.db import connection
from django.db.models import Model

Row = tuple[int | str | None, ...]


def insert(model: type[Model], columns: Sequence[str], rows: Iterable[Row]) -> None:
    """The model's defaults do not apply, so name every column."""
    names, blanks = ", ".join(map(connection.ops.quote_name, columns)), ", ".join(["%s"] * len(columns))
    for_each(f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({blanks})", rows)


def for_each(sql: str, rows: Iterable[Row]) -> None:
    if listed := list(rows):
        with connection.cursor() as cursor:
            cursor.executemany(sql, listed)
