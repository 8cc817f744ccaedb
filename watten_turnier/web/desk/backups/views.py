"""The backups page: downloads, the snapshots, and the second folder."""

from dataclasses import dataclass
from io import BytesIO

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import FileResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from watten_turnier.backups import export, file, second_folder, timer
from watten_turnier.backups.shelf import Entry, local_shelf
from watten_turnier.tournaments.queries.owned import tournaments_of
from watten_turnier.web.forms import Form, posted, refusals_on

from ..access import DeskRequest, club_page
from ..pages import page
from . import restoring

REASONS = {
    "draw": gettext_lazy("before a draw"),
    "round": gettext_lazy("after a round"),
    "timer": gettext_lazy("in between"),
    "deletion": gettext_lazy("before something was deleted"),
    "restore": gettext_lazy("before a backup was restored"),
    "migration": gettext_lazy("before an update of the program"),
}


class FolderForm(Form):
    folder = forms.CharField(
        label=gettext_lazy("Folder"),
        max_length=500,
        help_text=gettext_lazy("For example E:\\ on Windows, or /Volumes/STICK on a Mac."),
    )


@dataclass
class Group:
    """One tournament on the backups page."""

    slug: str
    name: str | None  # None once it is deleted
    newest: Entry


@club_page()
def overview(request: DeskRequest) -> HttpResponseBase:
    shelf, form = local_shelf(), FolderForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            second_folder.choose(shelf, form.cleaned_data["folder"])
            if timer.save_changes():
                messages.success(request, _("Every backup now goes to this folder too."))
            return redirect("backups")
    names = dict(tournaments_of(request.user).values_list("slug", "name"))
    groups: dict[str, Group] = {}
    for entry in second_folder.on_both_shelves(shelf, request.organiser_id):
        groups.setdefault(entry.slug, Group(entry.slug, names.get(entry.slug), entry))
    second = second_folder.named(shelf)
    return page(
        request,
        "backups/overview.html",
        groups=groups.values(),
        form=form,
        hosted=settings.HOSTED,
        second_folder=second and second.root,
    )


@club_page()
def snapshots(request: DeskRequest, slug: str) -> HttpResponseBase:
    entries = second_folder.on_both_shelves(local_shelf(), request.organiser_id, slug)
    name = tournaments_of(request.user).filter(slug=slug).values_list("name", flat=True).first()
    rows = [(entry, REASONS.get(entry.kind, entry.kind)) for entry in entries]
    return page(request, "backups/snapshots.html", name=name or slug, rows=rows)


@club_page()
def download_all(request: DeskRequest) -> HttpResponseBase:
    name = f"watten-{timezone.localtime():%Y-%m-%d-%H%M}{file.SUFFIX}"
    return FileResponse(BytesIO(export.everything(request.organiser_id)), as_attachment=True, filename=name)


@club_page()
def download(request: DeskRequest, slug: str, name: str) -> HttpResponseBase:
    data = restoring.own_snapshot(request, slug, name).read_bytes()
    return FileResponse(BytesIO(data), as_attachment=True, filename=name)


@require_POST
@club_page()
def forget_folder(request: DeskRequest) -> HttpResponseBase:
    second_folder.forget(local_shelf())
    messages.success(request, _("The second folder is no longer used. What is in it stays there."))
    return redirect("backups")


club_urlpatterns = [
    path("backups/", overview, name="backups"),
    path("backups/download/", download_all, name="backup-download"),
    path("backups/forget-folder/", forget_folder, name="backup-forget-folder"),
    path("backups/upload/", restoring.upload, name="backup-upload"),
    path("backups/upload/<slug:token>/", restoring.restore_upload, name="backup-restore"),
    path("backups/of/<slug:slug>/", snapshots, name="snapshots"),
    path("backups/of/<slug:slug>/<name>/", restoring.restore_snapshot, name="snapshot-restore"),
    path("backups/of/<slug:slug>/<name>/download/", download, name="snapshot-download"),
]
