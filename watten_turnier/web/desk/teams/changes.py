"""The buttons on a team's page: coming and going, rulings, and a lost card."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.tournaments.actions import door, late_changes, rulings, teams
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import cleaned

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..draws.repairs import with_preview
from .forms import DeductionForm, ReasonForm


def _previewed(
    request: DeskRequest, number: int, title: str, action: Callable[..., None], **options: object
) -> HttpResponseBase:
    then = to(request.state, "teams") if action is teams.remove_team else to(request.state, "team", number)
    return with_preview(request, title, lambda change: action(change, number, **options), then=then)


@tournament_page()
@require_POST
def withdraw(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    title = _("No. %(team)s withdraws") % {"team": number}
    return _previewed(request, number, title, late_changes.withdraw, no_show="no_show" in request.POST)


@tournament_page(helpers=True)
@require_POST
def admit(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    return _previewed(request, number, _("No. %(team)s joins") % {"team": number}, late_changes.admit)


@tournament_page()
@require_POST
def remove(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    return _previewed(request, number, _("No. %(team)s is removed") % {"team": number}, teams.remove_team)


@tournament_page()
@require_POST
def disqualify(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    title = _("No. %(team)s is disqualified") % {"team": number}
    return _previewed(request, number, title, rulings.disqualify, **cleaned(ReasonForm(request.POST)))


@tournament_page()
@require_POST
def lift_disqualification(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    return _previewed(
        request, number, _("No. %(team)s joins") % {"team": number}, rulings.lift_disqualification
    )


@tournament_page()
@require_POST
def deduct(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    with desk_change(request) as change:
        rulings.deduct(change, number, **cleaned(DeductionForm(request.POST, prefix="deduction")))
    return to(state, "team", number)


@tournament_page()
@require_POST
def lift_deduction(request: DeskRequest, state: State, number: int, deduction: int) -> HttpResponseBase:
    with desk_change(request) as change:
        rulings.lift_deduction(change, number, deduction)
    return to(state, "team", number)


@tournament_page(helpers=True)
@require_POST
def replace_card(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    with desk_change(request) as change:
        door.replace_team_code(change, number)
    messages.success(request, _("The old code no longer works. Print the card again."))
    return to(state, "team", number)


urlpatterns = [
    path("teams/<int:number>/withdraw/", withdraw, name="withdraw"),
    path("teams/<int:number>/admit/", admit, name="admit"),
    path("teams/<int:number>/remove/", remove, name="remove-team"),
    path("teams/<int:number>/disqualify/", disqualify, name="disqualify"),
    path("teams/<int:number>/requalify/", lift_disqualification, name="lift-disqualification"),
    path("teams/<int:number>/deduct/", deduct, name="deduct"),
    path("teams/<int:number>/deduct/<int:deduction>/lift/", lift_deduction, name="lift-deduction"),
    path("teams/<int:number>/replace-card/", replace_card, name="replace-card"),
]
