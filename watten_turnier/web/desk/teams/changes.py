"""The buttons on a team's page: coming and going, rulings, and a lost card."""

from collections.abc import Callable

from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.tournaments.actions import door, late_changes, rulings, teams
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import cleaned, posted, refusals_on

from ..access import DeskRequest, forbid_unless, to, tournament_page
from ..changes import desk_change
from ..rights import may_admit
from .forms import DeductionForm, ReasonForm
from .late import StartForm
from .naming import team_meant, team_with
from .views import page_of


def _carry_out(
    request: DeskRequest, number: int, title: str, action: Callable[..., None], **options: object
) -> HttpResponseBase:
    """`title` has a place for the team."""
    team = team_meant(request, request.state, number)
    with desk_change(request, title % {"team": team.number}, undoable=True) as change:
        team = team_with(change.state, team.uid)
        action(change, team.number, **options)
    return (
        to(change.state, "team", team.number)
        if team.number in change.state.teams
        else to(change.state, "teams")
    )


def _rule(
    request: DeskRequest,
    number: int,
    title: str,
    action: Callable[..., None],
    form: DeductionForm | ReasonForm,
) -> HttpResponseBase:
    """Until it is carried out, its address shows the team's page with what was typed."""
    team = team_meant(request, request.state, number)
    if form.is_valid():
        with refusals_on(form):
            return _carry_out(request, number, title, action, **form.cleaned_data)
    return page_of(request, request.state, team, form)


@tournament_page()
@require_POST
def withdraw(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    chosen = {offer: offer in request.POST for offer in ("no_show", "pair_anew")}
    return _carry_out(request, number, _("No. %(team)s withdraws"), late_changes.withdraw, **chosen)


@tournament_page(helpers=True)
@require_POST
def admit(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    def admit_if_allowed(change: Change, number: int) -> None:
        forbid_unless(may_admit(request, change.state, change.state.team(number)))
        late_changes.admit(change, number, **cleaned(StartForm(state, request.POST)))

    return _carry_out(request, number, _("No. %(team)s joins"), admit_if_allowed)


@tournament_page()
@require_POST
def remove(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    return _carry_out(request, number, _("No. %(team)s is removed"), teams.remove_team)


@tournament_page()
def disqualify(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    form = ReasonForm(posted(request))
    return _rule(request, number, _("No. %(team)s is disqualified"), rulings.disqualify, form)


@tournament_page()
@require_POST
def lift_disqualification(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    return _carry_out(request, number, _("No. %(team)s joins"), rulings.lift_disqualification)


@tournament_page()
def deduct(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    form = DeductionForm(state, team_meant(request, state, number), posted(request))
    return _rule(request, number, _("Deduction for no. %(team)s"), rulings.deduct, form)


@tournament_page()
@require_POST
def lift_deduction(request: DeskRequest, state: State, number: int, deduction: int) -> HttpResponseBase:
    title = _("No. %(team)s gets its points back")
    return _carry_out(request, number, title, rulings.lift_deduction, deduction_id=deduction)


@tournament_page()
@require_POST
def replace_card(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    with desk_change(request, done=_("The old code no longer works. Print the card again.")) as change:
        team = team_meant(request, change.state, number)
        door.replace_team_code(change, team.number)
    return to(state, "team", team.number)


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
