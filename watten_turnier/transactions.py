"""The write lock, which all that changes the database holds."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from threading import RLock

from django.db import OperationalError, connection, transaction
from filelock import BaseFileLock, FileLock, Timeout

SECONDS_FOR_ANOTHER_PROCESS = 20

# SQLite has one writer. Threads that queue here wake at once, where SQLite's own wait would sleep.
_one_writer = RLock()
_on_rollback: ContextVar[ExitStack] = ContextVar("on_rollback")


@contextmanager
def writing() -> Iterator[None]:
    """One transaction. Nest it to make several writes all or nothing."""
    outer = _on_rollback.get(None)
    with write_lock(), ExitStack() as undo:
        token = _on_rollback.set(undo)
        try:
            with transaction.atomic():
                yield
                is_kept = not transaction.get_rollback()
        finally:
            _on_rollback.reset(token)
        if is_kept:
            kept = undo.pop_all()
            if outer:
                outer.push(kept)


def on_rollback(undo: Callable[[], object]) -> None:
    """Within `writing`. The counterpart of Django's `on_commit`."""
    _on_rollback.get().callback(undo)


@contextmanager
def write_lock() -> Iterator[None]:
    """Between processes too: SQLite before 3.51.3 can be corrupted if two write or checkpoint at once."""
    with ExitStack() as held:
        if connection.vendor == "sqlite":
            held.enter_context(_one_writer)
            try:
                held.enter_context(
                    _lock_beside(connection.settings_dict["NAME"]).acquire(poll_interval=0.002)
                )
            except Timeout as error:
                raise OperationalError("database is locked") from error
        yield


@cache
def _lock_beside(database: str | Path) -> BaseFileLock:
    return FileLock(Path(database).with_name("write.lock"), timeout=SECONDS_FOR_ANOTHER_PROCESS)
