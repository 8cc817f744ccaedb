"""Entering the prizes."""

from typing import Any, NamedTuple

from django.forms.models import model_to_dict
from django.http import HttpResponseBase
from django.urls import path
from django.views.decorators.http import require_POST

from watten_turnier.imports import prize_list
from watten_turnier.tournaments.actions import prizes as actions
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.queries.prizes import (
    awards,
    goods_in_all,
    money_in_all,
    next_place,
    out_of_reach,
)
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.web.lookups import or_404
from watten_turnier.wording import listing, prizes

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import page
from .prize_forms import ListForm, PotForm, PrizeForm


class Line(NamedTuple):
    id: int
    title: str
    worth: str
    winner: str
    level: bool
    origin: str
    is_out_of_reach: bool


def lines(state: State) -> list[Line]:
    """Each prize with whoever would get it now."""
    found, unreachable = [], set(out_of_reach(state))
    for prize, rows in awards(state):
        teams = [row.team for row in rows] if state.has_results else []
        winner = listing(team.number for team in teams)
        winner += f" · {prizes.winner_text(prize, teams[0])}" if len(teams) == 1 else ""
        title, worth, origin = prizes.title(prize), prizes.worth(prize), prizes.origin(prize)
        found.append(Line(prize.pk, title, worth, winner, len(teams) > 1, origin, prize in unreachable))
    return found


@tournament_page()
def edit(request: DeskRequest, state: State, id: int | None = None) -> HttpResponseBase:
    initial: dict[str, Any] = {"place": next_place(state)}
    if id is not None:
        prize = or_404(next((prize for prize in state.layout.prizes if prize.pk == id), None))
        initial = {key: value for key, value in model_to_dict(prize).items() if value}
        if prize.kind == Prize.Kind.CLUB:
            initial["club"] = initial.pop("tag", "")
    form = PrizeForm(posted(request), initial=initial)
    form.fields["money"].widget.attrs["autofocus"] = True
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request) as change:
                actions.save(change, id, **form.cleaned_data)
            return to(state, "prizes")
    return _page(request, state, form=form, editing=id)


@tournament_page()
def paste(request: DeskRequest, state: State) -> HttpResponseBase:
    form = ListForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request, undoable=True) as change:
                actions.add_all(change, prize_list.read(form.cleaned_data["text"], next_place(change.state)))
            return to(state, "prizes")
    return _page(request, state, list_form=form)


@tournament_page()
def split(request: DeskRequest, state: State) -> HttpResponseBase:
    form = PotForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request, undoable=True) as change:
                actions.split_pot(change, **form.cleaned_data)
            return to(state, "prizes")
    return _page(request, state, pot_form=form)


@tournament_page()
@require_POST
def remove_all(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request, undoable=True) as change:
        actions.remove_all(change)
    return to(state, "prizes")


@tournament_page()
@require_POST
def remove(request: DeskRequest, state: State, id: int) -> HttpResponseBase:
    with desk_change(request, undoable=True) as change:
        actions.remove(change, id)
    return to(state, "prizes")


def _page(request: DeskRequest, state: State, **given: Any) -> HttpResponseBase:
    teams = state.teams.values()
    context = {
        "form": PrizeForm(initial={"place": next_place(state)}),
        "list_form": ListForm(),
        "pot_form": PotForm(initial={"pot": sum(fees.totals(state))}),
        "awards": lines(state),
        "total": money_in_all(state),
        "goods": goods_in_all(state),
        "tags": sorted({tag for team in teams for tag in team.tags}),
        "clubs": sorted({team.club for team in teams} - {""}),
    }
    return page(request, "ceremony/prizes.html", **context | given)


urlpatterns = [
    path("prizes/paste/", paste, name="paste-prizes"),
    path("prizes/split/", split, name="split-pot"),
    path("prizes/remove/", remove_all, name="remove-prizes"),
    path("prizes/", edit, name="prizes"),
    path("prizes/<int:id>/", edit, name="prize"),
    path("prizes/<int:id>/remove/", remove, name="remove-prize"),
]
