"""Restoring an uploaded backup or a snapshot, after showing what it would replace."""

from pathlib import Path

from django.contrib import messages
from django.http import Http404, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.backups import file, restore, second_folder, uploads
from watten_turnier.backups.shelf import local_shelf
from watten_turnier.core.problems import Refused
from watten_turnier.wording import explain, listing
from watten_turnier.wording.log import moment

from ..access import DeskRequest, club_page, to
from ..pages import page


@require_POST
@club_page()
def upload(request: DeskRequest) -> HttpResponseBase:
    for sent in request.FILES.getlist("file"):
        return redirect("backup-restore", uploads.keep(request.organiser_id, file.read(sent)))
    raise Refused(_("Choose a backup file first."))


@club_page()
def restore_upload(request: DeskRequest, token: str) -> HttpResponseBase:
    try:
        response = _confirm(request, uploads.waiting(request.organiser_id, token))
    except Refused as refused:
        return _refuse(request, refused)
    if request.method == "POST":
        uploads.discard(request.organiser_id)
    return response


@club_page()
def restore_snapshot(request: DeskRequest, slug: str, name: str) -> HttpResponseBase:
    try:
        return _confirm(request, file.load(own_snapshot(request, slug, name)))
    except Refused as refused:
        return _refuse(request, refused)


def own_snapshot(request: DeskRequest, slug: str, name: str) -> Path:
    for entry in second_folder.on_both_shelves(local_shelf(), request.organiser_id, slug):
        if entry.path.name == name:
            return entry.path
    raise Http404


def _refuse(request: DeskRequest, refused: Refused) -> HttpResponseBase:
    """Not back to the confirmation, which would only be refused again."""
    messages.error(request, " ".join(explain(refused)))
    return redirect("backups")


def _confirm(request: DeskRequest, backup: file.Backup) -> HttpResponseBase:
    if request.method != "POST":
        rows = [
            (after.name, before and _summary(before), _summary(after))
            for before, after in restore.preview(backup, request.user)
        ]
        return page(request, "backups/confirm.html", rows=rows, created=moment(backup.created), backup=backup)
    restored = [after for _before, after in restore.restore(backup, request.by, request.user)]
    names = listing(state.tournament.name for state in restored) or _("Rulesets")
    messages.success(request, _("Restored: %(names)s.") % {"names": names})
    return to(restored[0], "overview") if len(restored) == 1 else redirect("tournaments")


def _summary(extent: restore.Extent) -> str:
    return _("Teams: %(teams)s, rounds: %(rounds)s, results: %(results)s") % extent._asdict()
