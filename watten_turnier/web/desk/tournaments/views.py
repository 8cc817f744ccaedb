"""The list of tournaments, and creating, setting up and deleting one."""

from django.conf import settings as django_settings
from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponseBase
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.backups.privacy import erase
from watten_turnier.tournaments import demo
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.queries.outcomes import winners
from watten_turnier.tournaments.queries.owned import tournaments_of
from watten_turnier.tournaments.state import State, current
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.wording import listing
from watten_turnier.wording.tournaments import dated, next_edition

from ..access import DeskRequest, club_page, to, tournament_page
from ..backups.privacy import tell
from ..cash.payments import ticks_booked
from ..changes import desk_change, once_token
from ..pages import page
from .forms import CopyForm, DeleteForm, NewTournamentForm, SettingsForm


@club_page(helpers=True)
def tournament_list(request: DeskRequest) -> HttpResponseBase:
    teams = Count("team", filter=~Q(team__status=Team.Status.INVITED))
    found = list(tournaments_of(request.user).annotate(team_count=teams).order_by("-date", "-id"))
    won = winners(found)
    listed = [(tournament, listing(won.get(tournament.pk, ()))) for tournament in found]
    return page(request, "tournaments/list.html", tournaments=listed, hosted=django_settings.HOSTED)


@club_page()
def new(request: DeskRequest) -> HttpResponseBase:
    form = NewTournamentForm(request.user, posted(request))
    if form.is_valid():
        with refusals_on(form):
            tournament = tournaments.create(
                request.user, request.by, form.ruleset(), once=once_token(request), **form.details()
            )
            return to(current(tournament), "guide", "host")
    return page(request, "tournaments/new.html", form=form)


@require_POST
@club_page()
def practise(request: DeskRequest) -> HttpResponseBase:
    slug = demo.load_fixture(request.user)
    messages.success(request, _("These teams are invented, so try whatever you like."))
    return redirect("overview", slug)


@tournament_page()
def copy(request: DeskRequest, state: State) -> HttpResponseBase:
    old = state.tournament
    form = CopyForm(posted(request), initial={"name": next_edition(old.name), "place": old.place})
    if form.is_valid():
        with refusals_on(form):
            return to(
                current(tournaments.copy(state, request.by, once=once_token(request), **form.cleaned_data)),
                "overview",
            )
    return page(request, "tournaments/copy.html", form=form)


@tournament_page()
def more(request: DeskRequest, state: State) -> HttpResponseBase:
    return page(request, "tournaments/more.html")


@tournament_page()
def settings(request: DeskRequest, state: State) -> HttpResponseBase:
    form = SettingsForm(posted(request), state)
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request, done=ticks_booked) as change:
                tournaments.update(change, **form.altered)
            messages.success(request, _("The settings are saved."))
            return to(state, "overview")
    return page(request, "tournaments/settings.html", form=form)


@tournament_page()
def delete(request: DeskRequest, state: State) -> HttpResponseBase:
    form = DeleteForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            left = []
            if form.cleaned_data["erase_names"]:
                left = erase(state.tournament, request.by, "names", form.cleaned_data["name"])
                tell(request, left)
            with desk_change(request, even_if_locked=True) as change:
                tournaments.delete(change, form.cleaned_data["name"])
            title = dated(state.tournament.name, state.tournament.date)
            sentence = _("Deleted: %(title)s. Its last state is under Backups.")
            messages.success(request, sentence % {"title": title})
            return redirect("backups" if left else "tournaments")
    return page(request, "tournaments/delete.html", form=form)


urlpatterns = [
    path("more/", more, name="more"),
    path("more/settings/", settings, name="settings"),
    path("more/copy/", copy, name="copy-tournament"),
    path("more/delete/", delete, name="delete-tournament"),
]
club_urlpatterns = [path("new/", new, name="new-tournament"), path("practise/", practise, name="practise")]
