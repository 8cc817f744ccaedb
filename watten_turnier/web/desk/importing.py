"""Lists from files or the clipboard: teams with a preview, and results."""

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.imports import grid, results, teams
from watten_turnier.imports.teams import Role
from watten_turnier.tournaments.actions import result_files
from watten_turnier.tournaments.actions import teams as team_actions
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.state import State
from watten_turnier.wording import explain, say

from ..forms import Form, posted, refusals_on
from .access import DeskRequest, to, tournament_page
from .changes import desk_change
from .pages import page

PREVIEWED_TEAMS = 300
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
    """The preview posts the list again, with a role for each column."""
    chosen = [Role(role) if role in Role.values else Role.IGNORE for role in request.POST.getlist("role")]
    found = teams.read(cells, chosen or None)
    fresh, problems = team_actions.new_rows(state, found.teams), found.problems
    # Only what has been on the screen is stored: roles that were just changed are shown first.
    if not problems and request.POST.get("store") == ",".join(found.roles):
        try:
            return _store(request, state, found)
        except Refused as refused:
            problems = explain(refused)
    return page(
        request,
        "teams/import_preview.html",
        text=cells.as_text(),
        found=found,
        columns=list(zip(found.headings, found.roles, strict=True)),
        roles=Role.choices,
        problems=problems,
        fresh=fresh[:PREVIEWED_TEAMS],
        fresh_count=len(fresh),
        known_count=len(found.teams) - len(fresh),
    )


def _store(request: DeskRequest, state: State, found: teams.TeamList) -> HttpResponseBase:
    with desk_change(request, _("Late teams"), done=_teams_added, undoable=True) as change:
        team_actions.import_teams(change, found.teams)
    return to(state, "overview")


def _teams_added(change: Change) -> str:
    count = len(change.state.teams) - len(change.before.teams)
    return ngettext("%(count)s team was added.", "%(count)s teams were added.", count) % {"count": count}


@tournament_page()
def import_results(request: DeskRequest, state: State) -> HttpResponseBase:
    form = ResultFileForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            rows = results.from_file(_content(form.cleaned_data["file"]))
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
