"""Series: their evenings, their table, and sending the best to a final."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from watten_turnier.core.problems import Refused
from watten_turnier.documents import series as document
from watten_turnier.tournaments.actions import series as actions
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.models import Series, Tournament
from watten_turnier.tournaments.queries.people import with_a_namesake
from watten_turnier.tournaments.queries.series import Qualified, evenings_of, qualified, table
from watten_turnier.tournaments.state import current
from watten_turnier.transactions import writing
from watten_turnier.web.downloads import series_response
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.wording import listing

from ..access import DeskRequest, club_page, to, turn_to
from ..changes import desk_change, once_token
from ..pages import page
from ..tables import PAGE_LENGTH
from .forms import FinalForm, SeriesForm


def _series(request: DeskRequest, uid: UUID) -> Series:
    return get_object_or_404(Series, owner=request.organiser_id, uid=uid)


@club_page()
def series_list(request: DeskRequest) -> HttpResponseBase:
    own = Series.objects.filter(owner=request.organiser_id).annotate(evenings=Count("seriesevening"))
    return page(request, "people/series_list.html", all_series=own.order_by("-id"))


@club_page()
def edit(request: DeskRequest, uid: UUID | None = None) -> HttpResponseBase:
    series = _series(request, uid) if uid else Series(owner=request.user)
    initial = {"name": series.name, "counting": series.counting, "best": series.best or None}
    form = SeriesForm(
        request.user, posted(request), initial | {"evenings": evenings_of(series) if uid else []}
    )
    if form.is_valid():
        data = form.cleaned_data
        series.name, series.counting, series.best = data["name"], data["counting"], data["best"] or 0
        with refusals_on(form):
            actions.save(series, list(data["evenings"]), request.by)
            return redirect("series", series.uid)
    return page(request, "people/series_form.html", series=series, form=form)


@club_page()
@require_POST
def delete(request: DeskRequest, uid: UUID) -> HttpResponseBase:
    actions.delete(_series(request, uid), request.by)
    messages.success(request, _("The series is deleted. Its tournaments stay."))
    return redirect("series-list")


@club_page()
def series_page(request: DeskRequest, uid: UUID) -> HttpResponseBase:
    found = table(_series(request, uid))
    shown = Paginator(found.lines, PAGE_LENGTH).get_page(request.GET.get("page"))
    return page(
        request,
        "people/series.html",
        series=found.series,
        evenings=found.evenings,
        listing=document.series_listing(found, shown).for_reading(),
        shown=shown,
        has_namesakes=bool(with_a_namesake(found.people.values())),
    )


@club_page()
def download(request: DeskRequest, uid: UUID, kind: str) -> HttpResponseBase:
    return series_response(request, table(_series(request, uid)), kind)


@club_page()
def final(request: DeskRequest, uid: UUID) -> HttpResponseBase:
    series = _series(request, uid)
    form = FinalForm(request.user, series, posted(request))
    if form.is_valid():
        with refusals_on(form), writing():
            if not (best := qualified(series, form.cleaned_data["count"])):
                raise Refused(_("No evening of this series is over yet."))
            turn_to(request, current(form.cleaned_data["final"] or _new_final(request, form.new_name, best)))
            with desk_change(request, done=lambda _change: _sent(len(added), best), undoable=True) as change:
                added = actions.send_to_final(change, best)
            return to(request.state, "teams")
        vars(request).pop("state", None)  # a new final went with the refusal
    return page(request, "people/final.html", series=series, form=form)


def _new_final(request: DeskRequest, name: str, best: list[Qualified]) -> Tournament:
    return tournaments.copy(
        current(best[-1].evening), request.by, with_teams=False, name=name, once=f"new-{once_token(request)}"
    )


def _sent(count: int, best: list[Qualified]) -> str:
    lines = [
        ngettext("%(count)s team was sent to the final.", "%(count)s teams were sent to the final.", count)
        % {"count": count},
        _("From: %(evenings)s.") % {"evenings": listing(one.evening.name for one in best)},
    ]
    if passed := [team.label for one in best for team in one.passed_over]:
        lines.append(_("Through already, so the next moved up: %(teams)s.") % {"teams": listing(passed)})
    return "\n".join(lines)


club_urlpatterns = [
    path("series/", series_list, name="series-list"),
    path("series/new/", edit, name="new-series"),
    path("series/<uuid:uid>/", series_page, name="series"),
    path("series/<uuid:uid>/edit/", edit, name="edit-series"),
    path("series/<uuid:uid>/delete/", delete, name="delete-series"),
    path("series/<uuid:uid>/final/", final, name="series-final"),
    path("series/<uuid:uid>/table.<str:kind>", download, name="series-download"),
]
