"""The write lock, which all that changes the database holds."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import RLock

from django.db import connection, transaction

# SQLite has one writer. Threads that queue here wake at once, where SQLite's own wait would sleep.
_one_writer = RLock()


@contextmanager
def writing() -> Iterator[None]:
    """One transaction. Nest it to make several writes all or nothing."""
    with _one_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield
