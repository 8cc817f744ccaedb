"""When snapshots are taken. Each waits for the commit, so none shows a state that never existed."""

import threading
import time
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from django.db import connection, transaction
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Tournament

from . import background
from .capture import Capture, capture
from .shelf import Shelf, local_shelf

SECONDS_BETWEEN = 120
# These destroy something, so their snapshot must be on the disk first.
BEFORE_LOSS = ("deletion", "restore")

has_drawn = threading.Event()  # wakes the timer
_last_taken: dict[tuple[Shelf, int], float] = {}


@dataclass(eq=False)
class _OnCommit:
    key: tuple[int, str]
    work: Callable[[], object]

    def __call__(self) -> None:
        self.work()


def snapshot(tournament: Tournament, reason: str) -> None:
    """Of the present state, inside the writer's transaction. A transaction takes one for each reason."""
    key, shelf = (tournament.pk, reason), local_shelf()
    if _is_waiting(key):
        return
    if reason in BEFORE_LOSS:
        _write_first(shelf, key)
    elif taken := _capture(shelf, tournament.pk):
        transaction.on_commit(_OnCommit(key, partial(_write_later, shelf, taken, reason)))
    if reason == "draw":
        transaction.on_commit(has_drawn.set)


def after_result(tournament: Tournament, *, round_is_over: bool) -> None:
    """Captures after the commit, so that a whole file of results gives one snapshot, of its end."""
    shelf, reason = local_shelf(), "round" if round_is_over else "timer"
    last = _last_taken.get((shelf, tournament.pk))
    is_due = round_is_over or last is None or time.monotonic() - last >= SECONDS_BETWEEN
    if is_due and not _is_waiting(key := (tournament.pk, reason)):
        transaction.on_commit(_OnCommit(key, partial(_take, shelf, *key)))


def _take(shelf: Shelf, tournament_id: int, reason: str) -> None:
    """Outside any transaction."""
    if taken := _capture(shelf, tournament_id):
        _write_later(shelf, taken, reason)


def before_migration() -> None:
    """Reads with the models as they were at the last migration that the database has seen."""
    from django.db.migrations.loader import MigrationLoader

    loader, shelf = MigrationLoader(connection), local_shelf()
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    old = loader.project_state(applied).apps
    version = max(int(name.partition("_")[0]) for app, name in applied if app == "tournaments")
    for pk in old.get_model("tournaments", "Tournament").objects.values_list("pk", flat=True):
        if taken := capture(pk, old):
            shelf.store(taken, "migration", version)
    background.copy(shelf)


def _is_waiting(key: tuple[int, str]) -> bool:
    """Django drops these callbacks when their part of the transaction is rolled back."""
    return any(isinstance(hook[1], _OnCommit) and hook[1].key == key for hook in connection.run_on_commit)


def _capture(shelf: Shelf, tournament_id: int) -> Capture | None:
    _last_taken[shelf, tournament_id] = time.monotonic()
    with background.noting_failure(shelf):
        return capture(tournament_id)
    return None


def _write_later(shelf: Shelf, taken: Capture, reason: str) -> None:
    with background.noting_failure(shelf):
        background.start(partial(background.store, shelf, taken, reason))


def _write_first(shelf: Shelf, key: tuple[int, str]) -> None:
    if not (taken := capture(key[0])):
        return
    try:
        path = shelf.store(taken, key[1])
    except OSError as error:
        sentence = _("Nothing was changed, because no backup could be written to %(path)s. Is the disk full?")
        raise Refused(sentence % {"path": shelf.root}) from error

    def keep() -> None:
        on_rollback.detach()
        background.start(partial(background.noting_failure(shelf)(background.tidy), shelf, taken))

    hook = _OnCommit(key, keep)
    # Django has no hook for a rollback, but it lets go of the one for the commit.
    on_rollback = weakref.finalize(hook, Path.unlink, path, missing_ok=True)
    transaction.on_commit(hook)
