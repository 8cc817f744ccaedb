"""The door: who has come, who has paid, single players and start numbers by lot."""

from functools import partial
from random import Random

from django.contrib import messages
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from watten_turnier.tournaments.actions import door
from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.queries.search import teams_found
from watten_turnier.tournaments.state import State
from watten_turnier.wording import listing
from watten_turnier.wording.fees import fee_text

from ..access import DeskRequest, back, to, tournament_page
from ..cash.forms import FeeForm
from ..changes import desk_change
from ..pages import page
from .naming import team_with
from .tables import DoorTable

TICKS = {
    "paid": partial(door.set_paid, paid=True),
    "owes": partial(door.set_paid, paid=False),
    "present": partial(door.check_in, present=True),
    "away": partial(door.check_in, present=False),
}


@tournament_page(helpers=True)
def door_page(request: DeskRequest, state: State) -> HttpResponseBase:
    query = request.GET.get("q", "")
    return page(
        request,
        "teams/door.html",
        query=query,
        table=DoorTable(request, state, teams_found(state, query)),
        present=sum(team.present for team in state.active_teams),
        fees=fees.totals(state),
        fee_text=fee_text(state),
        fee_form=FeeForm(None, state),
        singles=[team for team in state.teams.values() if team.status == Team.Status.SINGLE],
    )


@tournament_page(helpers=True)
@require_POST
def tick(request: DeskRequest, state: State) -> HttpResponseBase:
    """The button's name says what is now true of the team, so a second click changes nothing."""
    with desk_change(request, asks=False, undoable=True) as change:
        for name in TICKS.keys() & request.POST.keys():
            TICKS[name](change, team_with(change.state, request.POST[name]).number)
    left_out = (team for team in change.state.teams.values() if team.status == Team.Status.ABSENT)
    if here := [team.number for team in left_out if team.present]:
        notice = _("No. %(teams)s is here but not playing. Choose on the team's page how it joins.")
        messages.error(request, notice % {"teams": listing(here)})
    return back(request)


@tournament_page(helpers=True)
@require_POST
def pair_singles(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request) as change:
        # Drawn from the form's token, so that what a preview has shown is what happens.
        count = door.pair_singles(change, Random(request.POST.get("once")))
    made = ngettext("%(count)s team was made by lot.", "%(count)s teams were made by lot.", count)
    messages.success(request, made % {"count": count})
    return to(state, "teams")


@tournament_page()
@require_POST
def draw_numbers(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request) as change:
        door.draw_start_numbers(change)
    messages.success(request, _("The start numbers are drawn."))
    return to(state, "teams")


urlpatterns = [
    path("teams/door/", door_page, name="door"),
    path("teams/door/tick/", tick, name="tick"),
    path("teams/door/pair-singles/", pair_singles, name="pair-singles"),
    path("teams/door/draw-numbers/", draw_numbers, name="draw-numbers"),
]
