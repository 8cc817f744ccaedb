"""Entering teams one after another, and each team's own page."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _

from watten_turnier.tournaments import codes
from watten_turnier.tournaments.actions import teams
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.actions.late_changes import match_under_way
from watten_turnier.tournaments.queries.search import teams_found
from watten_turnier.tournaments.queries.standings import standings
from watten_turnier.tournaments.state import MatchInfo, State, TeamInfo, current
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.web.lookups import or_404
from watten_turnier.wording import listing, places
from watten_turnier.wording.matches import games_text, notes, team_text

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..draws.repairs import with_preview
from ..pages import page
from .forms import DeductionForm, EditTeamForm, NewTeamForm, ReasonForm
from .tables import EntryTable


@tournament_page(helpers=True)
def team_list(request: DeskRequest, state: State) -> HttpResponseBase:
    form = NewTeamForm(state, posted(request))
    if form.is_valid():
        added: list[TeamInfo] = []

        def add(change: Change) -> None:
            options = {"single": form.cleaned_data.get("single", False), "token": form.cleaned_data["token"]}
            added[:] = teams.add_teams(change, [form.row()], **options)

        with refusals_on(form):
            response = with_preview(request, _("A late team"), add, then=to(state, "teams"))
            if response.status_code == HTTPStatus.FOUND:
                _announce(request, current(state.tournament), added[0])
            return response
    query = request.GET.get("q", "")
    table = EntryTable(request, state, teams_found(state, query))
    return page(request, "teams/list.html", form=form, query=query, table=table)


def _announce(request: DeskRequest, state: State, team: TeamInfo) -> None:
    entered = _("Entered: %(team)s") % {"team": team_text(team)}
    messages.success(request, entered if team.is_active else f"{entered} ({team.status_label})")
    if others := teams.namesakes(state, team):
        notice = _("The same name is also in no. %(teams)s. If that is a mistake, remove one of the teams.")
        messages.warning(request, notice % {"teams": listing(other.number for other in others)})


@tournament_page(helpers=True)
def team_page(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    team = or_404(state.teams.get(number))
    rows = [row for row in standings(state) if row.team is team] if state.has_results else []
    under_way = match_under_way(state, team)
    return page(
        request,
        "teams/team.html",
        team=team,
        facts=filter(None, (team.club, *team.tags, team.contact)),
        rows=rows,
        reasons=places.reasons(state, rows[0]) if rows else [],
        ranking_rule=places.ranking_rule(state),
        matches=[_match_row(state, team, match) for match in state.matches_of(team)],
        deductions=[deduction for deduction in state.layout.deductions if deduction.team_id == team.id],
        code=codes.as_printed(team.code),
        may_be_no_show=bool(under_way and not under_way.has_result),
        can_remove=teams.can_remove(state, team),
        deduction_form=DeductionForm(prefix="deduction"),
        reason_form=ReasonForm(),
    )


def _match_row(state: State, team: TeamInfo, match: MatchInfo) -> dict[str, object]:
    side, games = match.side_of(team), match.games if state.counts(match) else ()
    return {
        "match": match,
        "opponent": match.side_against(team),
        "scores": games_text(match, games, side),
        "notes": notes(match, games),
        "points": match.rules.worth(games)[side].points if games else "",
    }


@tournament_page(helpers=True)
def edit(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    team = or_404(state.teams.get(number))
    form = EditTeamForm(state, team, posted(request))
    if form.is_valid():
        with refusals_on(form):
            row, table = form.row(), form.cleaned_data["pinned_table"] or 0
            with desk_change(request) as change:
                teams.edit_team(change, number, row, pinned_table=table)
            messages.success(request, _("The team is saved."))
            return to(state, "team", row.number or number)
    return page(request, "teams/edit.html", team=team, form=form)


urlpatterns = [
    path("teams/", team_list, name="teams"),
    path("teams/<int:number>/", team_page, name="team"),
    path("teams/<int:number>/edit/", edit, name="edit-team"),
]
