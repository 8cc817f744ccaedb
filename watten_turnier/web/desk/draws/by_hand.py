"""The draw under control: a lot from a hat, two teams changing seats, and the replay."""

import re

from django import forms
from django.http import Http404, HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.tournaments.actions import by_hand
from watten_turnier.tournaments.queries import replay
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import Form, posted, refusals_on
from watten_turnier.web.lookups import number_in, or_404

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import page


class HatForm(Form):
    numbers = forms.CharField(
        label=gettext_lazy("Start numbers in the order drawn"),
        help_text=gettext_lazy(
            "The first two sit at table 1, the next two at table 2. One left over has the bye."
        ),
        max_length=50_000,
        widget=forms.Textarea({"rows": 8, "autofocus": True}),
    )

    def clean_numbers(self) -> list[int]:
        return [int(number) for number in re.findall(r"\d{1,9}", self.cleaned_data["numbers"])]


class SwapForm(Form):
    one = forms.IntegerField(label=gettext_lazy("Start number"), min_value=1)
    other = forms.IntegerField(label=gettext_lazy("changes seats with start number"), min_value=1)


@tournament_page()
def hat(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    form = HatForm(posted(request))
    if state.changes_partners:
        hint = _("Four a table, of whom the first two are partners. Those left over have a bye.")
        form.fields["numbers"].help_text = hint
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request) as change:
                by_hand.enter_lot(change, form.cleaned_data["numbers"], number=number)
            return to(state, "draws")
    return page(request, "draws/hat.html", form=form, number=number)


@tournament_page()
def swap(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    form, round_ = SwapForm(posted(request)), or_404(state.round(number))
    if form.is_valid():
        teams = (form.cleaned_data["one"], form.cleaned_data["other"])
        with refusals_on(form):
            with desk_change(request, _("Swap two teams"), undoable=True) as change:
                by_hand.swap(change, number, teams)
            return to(state, "round", number)
    return page(request, "draws/swap.html", form=form, round=round_)


@tournament_page()
def replay_page(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    round_ = or_404(state.round(number))
    if not replay.can_replay(round_):
        raise Http404
    seed = number_in(request.GET.get("seed"))
    seed = round_.seed or 0 if seed is None else seed
    tables = replay.compare(state, round_, seed)
    differing = sum(not table.is_same for table in tables)
    return page(request, "draws/replay.html", round=round_, seed=seed, tables=tables, differing=differing)


urlpatterns = [
    path("draw/<int:number>/hat/", hat, name="hat"),
    path("draw/<int:number>/swap/", swap, name="swap"),
    path("draw/<int:number>/replay/", replay_page, name="replay"),
]
