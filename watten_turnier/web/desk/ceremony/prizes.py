"""Entering the prizes."""

from decimal import Decimal
from typing import Any, NamedTuple

from django import forms
from django.forms.models import model_to_dict
from django.http import Http404, HttpResponseBase
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from watten_turnier.core import limits
from watten_turnier.tournaments.actions import prizes as actions
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries.prizes import awards
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import ModelForm, posted, refusals_on
from watten_turnier.wording import listing, prizes

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import page


class Line(NamedTuple):
    id: int
    title: str
    worth: str
    winner: str
    level: bool


def lines(state: State) -> list[Line]:
    """Each prize with whoever would get it now."""
    found = []
    for prize, rows in awards(state):
        teams = [row.team for row in rows] if state.has_results else []
        winner = listing(team.number for team in teams)
        winner += f" · {teams[0]}" if len(teams) == 1 else ""
        found.append(Line(prize.pk, prizes.title(prize), prizes.worth(prize), winner, len(teams) > 1))
    return found


class PrizeForm(ModelForm):
    place = forms.IntegerField(label=_("Place"), min_value=1, max_value=limits.TEAMS, required=False)
    money = forms.DecimalField(
        label=_("Money (€)"),
        min_value=0,
        max_digits=8,
        decimal_places=2,
        localize=True,
        required=False,
        widget=forms.TextInput({"inputmode": "decimal", "autofocus": True}),
    )

    class Meta:
        model = Prize
        fields = ["kind", "place", "tag", "money", "goods"]
        labels = {"kind": _("Prize"), "tag": _("Tag"), "goods": _("Goods")}
        widgets = {"tag": forms.TextInput({"list": "tags"})}

    def clean(self) -> dict[str, Any]:
        values, kind = self.cleaned_data, self.cleaned_data.get("kind")
        if self.errors:
            return values
        if kind == Prize.Kind.PLACE and not values["place"]:
            self.add_error("place", _("Say which place this prize is for."))
        if kind == Prize.Kind.TAG and not values["tag"]:
            self.add_error("tag", _("Say which tag a team needs for this prize."))
        if not (values["money"] or values["goods"]):
            self.add_error(None, _("Enter money, goods or both."))
        return values | {
            "place": values.get("place") if kind == Prize.Kind.PLACE else 0,
            "tag": values.get("tag") if kind == Prize.Kind.TAG else "",
            "money": values["money"] or 0,
        }


@tournament_page()
def edit(request: DeskRequest, state: State, id: int | None = None) -> HttpResponseBase:
    known = {prize.pk: prize for prize in state.layout.prizes}
    if id is not None and id not in known:
        raise Http404
    next_place = max((prize.place for prize in known.values()), default=0) + 1
    initial = (
        {"place": next_place} if id is None else {k: v for k, v in model_to_dict(known[id]).items() if v}
    )
    form = PrizeForm(posted(request), initial=initial)
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request) as change:
                actions.save(change, id, **form.cleaned_data)
            return to(state, "prizes")
    total = sum((prize.money for prize in known.values()), Decimal())
    tags = sorted({tag for team in state.teams.values() for tag in team.tags})
    context = {"awards": lines(state), "total": prizes.money(total) if total else "", "tags": tags}
    return page(request, "ceremony/prizes.html", form=form, editing=id, **context)


@tournament_page()
@require_POST
def remove(request: DeskRequest, state: State, id: int) -> HttpResponseBase:
    with desk_change(request) as change:
        actions.remove(change, id)
    return to(state, "prizes")


urlpatterns = [
    path("prizes/", edit, name="prizes"),
    path("prizes/<int:id>/", edit, name="prize"),
    path("prizes/<int:id>/remove/", remove, name="remove-prize"),
]
