"""Catches what no draw or result would: the last results before a pause, and teams entered at the door."""

import threading
import time

from django.db import connection

from watten_turnier.tournaments.models import Tournament

from . import background, snapshots
from .capture import capture
from .shelf import local_shelf

SECONDS_AFTER_A_DRAW = 3  # the desk gets its page first


def keep_watch() -> None:
    """Call it once in each server process."""
    threading.Thread(target=_watch, name="snapshot-timer", daemon=True).start()


def _watch() -> None:
    while True:
        # New pairings are about to be printed, so their codes must not wait for minutes.
        if snapshots.has_drawn.wait(snapshots.SECONDS_BETWEEN):
            time.sleep(SECONDS_AFTER_A_DRAW)
            snapshots.has_drawn.clear()
        with background.noting_failure(local_shelf()):
            save_changes()
        connection.close()


def save_changes() -> bool:
    """Saves each tournament that differs from its snapshots. Whether the second folder has them all."""
    shelf = local_shelf()
    for pk, owner, slug, revision in list(Tournament.objects.values_list("pk", "owner", "slug", "revision")):
        if not shelf.has(owner, slug, revision) and (taken := capture(pk)):
            background.store(shelf, taken, "timer")
    return background.copy(shelf)
