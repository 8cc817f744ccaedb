"""The end of the evening: prizes, the reveal, what to hand out, and the lock."""

from django.http import HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.actions import ceremony as actions
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.queries import ceremony as reveal
from watten_turnier.tournaments.queries.prizes import are_settled, tied_places
from watten_turnier.tournaments.state import State
from watten_turnier.wording import press

from ..access import DeskRequest, back, to, tournament_page
from ..changes import desk_change
from ..pages import page
from . import prizes


@tournament_page()
def ceremony(request: DeskRequest, state: State) -> HttpResponse:
    return page(
        request,
        "ceremony/ceremony.html",
        awards=prizes.lines(state),
        tied_places=tied_places(state),
        report=press.report(state) if are_settled(state) else "",
        ready=reveal.is_ready(state),
        running=reveal.is_running(state),
    )


@tournament_page()
def remote(request: DeskRequest, state: State) -> HttpResponseBase:
    """What the organiser reads from and clicks on while the projector reveals the places."""
    do = request.POST.get("do")
    if do == "start":
        with desk_change(request, even_if_locked=True) as change:
            actions.start(change)
        return to(state, "reveal")
    if do in ("end", "break-off"):
        with desk_change(request, even_if_locked=True) as change:
            actions.end(change, release=do == "end")
        return to(state, "ceremony")
    if not reveal.is_running(state):
        return to(state, "ceremony")
    steps, seen = reveal.steps(state), len(reveal.revealed(state))
    return page(
        request,
        "ceremony/reveal.html",
        seen=seen,
        now=steps[seen - 1] if seen else None,
        coming=steps[seen] if seen < len(steps) else None,
        can_skip=reveal.before_next_prize(state) > seen,
    )


@tournament_page()
@require_POST
def step(request: DeskRequest, state: State) -> HttpResponseBase:
    direction, seen = request.POST.get("move"), request.POST.get("seen", "")
    if direction not in ("next", "back", "skip") or not seen.isdecimal() or len(seen) > 5:
        return HttpResponseBadRequest()
    with desk_change(request, even_if_locked=True) as change:
        actions.move(change, direction, int(seen))
    return to(state, "reveal")


@tournament_page()
@require_POST
def lock(request: DeskRequest, state: State) -> HttpResponseBase:
    if (do := request.POST.get("do")) in ("lock", "reopen"):
        with desk_change(request, even_if_locked=True) as change:
            if do == "lock" and tied_places(change.state) and "share" not in request.POST:
                raise Refused(Problem("prize-tie-open"))
            tournaments.set_locked(change, locked=do == "lock")
    return back(request) if do == "reopen" else to(state, "ceremony")


urlpatterns = [
    path("ceremony/", ceremony, name="ceremony"),
    path("ceremony/reveal/", remote, name="reveal"),
    path("ceremony/step/", step, name="reveal-step"),
    path("ceremony/lock/", lock, name="lock"),
]
