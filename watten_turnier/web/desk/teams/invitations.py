"""The teams of an earlier evening, ticked off as they answer."""

from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _

from watten_turnier.tournaments.actions import invitations, teams
from watten_turnier.tournaments.state import State

from ..access import DeskRequest, forbid_unless, to, tournament_page
from ..changes import desk_change
from ..pages import page


@tournament_page(helpers=True)
def invited(request: DeskRequest, state: State) -> HttpResponseBase:
    if request.method != "POST":
        return page(request, "teams/invited.html")
    with desk_change(request, _("Invited teams"), undoable=True) as change:
        uids = set(request.POST.getlist("team"))
        ticked = [team for team in change.state.invited_teams if team.uid in uids]
        if "declined" in request.POST:
            forbid_unless(request.is_organiser)
            for team in ticked:
                teams.remove_team(change, team.number)
        else:
            invitations.accept(change, ticked)
    return to(state, "invited" if change.state.invited_teams else "teams")


urlpatterns = [path("teams/invited/", invited, name="invited")]
