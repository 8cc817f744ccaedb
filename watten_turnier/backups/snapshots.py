"""When snapshots are taken. None outlives a change that is rolled back."""

from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Tournament
from watten_turnier.transactions import on_rollback

from . import contents, courtesy, first_release, shelf, status, upgrades, worker
from .capture import ORGANISER, Capture, capture, capture_from_shelf

BETWEEN_TIMED = timedelta(minutes=2)

_uncommitted: set[tuple[UUID, str]] = set()


def at_milestone(tournament: Tournament, reason: str) -> None:
    """Inside the writer's transaction."""
    if reason in ("deletion", "restore"):
        _before_loss(tournament, reason)
    elif _is_first_in_transaction(tournament, reason):
        if reason == "round":
            _after_commit(partial(_take, tournament.pk, reason))
        elif read_again := capture_from_shelf(tournament):
            _after_commit(lambda: _store(read_again(), reason))
        elif taken := capture(tournament.pk):
            _after_commit(partial(_store, taken, reason))


def save_changes() -> None:
    """Saves each tournament that differs from its newest snapshot. One failure does not stop the rest."""
    saved, failures = status.current().saved, []
    giving_way = courtesy.giving_way()
    for pk, organiser, uid, revision in list(
        Tournament.objects.values_list("pk", ORGANISER, "uid", "revision")
    ):
        if saved.get(uid) == revision:
            continue
        snapshots = shelf.own_shelf(organiser, uid).snapshots()
        if snapshots and snapshots[0].revision == revision:
            saved[uid] = revision
            continue
        lasting = (snapshot.at for snapshot in snapshots if snapshot.reason != shelf.LATEST)
        is_due = not any(abs(timezone.now() - at) < BETWEEN_TIMED for at in lasting)
        try:
            with connection.execute_wrapper(giving_way):
                taken = capture(pk)
            if taken:
                _store(taken, "timer" if is_due else shelf.LATEST)
        except Exception as error:
            failures.append(error)
    if failures:
        raise failures[0]


def before_migration() -> None:
    """Reads with the models as they were at the last migration that the database has seen."""
    loader = MigrationExecutor(connection).loader
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    registry = loader.project_state(applied).apps
    schema = max(upgrades.schema_of(name) for app, name in applied if app == contents.APP)
    for pk in Tournament.objects.values_list("pk", flat=True):
        if not any(app == "backups" for app, _name in applied):
            first_release.store(pk, registry, schema)
        elif taken := capture(pk, registry):
            taken.store("migration", schema)


def _is_first_in_transaction(tournament: Tournament, reason: str) -> bool:
    """So that a file of many rounds gives one snapshot of its start, and one of its end."""
    if (key := (tournament.uid, reason)) in _uncommitted:
        return False
    _uncommitted.add(key)
    on_rollback(partial(_uncommitted.discard, key))
    transaction.on_commit(partial(_uncommitted.discard, key))
    return True


def _after_commit(job: worker.Job) -> None:
    def noted() -> None:
        with status.current().here.noting_failure():
            job()

    transaction.on_commit(partial(worker.later, noted))


def _take(pk: int, reason: str) -> None:
    if taken := capture(pk):
        _store(taken, reason)


def _store(taken: Capture, reason: str) -> None:
    taken.store(reason)
    status.current().saved.pop(taken.tournament, None)  # the newest on its shelf is another now
    _thin(taken)


def _thin(taken: Capture) -> None:
    with shelf.lock():
        shelf.thin(taken.shelf.snapshots())


def _before_loss(tournament: Tournament, reason: str) -> None:
    """Something is about to be destroyed, so this one must be on the disk first."""
    if not (taken := capture(tournament.pk)):
        return
    try:
        path = taken.store(reason)
    except OSError as error:
        sentence = _("Nothing was changed, because no backup could be written to %(path)s. %(cause)s")
        raise Refused(sentence % {"path": shelf.local_root(), "cause": status.cause(error)}) from error
    on_rollback(partial(path.unlink, missing_ok=True))
    _after_commit(partial(_thin, taken))
