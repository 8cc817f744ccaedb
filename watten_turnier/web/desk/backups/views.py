"""The backups page: downloads, the snapshots, and the stick."""

from datetime import datetime
from io import BytesIO
from typing import NamedTuple
from uuid import UUID

import django_tables2 as tables
from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from watten_turnier.backups import comparing, export, file, shelf, status, stick, takeover, upkeep
from watten_turnier.backups.privacy import unreached
from watten_turnier.tournaments.queries.owned import tournaments_of
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.wording.tournaments import dated

from ..access import DeskRequest, club_page
from ..pages import page
from ..tables import DeskTable, TemplateColumn
from . import carrying_on, privacy, restoring
from .carrying_on import FolderForm

REASONS = {
    "draw": gettext_lazy("before a draw"),
    "round": gettext_lazy("after a round"),
    "timer": gettext_lazy("in between"),
    "latest": gettext_lazy("in between"),
    "deletion": gettext_lazy("before something was deleted"),
    "restore": gettext_lazy("before a backup was restored"),
    "migration": gettext_lazy("before an update of the program"),
}


class Saved(NamedTuple):
    """One tournament on the backups page."""

    newest: datetime
    shelf: shelf.Shelf
    title: str
    is_deleted: bool


class SnapshotTable(DeskTable):
    title = gettext_lazy("Automatic backups")
    at = TemplateColumn(verbose_name=gettext_lazy("When"), template_name="desk/backups/cells/at.html")
    reason = tables.Column(gettext_lazy("Occasion"))
    buttons = TemplateColumn(
        verbose_name=gettext_lazy("Backup"), template_name="desk/backups/cells/buttons.html", orderable=False
    )

    def render_reason(self, value: str) -> str:
        return str(REASONS.get(value, value))


@club_page()
def overview(request: DeskRequest) -> HttpResponseBase:
    form = FolderForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            upkeep.name_stick(form.cleaned_data["folder"])
            if not status.warnings():
                messages.success(request, _("Every backup now goes to this folder too."))
            return redirect("carry-on" if takeover.has_news(request.user) else "backups")
    titles = _titles(request)
    saved = [
        Saved(newest.at, own, titles.get(own.tournament) or _last_title(own), own.tournament not in titles)
        for own in shelf.own_shelves(request.user.organiser_identity.uid)
        for newest in own.snapshots()[:1]
    ]
    return page(
        request,
        "backups/overview.html",
        saved=sorted(saved, key=lambda one: one.newest, reverse=True),
        form=form,
        hosted=settings.HOSTED,
        stick=stick.named(),
        unreached=unreached(request.user),
    )


@club_page()
def snapshots(request: DeskRequest, uid: UUID) -> HttpResponseBase:
    own = restoring.own_shelf(request, uid)
    # The latest are gone within seconds, and lead back to the present.
    listed = [one for one in own.snapshots() if one.reason != shelf.LATEST]
    title = _titles(request).get(uid) or _last_title(own)
    table = SnapshotTable(request, listed, empty_text=_("There are no automatic backups yet."))
    return page(request, "backups/snapshots.html", shelf=own, title=title, table=table)


def _titles(request: DeskRequest) -> dict[UUID | None, str]:
    rows = tournaments_of(request.user).values_list("uid", "name", "date")
    return {uid: dated(name, day) for uid, name, day in rows}


def _last_title(own: shelf.Shelf) -> str:
    """Of a deleted tournament."""
    if not (found := own.newest_readable(own.snapshots())):
        return own.slug
    last = comparing.extent(found[1].tournaments[0])
    return dated(last.name, last.date)


@club_page()
def download_all(request: DeskRequest) -> HttpResponseBase:
    name = f"watten-{timezone.localtime():%Y-%m-%d-%H%M}{file.SUFFIX}"
    return FileResponse(BytesIO(export.everything(request.organiser_id)), as_attachment=True, filename=name)


@club_page()
def download(request: DeskRequest, uid: UUID, name: str) -> HttpResponseBase:
    own = restoring.own_shelf(request, uid)
    data = restoring.snapshot_on(own, name).path.read_bytes()
    return FileResponse(BytesIO(data), as_attachment=True, filename=f"{own.slug}.{name}")


@require_POST
@club_page()
def forget_folder(request: DeskRequest) -> HttpResponseBase:
    stick.forget()
    messages.success(request, _("The second folder is no longer used. What is in it stays there."))
    return redirect("backups")


club_urlpatterns = [
    path("backups/", overview, name="backups"),
    path("backups/download/", download_all, name="backup-download"),
    path("backups/forget-folder/", forget_folder, name="backup-forget-folder"),
    path("backups/upload/", restoring.upload, name="backup-upload"),
    path("backups/upload/<slug:token>/", restoring.restore_upload, name="backup-restore"),
    path("backups/carry-on/", carrying_on.carry_on, name="carry-on"),
    path("backups/of/<uuid:uid>/", snapshots, name="snapshots"),
    path("backups/of/<uuid:uid>/erase/", privacy.privacy_of_deleted, name="snapshots-erase"),
    path("backups/of/<uuid:uid>/<name>/", restoring.restore_snapshot, name="snapshot-restore"),
    path("backups/of/<uuid:uid>/<name>/download/", download, name="snapshot-download"),
]
