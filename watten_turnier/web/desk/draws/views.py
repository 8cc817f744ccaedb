"""Drawing a round, looking at it, publishing it and taking it back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem
from watten_turnier.documents.pairings import how_drawn, pairings_listing
from watten_turnier.tournaments.actions import by_hand, door, draws, teams, tickets, tournaments
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.queries import offers, progress, replay
from watten_turnier.tournaments.state import RoundInfo, State
from watten_turnier.web.lookups import number_in, or_404
from watten_turnier.wording import say
from watten_turnier.wording.rounds import next_title, round_title

from ..access import DeskRequest, back, forbid_unless, to, tournament_page
from ..changes import desk_change
from ..pages import page
from . import bye


def next_draw(state: State) -> dict[str, Any]:
    """What a page needs to offer the next draw, or to say what is in its way."""
    objections = progress.draw_objections(state)
    return {
        "next_round": len(state.rounds) + 1,
        "next_title": next_title(state),
        "can_draw": not (objections or progress.calls_its_matches(state) or state.tournament.locked),
        "objections": [say(problem) for problem in objections if problem.code != "draft-is-open"],
        "waiting_for": state.unsettled if objections and objections[0].code == "results-missing" else [],
        "missing": progress.missing_teams(state),
        "bye_worth": bye.worth(state.stage.match_rules),
        "wants_stand_in": progress.wants_stand_in(state),
        "has_spare_stand_in": not state.rounds and offers.spare_stand_in(state),
        "asks_for_tables": not state.rounds and "tables" in state.stage.format.settings,
        "start_notices": [say(notice) for notice in progress.notices_before_start(state)],
    }


@tournament_page(helpers=True)
def latest(request: DeskRequest, state: State) -> HttpResponseBase:
    if rounds := _rounds_shown(request):
        return _round_page(request, state, rounds[-1])
    return page(request, "draws/round.html", **next_draw(state))


@tournament_page(helpers=True)
def round_page(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    round_ = or_404(state.round(number))
    forbid_unless(round_ in _rounds_shown(request))
    return _round_page(request, state, round_)


def _rounds_shown(request: DeskRequest) -> Sequence[RoundInfo]:
    """A draft is the organiser's alone."""
    return request.state.rounds if request.is_organiser else request.state.published_rounds


def _round_page(request: DeskRequest, state: State, round_: RoundInfo) -> HttpResponseBase:
    matches = state.matches_in(round_)
    made_by_people = round_.changed_by_hand or round_.repaired or round_.origin != "program"
    notices = [Problem(**notice) for notice in round_.notices]
    notices += by_hand.repeats(state, matches) if made_by_people else []
    return page(
        request,
        "draws/round.html",
        **next_draw(state),
        round=round_,
        rounds=_rounds_shown(request),
        listing=replace(
            pairings_listing(state, round_), note=how_drawn(round_, with_seed=False)
        ).for_reading(),
        notices=[say(notice) for notice in notices],
        bye_choice=bye.choice(state, round_),
        can_swap=by_hand.can_swap(state, round_.number),
        can_replay=request.is_organiser and replay.can_replay(round_),
        can_take_back=draws.can_take_back(state, round_),
    )


@tournament_page()
@require_POST
def draw(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    with desk_change(request) as change:
        if "stand_in" in request.POST and not change.state.rounds:
            _even_the_field(change)
        if tables := number_in(request.POST.get("tables")):
            tournaments.update(change, tables=min(tables, limits.TEAMS))
        if "close_sale" in request.POST:
            tickets.close_sale(change)
        draws.draw(change, number=number, leave_out_missing="leave_out" in request.POST)
    return to(state, "draws" if state.plays_in_step else "results")


def _even_the_field(change: Change) -> None:
    if spare := offers.spare_stand_in(change.state):
        teams.remove_team(change, spare.number)
    else:
        door.add_stand_in(change, _("Stand-in"))


@tournament_page()
@require_POST
def publish(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    with desk_change(request) as change:
        draws.publish(change, number, seen=number_in(request.POST.get("seen")))
    messages.success(
        request, _("%(round)s is published.") % {"round": round_title(or_404(state.round(number)))}
    )
    return to(state, "round", number)


@tournament_page()
@require_POST
def take_back(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    done = _("%(round)s: the draw is taken back.") % {"round": round_title(draws.existing(state, number))}
    with desk_change(request, _("Take back the draw"), done=done) as change:
        draws.take_back(change, number, seen=number_in(request.POST.get("seen")))
    return to(state, "draws")


@tournament_page()
@require_POST
def redraw_stage(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request, _("Draw the finals anew")) as change:
        draws.redraw_stage(change, seen=number_in(request.POST.get("seen")) or 0)
    return to(state, "draws" if change.state.draft else "overview")


@tournament_page()
@require_POST
def close_sale(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request) as change:
        tickets.close_sale(change)
    messages.success(request, _("The ticket sale is closed."))
    return back(request)


urlpatterns = [
    *bye.urlpatterns,
    path("draw/", latest, name="draws"),
    path("draw/redraw-stage/", redraw_stage, name="redraw-stage"),
    path("draw/close-sale/", close_sale, name="close-sale"),
    path("draw/<int:number>/", round_page, name="round"),
    path("draw/<int:number>/draw/", draw, name="draw"),
    path("draw/<int:number>/publish/", publish, name="publish"),
    path("draw/<int:number>/take-back/", take_back, name="take-back"),
]
