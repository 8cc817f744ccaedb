"""The treasurer's page. Bills come in late, so it works on a locked tournament too."""

import django_tables2 as tables
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from watten_turnier.documents.cash import sums_listing
from watten_turnier.tournaments.actions import cash
from watten_turnier.tournaments.models import CashEntry
from watten_turnier.tournaments.queries.cash import payouts
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.wording import log, prizes

from ..access import DeskRequest, back, to, tournament_page
from ..changes import desk_change
from ..pages import page
from ..tables import DeskTable, TemplateColumn, looks
from ..teams.naming import team_with
from .forms import EntryForm


class BookTable(DeskTable):
    title = _("Cash book")
    at = tables.Column(_("When"), order_by="pk")
    by = tables.Column(_("Who"))
    kind = tables.Column(_("Item"))
    note = tables.Column(_("From whom, or what for"), empty_values=(), orderable=False)
    amount = tables.Column(_("Amount"), attrs=looks("num"))
    strike = TemplateColumn(
        verbose_name=_("Entered by mistake"), template_name="desk/cash/strike.html", orderable=False
    )

    def __init__(self, request: DeskRequest, state: State) -> None:
        self.teams: dict[int | None, TeamInfo] = {team.id: team for team in state.teams.values()}
        entries = [entry for entry in reversed(state.layout.cash) if entry.amount]
        super().__init__(request, entries, empty_text=_("Nothing has been booked yet."))

    def render_at(self, record: CashEntry) -> str:
        return log.moment(record.at) if record.at else ""

    def render_note(self, record: CashEntry) -> str:
        team = self.teams.get(record.team_id)
        return ", ".join(filter(None, (f"{team.number} · {team}" if team else "", record.note)))

    def render_amount(self, record: CashEntry) -> str:
        return prizes.money(record.amount if record.is_income else -record.amount)


@tournament_page()
def book(request: DeskRequest, state: State) -> HttpResponseBase:
    form = EntryForm(posted(request), state)
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request, undoable=True, even_if_locked=True) as change:
                cash.record(change, **form.cleaned_data)
            return to(state, "cash")
    sums, table = sums_listing(state), BookTable(request, state)
    left = [payout for payout in payouts(state) if payout.left]
    return page(request, "cash/book.html", form=form, sums=sums, payouts=left, table=table)


@tournament_page()
@require_POST
def pay_out(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request, undoable=True, even_if_locked=True) as change:
        cash.pay_out(change, [team_with(change.state, uid).number for uid in request.POST.getlist("team")])
    return to(state, "cash")


@tournament_page()
@require_POST
def strike(request: DeskRequest, state: State, id: int) -> HttpResponseBase:
    with desk_change(request, undoable=True, even_if_locked=True) as change:
        cash.strike(change, id)
    return back(request)


urlpatterns = [
    path("cash/", book, name="cash"),
    path("cash/pay-out/", pay_out, name="pay-out"),
    path("cash/<int:id>/strike/", strike, name="strike"),
]
