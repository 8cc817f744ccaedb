"""What the door needs beyond its one click: the fee itself, part payments and refunds."""

from django.http import HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST

from watten_turnier.tournaments.actions import cash, door, tournaments
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.models import CashEntry
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import cleaned, posted, refusals_on
from watten_turnier.wording import log

from ..access import DeskRequest, forbid_unless, to, tournament_page
from ..changes import desk_change
from ..pages import page
from ..teams.naming import team_meant
from .forms import FeeForm, PaymentForm


def ticks_booked(change: Change) -> str:
    """What a first fee has done to the teams that were ticked off before it."""
    return " ".join(log.sentence(entry) for entry in change.entries if entry.what == "cash-fee")


@tournament_page()
@require_POST
def set_fee(request: DeskRequest, state: State) -> HttpResponseBase:
    values = {} if "free" in request.POST else cleaned(FeeForm(request.POST, state))
    with desk_change(request, done=ticks_booked) as change:
        tournaments.update(change, is_free=not values.get("fee"), **values)
    return to(state, "door")


@tournament_page(helpers=True)
def payments(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    account = fees.accounts(state)[team_meant(request, state, number)]
    form, is_refund = PaymentForm(posted(request)), "refund" in request.POST
    form.fields["amount"].widget.attrs["autofocus"] = True
    forbid_unless(request.is_organiser or not is_refund)
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request, undoable=True, even_if_locked=request.is_organiser) as change:
                team = team_meant(request, change.state, number)
                (cash.refund if is_refund else cash.take_fee)(change, team.number, **form.cleaned_data)
                if not is_refund and "here" in request.POST:
                    door.greet_payer(change, team)
            return to(state, "door")
    kinds = (CashEntry.Kind.FEE, CashEntry.Kind.REFUND)
    entries = [entry for entry in account.entries if entry.kind in kinds]
    return page(request, "cash/payments.html", form=form, team=account.team, account=account, entries=entries)


urlpatterns = [
    path("teams/door/fee/", set_fee, name="set-fee"),
    path("teams/<int:number>/payments/", payments, name="payments"),
]
