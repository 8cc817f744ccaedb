"""The spare laptop's page: it finds the other laptop's stick, and carries on from it."""

from dataclasses import dataclass
from pathlib import Path

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from watten_turnier.backups import restore, takeover, upkeep
from watten_turnier.backups.shelf import Snapshot
from watten_turnier.core.problems import Refused
from watten_turnier.web.forms import Form, posted
from watten_turnier.wording import explain

from ..access import DeskRequest, club_page
from ..pages import page
from . import restoring

SALT = "carry-on"


class FolderForm(Form):
    folder = forms.CharField(
        label=_("Folder"),
        max_length=500,
        help_text=_("For example E:\\ on Windows, or /Volumes/STICK on a Mac."),
    )


@dataclass(frozen=True)
class Offer(restoring.Card):
    find: takeover.Find

    @property
    def key(self) -> str:
        return self._key(self.find.snapshot)

    @property
    def earlier(self) -> list[tuple[Snapshot, str]]:
        return [(snapshot, self._key(snapshot)) for snapshot in self.find.earlier]

    def _key(self, snapshot: Snapshot) -> str:
        """Signed, so that no link can make the program open any other path."""
        return signing.dumps([str(self.find.folder), str(snapshot.path)], salt=SALT, compress=True)


@club_page()
def carry_on(request: DeskRequest) -> HttpResponseBase:
    if settings.HOSTED:
        raise Http404
    if "file" in request.GET:
        return _from_file(request, request.GET["file"])
    form, offers, faults = FolderForm(posted(request)), [], []
    try:
        finds = takeover.search(request.user, form.cleaned_data["folder"] if form.is_valid() else "")
    except Refused as refused:
        finds, faults = [], explain(refused)
    for find in finds:
        try:
            offers.append(Offer(restore.compare([find.content], request.user)[0], find))
        except Refused as refused:
            faults += explain(refused)
    return page(request, "backups/carry_on.html", offers=offers, faults=faults, form=form)


def _from_file(request: DeskRequest, key: str) -> HttpResponseBase:
    try:
        folder, path = signing.loads(key, salt=SALT)
    except signing.BadSignature:
        return redirect("carry-on")
    try:
        backup = takeover.fetch(request.user, Path(folder), Path(path))
        if question := restoring.confirmation(request, backup):
            return question
        response = restoring.restore_chosen(request, backup)
    except Refused as refused:
        return restoring.refuse(request, refused, "carry-on")
    try:
        upkeep.name_stick(folder)
        messages.success(request, _("This laptop now saves to %(path)s too.") % {"path": folder})
    except Refused as refused:
        messages.warning(request, " ".join(explain(refused)))
    return response
