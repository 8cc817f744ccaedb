"""The worker's chore: every few seconds, save what has changed and bring the stick up to date."""

from contextlib import suppress
from pathlib import Path

from django.utils.translation import gettext as _

from . import cleaning, courtesy, first_release, shelf, snapshots, status, stick, worker
from .copies import Copies
from .models import Stick

SECONDS_FOR_THE_STICK_AT_THE_END = 10
SECONDS_FOR_ANOTHER_PROCESS = 2


def keep_watch() -> None:
    """Call it once in each server process."""
    courtesy.watch_requests()
    worker.start(catch_up)


def catch_up() -> bool:
    """Whether the stick has everything now, if there is one."""
    now = status.current()
    with now.here.noting_failure():
        first_release.adopt()
        snapshots.save_changes()
    cleaning.resume_here()
    return copy() and not now.here.failure


def copy() -> bool:
    now, named = status.current(), stick.named()
    now.stick_folder = Path(named.folder) if named else None
    if not named:
        return True
    was_checked, now.stick_is_checked = now.stick_is_checked, False
    with now.stick.noting_failure():
        root = stick.locate(named)
        now.stick_is_missing = root is None
        if root:
            now.stick_folder = root.parent
            is_complete = _copy_to(root, named, was_checked=was_checked)
            now.stick_is_checked = True
            return is_complete
    return False


def _copy_to(root: Path, named: Stick, *, was_checked: bool) -> bool:
    with shelf.lock("stick", SECONDS_FOR_ANOTHER_PROCESS):
        copies = Copies(named)
        if not was_checked:
            copies.check(root)
        is_complete = copies.catch_up(root)
    cleaning.clean_stick(named, root)
    return is_complete


def name_stick(typed: str) -> None:
    """The present state goes there at once."""
    worker.ask(lambda: stick.choose(stick.as_folder(typed)))
    with suppress(worker.NoAnswer):  # a slow stick: the worker goes on with it
        worker.ask(catch_up)


def finish() -> str:
    """`write_all`, for a program that has no worker, or none any more."""
    # In a thread, so that a hanging stick cannot keep the program from ending.
    worker.start(chore=lambda: None)
    try:
        return write_all()
    finally:
        worker.stop()


def write_all() -> str:
    """Here and on the stick, now. Says what could not be written."""
    now = status.current()
    with now.here.noting_failure():
        first_release.adopt()
        snapshots.save_changes()
    if now.here.failure:
        sentence = _("Everything is in the database, but no backup could be written to %(path)s. %(cause)s")
        return sentence % {"path": shelf.local_root(), "cause": status.cause(now.here.failure)}
    if (named := stick.named()) and not _copy_in_time():
        sentence = _("Everything is saved on this laptop, but the stick %(path)s is not up to date.")
        return sentence % {"path": named.folder}
    return ""


def _copy_in_time() -> bool:
    try:
        return worker.ask(_copy_all, SECONDS_FOR_THE_STICK_AT_THE_END)
    except worker.NoAnswer:
        return False


def _copy_all() -> bool:
    now = status.current()
    while not copy():
        if now.stick_is_missing or now.stick.failure:
            return False
    return True
