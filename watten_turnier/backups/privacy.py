"""Erasing contact details or names after the event: in the database, and in every snapshot."""

from copy import deepcopy
from pathlib import Path

from django.db import connection
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.actions.tournaments import check_typed_name
from watten_turnier.tournaments.models import Tournament

from . import background, second_folder, uploads
from .contents import codes_in, of_tournament, sections
from .erasure import ERASERS
from .shelf import local_shelf


def erase(tournament: Tournament, by: str, what: str, typed_name: str) -> Path | None:
    """`what` is "contacts" or "names". Returns the second folder if it is still to be cleaned.

    It must not be part of a larger transaction, for files cannot be rolled back.
    """
    with changing(tournament, by, even_if_locked=True) as change:
        check_typed_name(change.tournament.name, typed_name)
        codes = _erase_rows(tournament, what)
        change.log("names-erased" if what == "names" else "contacts-erased")
    shelf, owner = local_shelf(), change.tournament.owner_id
    unfinished = _("Erased in the tournament, but old copies may be left. Please erase once more.")
    try:
        with shelf.lock():
            shelf.erase(owner, tournament.slug, what, codes)
        uploads.discard(owner)
    except OSError as error:
        raise Refused(unfinished) from error
    is_copied, second = background.copy(shelf), second_folder.named(shelf)
    if connection.vendor == "sqlite" and not _drop_old_bytes():
        raise Refused(unfinished)
    return second.root.parent if second and not is_copied else None


def _erase_rows(tournament: Tournament, what: str) -> set[str]:
    """Returns the codes by which its snapshots are known."""
    before = of_tournament(tournament.pk)
    after = deepcopy(before)
    ERASERS[what](after)
    for section in (section for section in sections() if section.to_tournament):
        for old, new in zip(before[section.name], after[section.name], strict=True):
            if differing := {column: value for column, value in new.items() if value != old[column]}:
                section.model.objects.filter(pk=old["id"]).update(**differing)
    return codes_in(after)


def _drop_old_bytes() -> bool:
    """SQLite keeps what was overwritten, in free pages and in its journal. False if a reader held on."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not cursor.fetchone()[0]
