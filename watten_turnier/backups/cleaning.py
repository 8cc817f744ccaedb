"""Carries a stored erasure out on the files. Whatever interrupts it, the worker takes it up again."""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from django.db import DatabaseError, connection
from django.db.models import QuerySet
from filelock import Timeout

from watten_turnier import disk
from watten_turnier.core.problems import Refused
from watten_turnier.transactions import write_lock, writing

from . import comparing, contents, file, shelf, status, stick, uploads
from .copies import Copies
from .erasure import carry_out
from .models import Erasure, Stick
from .shelf import Shelf, Snapshot

SECONDS_BETWEEN_TRIES = 60
# What reading or erasing a damaged file can raise.
UNREADABLE = (Refused, LookupError, TypeError, ValueError, AttributeError)
log = logging.getLogger(__name__)


def clean_here() -> None:
    """Outside any transaction."""
    for erasure in list(_waiting(None)):
        own = shelf.own_shelf(erasure.owner.organiser_identity.uid, erasure.tournament)
        with shelf.lock():
            _drop_unfinished(own)
            for snapshot in own.snapshots():
                _clean_own(own, snapshot, erasure.what)
        uploads.discard(erasure.owner_id)
        if connection.vendor != "sqlite" or _drop_old_bytes():
            _finish(erasure, spared=0)


def resume_here() -> None:
    now = status.current()
    if time.monotonic() < now.next_erasure_try or not _waiting(None).exists():
        return
    with suppress(Timeout), shelf.lock("erasure", timeout=0):  # else a request is at it
        try:
            clean_here()
        except (OSError, DatabaseError):
            log.exception("An erasure could not be finished")
        if _waiting(None).exists():
            now.next_erasure_try = time.monotonic() + SECONDS_BETWEEN_TRIES


def clean_stick(known: Stick, root: Path, history: frozenset[datetime] = frozenset()) -> None:
    """Another laptop's file is only touched if all of its log is in `history`: it then holds nothing new."""
    if _waiting(None).exists():  # what is not clean here could still be copied
        return
    for erasure in list(_waiting(known)):
        copies, spared = Copies(known), 0
        for on, snapshot in _concerned(erasure, root):
            if copies.has(root, snapshot):
                _clean_own(on, snapshot, erasure.what)
            elif not _clean_anothers(on, snapshot, erasure.what, history):
                spared += 1
        if not root.is_dir():  # pulled meanwhile, so it only seemed to hold nothing
            raise FileNotFoundError(root)
        _finish(erasure, spared)


def _waiting(place: Stick | None) -> QuerySet[Erasure]:
    return Erasure.objects.filter(stick=place, is_done=False).order_by("pk")


def _finish(erasure: Erasure, spared: int) -> None:
    with writing():
        Erasure.objects.filter(pk=erasure.pk).update(is_done=True, spared=spared, codes=[])


def _concerned(erasure: Erasure, root: Path) -> Iterator[tuple[Shelf, Snapshot]]:
    def shares_a_code(on: Shelf, snapshots: list[Snapshot]) -> bool:
        with suppress(*UNREADABLE):
            if found := on.newest_readable(snapshots):
                return not contents.codes_in(found[1].tournaments[0]).isdisjoint(erasure.codes)
        return False

    for on in stick.shelves_for(erasure.owner.organiser_identity.uid, root):
        snapshots = on.snapshots()
        if on.tournament is None:  # the first release put namesakes on one shelf
            snapshots = [snapshot for snapshot in snapshots if shares_a_code(on, [snapshot])]
        elif on.tournament != erasure.tournament and not shares_a_code(on, snapshots):
            continue
        if snapshots:
            _drop_unfinished(on)
        yield from ((on, snapshot) for snapshot in snapshots)


def _drop_unfinished(on: Shelf) -> None:
    for path in on.path.glob(f"*{disk.UNFINISHED}"):
        disk.remove(path)


def _clean_own(on: Shelf, snapshot: Snapshot, what: str) -> None:
    """One that cannot be read cannot be cleaned, so it goes."""
    try:
        cleaned = _cleaned(on.load(snapshot), what)
    except UNREADABLE:
        disk.remove(snapshot.path)
    else:
        if cleaned:
            disk.save(snapshot.path, cleaned)


def _clean_anothers(on: Shelf, snapshot: Snapshot, what: str, history: frozenset[datetime]) -> bool:
    """Whether it is clean now."""
    try:
        backup = on.load(snapshot)
        is_known = bool(history) and comparing.history(backup.tournaments[0]) <= history
        cleaned = _cleaned(backup, what)
    except UNREADABLE:
        return False
    if cleaned and is_known:
        disk.save(snapshot.path, cleaned)
    return is_known or not cleaned


def _cleaned(backup: file.Backup, what: str) -> bytes | None:
    """None if there was nothing to erase."""
    before = file.as_json(backup)
    carry_out(what, backup.tournaments[0])
    return None if file.as_json(backup) == before else file.pack(backup)


def _drop_old_bytes() -> bool:
    """SQLite keeps what was overwritten, in free pages and in its journal. False if a reader held on."""
    with write_lock(), connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not cursor.fetchone()[0]
