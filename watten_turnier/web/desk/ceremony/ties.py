"""Settling ties by a deciding game or by lot."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponseBase, QueryDict
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from watten_turnier.tournaments.actions import ceremony
from watten_turnier.tournaments.models import Decider
from watten_turnier.tournaments.queries.ties import Tie, open_ties, still_decides
from watten_turnier.tournaments.state import EntrantInfo, State
from watten_turnier.web.forms import Form, refusals_on
from watten_turnier.wording import listing
from watten_turnier.wording.columns import write_group
from watten_turnier.wording.matches import team_text

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import page

MOST_TYPED = 16  # a larger tie is left to the program's lot


class OrderForm(Form):
    """Two teams: who won. More: a place for each."""

    def __init__(self, data: QueryDict | None, tie: Tie) -> None:
        super().__init__(data, prefix=tie.key)
        self.tie = tie
        self.group = write_group(tie.group)
        self.teams = {entrant.number: _name(tie, entrant) for entrant in tie.entrants}
        if len(self.teams) == 2:
            self.fields["winner"] = forms.TypedChoiceField(
                label=_("Who won?"), choices=self.teams.items(), coerce=int, widget=forms.RadioSelect
            )
        elif len(self.teams) <= MOST_TYPED:
            for number, team in self.teams.items():
                self.fields[f"place{number}"] = forms.IntegerField(
                    label=_("Place of %(team)s") % {"team": team},
                    min_value=tie.place,
                    max_value=tie.last_place,
                )
        self.fields["kind"] = forms.ChoiceField(label=_("Settled by"), choices=Decider.Kind.choices)

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if self.errors:
            return values
        if "winner" in values:
            return values | {"order": sorted(self.teams, key=lambda number: number != values["winner"])}
        by_place = {values.get(f"place{number}", 0): number for number in self.teams}
        if len(by_place) < len(self.teams):
            raise forms.ValidationError(_("Give each of the level teams a place of its own."))
        return values | {"order": [by_place[place] for place in sorted(by_place)]}


def _name(tie: Tie, entrant: EntrantInfo) -> str:
    """A team with several tickets in the tie needs them told apart."""
    if sum(other.team is entrant.team for other in tie.entrants) == 1:
        return team_text(entrant.team)
    own = [other for other in tie.stage.entrants.values() if other.team is entrant.team]
    return _("%(team)s, ticket %(ticket)s") % {
        "team": team_text(entrant.team),
        "ticket": own.index(entrant) + 1,
    }


@tournament_page()
def ties(request: DeskRequest, state: State) -> HttpResponseBase:
    asked = request.POST.get("tie") or request.GET.get("tie", "")
    is_typed = request.method == "POST" and "by-program" not in request.POST
    every = open_ties(state)
    shown = {
        tie.key: OrderForm(request.POST if is_typed and tie.key == asked else None, tie)
        for tie in every
        if tie.in_the_way or tie.key == asked
    }
    if request.method == "POST":
        if not is_typed or asked not in shown:
            with desk_change(request, asks=False) as change:
                ceremony.settle(change, asked, Decider.Kind.LOT)
            return _settled(request, state)
        if (form := shown[asked]).is_valid():
            with refusals_on(form):
                kind, order = form.cleaned_data["kind"], form.cleaned_data["order"]
                with desk_change(request, asks=False) as change:
                    ceremony.settle(change, asked, kind, order)
                return _settled(request, state)
    others = [(tie, listing(e.team.number for e in tie.entrants)) for tie in every if tie.key not in shown]
    deciders = [
        (decider, stage.teams_in(decider), still_decides(state, stage, decider))
        for stage in state.stages
        for decider in stage.deciders
    ]
    return page(request, "ceremony/ties.html", forms=shown.values(), others=others, deciders=deciders[::-1])


def _settled(request: DeskRequest, state: State) -> HttpResponseBase:
    messages.success(request, _("The tie is settled."))
    return to(state, "ties")


@tournament_page()
@require_POST
def undo(request: DeskRequest, state: State, id: int) -> HttpResponseBase:
    with desk_change(request, asks=False) as change:
        ceremony.unsettle(change, id)
    return to(state, "ties")


urlpatterns = [path("ties/", ties, name="ties"), path("ties/<int:id>/undo/", undo, name="undo-decider")]
