"""Disk work that no request waits for, and what the desk is told when it fails."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from . import second_folder
from .capture import Capture
from .shelf import Shelf, local_shelf

THREAD = "snapshot"
log = logging.getLogger(__name__)
_failing: set[Shelf] = set()


def start(work: Callable[[], object]) -> None:
    """No daemon, so a command ends only when its snapshots are written."""
    threading.Thread(target=work, name=THREAD, daemon=False).start()


def wait() -> None:
    for thread in threading.enumerate():
        if thread.name == THREAD and thread.is_alive():
            thread.join()


if sys.platform != "win32":
    # A server process that began in the middle of this work would inherit its locks.
    os.register_at_fork(before=wait)


@contextmanager
def noting_failure(shelf: Shelf) -> Iterator[None]:
    """Whatever goes wrong with a snapshot, play goes on."""
    try:
        yield
    except Exception:
        if shelf not in _failing:
            log.exception("No snapshot could be written to %s", shelf.root)
        _failing.add(shelf)


def store(local: Shelf, capture: Capture, reason: str) -> None:
    with noting_failure(local):
        local.store(capture, reason)
        _failing.discard(local)
        tidy(local, capture)


def tidy(local: Shelf, capture: Capture) -> None:
    """What follows each new snapshot."""
    with local.lock():
        local.thin(capture.owner, capture.slug)
    copy(local)


def copy(local: Shelf) -> bool:
    """Whether the second folder is up to date now, if there is one."""
    if second := second_folder.named(local):
        with noting_failure(second):
            second_folder.catch_up(local, second)
            _failing.discard(second)
    return second not in _failing


def warnings() -> list[str]:
    local, found = local_shelf(), []
    if local in _failing:
        sentence = _("The automatic backup to %(path)s has failed. Is the disk full? You can play on.")
        found.append(sentence % {"path": local.root})
    if second := second_folder.named(local):
        where = {"path": second.root.parent}
        if not second_folder.is_there(second):
            found.append(
                _("The backup folder %(path)s is missing. Plug the stick in. You can play on.") % where
            )
        elif second in _failing:
            found.append(_("The copy in %(path)s is behind. If this stays: is the stick full?") % where)
            if not any(thread.name == THREAD for thread in threading.enumerate()):
                start(lambda: copy(local))
    return found
