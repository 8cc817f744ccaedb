"""The requests from guests' phones, each answered with one click."""

from collections import Counter
from typing import NamedTuple

from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.documents.beforehand import sign_up_url
from watten_turnier.tournaments.actions import sign_ups as actions
from watten_turnier.tournaments.models import SignUp
from watten_turnier.tournaments.queries import sign_ups
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.web.forms import cleaned
from watten_turnier.web.live import unless_unchanged

from ..access import DeskRequest, forbid_unless, to, tournament_page
from ..changes import desk_change
from ..pages import page
from .late import StartForm
from .views import entered

SHOWN = 40
A_CROWD = 20  # from one address: a hall, or a flood


class Line(NamedTuple):
    sign_up: SignUp
    namesakes: list[TeamInfo]
    is_entered: bool
    crowd: int  # how many came from its address, if that is remarkable


@tournament_page(helpers=True)
@unless_unchanged
def listing(request: DeskRequest, state: State) -> HttpResponseBase:
    waiting = sign_ups.unanswered(state)
    by_network = Counter(waiting.values_list("network", flat=True))
    crowds = {network: count for network, count in by_network.items() if count >= A_CROWD}
    lines = [
        Line(
            each,
            sign_ups.namesakes(state, each),
            bool(sign_ups.same_team(state, each)),
            crowds.get(each.network, 0),
        )
        for each in waiting[:SHOWN]
    ]
    return page(
        request,
        "teams/sign_ups.html",
        lines=lines,
        rest=by_network.total() - len(lines),
        url=sign_up_url(state) if sign_ups.are_taken(state) else "",
        free=sign_ups.free_places(state),
        start_form=StartForm(state),
    )


@tournament_page()
def crowd(request: DeskRequest, state: State) -> HttpResponseBase:
    """Guests may share a flood's address, so the organiser sees each request before it goes."""
    waiting = sign_ups.unanswered(state)
    networks = waiting.filter(uid=request.GET.get("like", "")).values("network")
    return page(request, "teams/sign_up_crowd.html", requests=waiting.filter(network__in=networks))


@tournament_page(helpers=True)
@require_POST
def answer(request: DeskRequest, state: State) -> HttpResponseBase:
    """The button's name is the answer, and its value the request."""
    sent, said = request.POST, ""
    forbid_unless(request.is_organiser or "discard" not in sent)
    with desk_change(request, _("A late team"), done=lambda _change: said, undoable=True) as change:
        if "accept" in sent:
            said = entered(actions.accept(change, sent["accept"], **cleaned(StartForm(state, sent))))
        elif "same" in sent:
            said = entered(actions.accept_as_entered(change, sent["same"]))
        elif "discard" in sent:
            actions.discard(change, sent.getlist("request"))
        else:
            actions.decline(change, sent.get("decline", ""))
    return to(state, "sign-ups")


urlpatterns = [
    path("teams/sign-ups/", listing, name="sign-ups"),
    path("teams/sign-ups/crowd/", crowd, name="sign-up-crowd"),
    path("teams/sign-ups/answer/", answer, name="answer-sign-up"),
]
