"""Entering teams one after another, and each team's own page."""

from django.contrib import messages
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments import codes
from watten_turnier.tournaments.actions import teams
from watten_turnier.tournaments.queries import offers
from watten_turnier.tournaments.queries.search import teams_found
from watten_turnier.tournaments.queries.standings import standings
from watten_turnier.tournaments.state import MatchInfo, State, TeamInfo
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.web.lookups import or_404
from watten_turnier.wording import listing, places
from watten_turnier.wording.consequences import where
from watten_turnier.wording.matches import games_text, notes, team_text

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import gone, page
from ..rights import may_admit
from .forms import NAMES, DeductionForm, EditTeamForm, NewTeamForm, ReasonForm
from .late import StartForm
from .naming import team_meant, team_with
from .tables import EntryTable


@tournament_page(helpers=True)
def team_list(request: DeskRequest, state: State) -> HttpResponseBase:
    form = NewTeamForm(state, posted(request), is_organiser=request.is_organiser)
    start_form = StartForm(state, posted(request))
    if form.is_valid() and start_form.is_valid():
        added: list[TeamInfo] = []
        options = {"single": form.cleaned_data.get("single", False), "token": form.cleaned_data["token"]}
        options |= start_form.cleaned_data
        with refusals_on(form):
            with desk_change(
                request, _("A late team"), done=lambda _change: entered(added[0]), undoable=True
            ) as change:
                added = teams.add_teams(
                    change,
                    [form.row(form.cleaned_data)],
                    allow_namesakes=form.cleaned_data["namesake"],
                    **options,
                )
            _warn_of_namesakes(request, change.state, added[0])
            return to(state, "teams")
    query = request.GET.get("q", "")
    table = EntryTable(request, state, teams_found(state, query))
    return page(request, "teams/list.html", form=form, start_form=start_form, query=query, table=table)


def entered(team: TeamInfo) -> str:
    said = _("Entered: %(team)s") % {"team": team_text(team)}
    return said if team.is_active else f"{said} ({team.status_label})"


def _warn_of_namesakes(request: DeskRequest, state: State, team: TeamInfo) -> None:
    if others := teams.namesakes(state, team):
        notice = _("The same name is also in no. %(teams)s. If that is a mistake, remove one of the teams.")
        messages.warning(request, notice % {"teams": listing(other.number for other in others)})


@tournament_page(helpers=True)
def team_page(request: DeskRequest, state: State, number: int) -> HttpResponseBase:
    return page_of(request, state, or_404(state.teams.get(number)))


def page_of(
    request: DeskRequest, state: State, team: TeamInfo, sent: DeductionForm | ReasonForm | None = None
) -> HttpResponseBase:
    placings = standings(state) if state.has_results and request.sees_standings else []
    rows = [row for row in placings if row.team is team]
    deductions = state.layout.deductions if request.sees_standings else ()
    return page(
        request,
        "teams/team.html",
        team=team,
        facts=filter(
            None, (team.club, *team.tags, *((team.contact, team.note) if request.is_organiser else ()))
        ),
        people=[(pk, name) for pk, name in zip(team.people, team.players, strict=True) if pk],
        may_admit=may_admit(request, state, team),
        rows=rows,
        reasons=places.reasons(state, rows[0]) if rows else [],
        ranking_rule=places.ranking_rule(state),
        matches=[_match_row(state, team, match) for match in state.matches_of(team)],
        deductions=[deduction for deduction in deductions if deduction.team_id == team.id],
        code=codes.as_printed(team.code),
        start_form=StartForm(state),
        unclaimed=where(missed) if (missed := offers.unclaimed_walkover(state, team)) else "",
        can_pair_anew=any(offers.can_pair_anew(state, match) for match in state.matches_of(team)),
        can_remove=teams.can_remove(state, team),
        deduction_form=sent if isinstance(sent, DeductionForm) else DeductionForm(state, team),
        reason_form=sent if isinstance(sent, ReasonForm) else ReasonForm(),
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
    try:
        team = team_meant(request, state, number)
    except Refused:
        return gone(request, (request.POST.get(name, "") for name in (*NAMES, "club", "contact", "tags")))
    form = EditTeamForm(state, team, posted(request), is_organiser=request.is_organiser)
    if form.is_valid():
        with refusals_on(form):
            with desk_change(
                request, _("Edit the team"), done=_("The team is saved."), undoable=True
            ) as change:
                team = team_with(change.state, team.uid)
                values = form.merged(change.state, team)
                teams.edit_team(
                    change,
                    team.number,
                    form.row(values),
                    pinned_table=values["pinned_table"] or 0,
                    allow_namesakes=form.cleaned_data["namesake"],
                )
            return to(state, "team", values["number"] or team.number)
    return page(request, "teams/edit.html", team=team, form=form)


urlpatterns = [
    path("teams/", team_list, name="teams"),
    path("teams/<int:number>/", team_page, name="team"),
    path("teams/<int:number>/edit/", edit, name="edit-team"),
]
