"""Lists from files or the clipboard: teams with a preview, and results."""

from functools import partial

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.imports import grid, results
from watten_turnier.tournaments.actions import result_files, team_lists
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.state import State
from watten_turnier.wording import explain, say

from ..forms import Form, posted, refusals_on
from .access import DeskRequest, to, tournament_page
from .changes import desk_change
from .list_grid import ListGrid
from .pages import page

FILE_TYPES = {"accept": ".xlsx,.xls,.ods,.csv,.tsv,.txt"}


class TeamListForm(Form):
    text = forms.CharField(
        label=gettext_lazy("Paste the list here"),
        help_text=gettext_lazy("One team a line, copied from Excel or from a message."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "autofocus": True}),
    )
    file = forms.FileField(
        label=gettext_lazy("Or choose a file"), required=False, widget=forms.FileInput(FILE_TYPES)
    )

    def grid(self) -> grid.Grid:
        if file := self.cleaned_data["file"]:
            return grid.read(_content(file))
        if not self.cleaned_data["text"].strip():
            raise Refused(_("Paste a list or choose a file."))
        return grid.from_text(self.cleaned_data["text"])


class ResultFileForm(Form):
    file = forms.FileField(label=gettext_lazy("File"), widget=forms.FileInput(FILE_TYPES))


@tournament_page(helpers=True)
def import_teams(request: DeskRequest, state: State) -> HttpResponseBase:
    form = TeamListForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            return _preview(request, state, form.grid())
    return page(request, "teams/import.html", form=form)


def _preview(request: DeskRequest, state: State, cells: grid.Grid) -> HttpResponseBase:
    shown = ListGrid(cells, request.POST, state, may_overwrite=request.is_organiser)
    errors = shown.errors
    # Only what has been on the screen is stored: after an edit, its outcome is shown first.
    if shown.can_be_stored and request.POST.get("store") == shown.plan:
        try:
            return _store(request, state, shown)
        except Refused as refused:
            errors = explain(refused)
    is_held_back = "store" in request.POST and not errors
    return page(request, "teams/import_preview.html", grid=shown, errors=errors, is_held_back=is_held_back)


def _store(request: DeskRequest, state: State, shown: ListGrid) -> HttpResponseBase:
    done = partial(_summary, changed=shown.changed_count)
    with desk_change(request, _("Late teams"), done=done, undoable=True) as change:
        team_lists.import_teams(change, shown.found.teams)
    return to(state, "overview")


def _summary(change: Change, changed: int) -> str:
    count = len(change.state.teams) - len(change.before.teams)
    added = ngettext("%(count)s team was added.", "%(count)s teams were added.", count) % {"count": count}
    updated = ngettext("%(count)s team was updated.", "%(count)s teams were updated.", changed)
    said = [added if count else "", updated % {"count": changed} if changed else ""]
    return " ".join(filter(None, said)) or _("Nothing has changed.")


@tournament_page()
def import_results(request: DeskRequest, state: State) -> HttpResponseBase:
    form = ResultFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            rows = results.from_file(_content(form.cleaned_data["file"]), state)
            # A preview could not send the file again, and a file replaces no stored result.
            with desk_change(request, asks=False, entering=state.matches) as change:
                notices = result_files.import_results(change, rows)
            for notice in notices:
                messages.warning(request, say(notice))
            messages.success(request, results.summary(rows))
            return to(state, "standings")
    return page(request, "results/import.html", form=form)


def _content(file: "UploadedFile[bytes]") -> bytes:
    return file.read(limits.LIST_BYTES + 1)  # one more, so that the reader sees that it is too large


urlpatterns = [
    path("teams/import/", import_teams, name="team-import"),
    path("results/import/", import_results, name="result-import"),
]
