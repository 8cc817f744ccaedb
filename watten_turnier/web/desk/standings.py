"""The standings at the desk: sortable, searchable and paged, or as a bracket."""

from typing import cast

import django_tables2 as tables
from django.http import HttpResponse, HttpResponseBase
from django.urls import path
from django.utils.translation import gettext_lazy

from watten_turnier.documents import bracket as brackets
from watten_turnier.documents.clubs import beside_the_standings
from watten_turnier.documents.listing import Column, Listing
from watten_turnier.documents.standings import group_listings, standings_listing
from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.queries.search import teams_found
from watten_turnier.tournaments.state import State, TeamInfo

from .access import DeskRequest, forbid_unless, tournament_page
from .pages import page
from .tables import PAGE_LENGTH, TeamTable, looks, team_record

BEST_FIRST_ASCENDING = ("place", "seed", "group", "group_place", "club", "conceded", "remark")


class StandingsTable(TeamTable):
    """The columns are the listing's, so the desk shows what is printed."""

    title = gettext_lazy("Standings")

    def __init__(self, request: DeskRequest, listing: Listing, teams: list[TeamInfo]) -> None:
        wanted = {team.number: team for team in teams}
        records = [
            record | team_record(team, position=position)
            for position, record in enumerate(listing.records())
            if (team := wanted.get(cast(int, record["number"])))
        ]
        super().__init__(
            request,
            records,
            extra_columns=[(c.key, _column(c)) for c in listing.columns if c.key not in self.base_columns],
            sequence=[column.key for column in listing.columns],
        )


def _column(column: Column) -> tables.Column:
    return tables.Column(
        column.heading,
        # By the row's position, so that those without a place stay at the end.
        order_by="position" if column.key == "place" else None,
        attrs=looks(column.looks),
        initial_sort_descending=column.key not in BEST_FIRST_ASCENDING,
    )


@tournament_page(helpers=True)
def standings(request: DeskRequest, state: State) -> HttpResponseBase:
    forbid_unless(request.sees_standings)
    listing, query = standings_listing(state).for_reading(), request.GET.get("q", "")
    shows_groups = len(state.teams) <= 2 * PAGE_LENGTH or "groups" in request.GET
    return page(
        request,
        "standings/page.html",
        listing=listing,
        table=StandingsTable(request, listing, teams_found(state, query)),
        query=query,
        groups=group_listings(state) if shows_groups else [],
        clubs=beside_the_standings(state),
        has_groups=any(stage.format.has_groups for stage in state.stages),
        has_bracket=bool(state.bracket),
        tied_places=prizes.tied_places(state),
    )


@tournament_page(helpers=True)
def bracket(request: DeskRequest, state: State) -> HttpResponse:
    forbid_unless(request.sees_standings)
    parts = {str(number): part for number, part in enumerate(brackets.parts(state, brackets.ON_A_SCREEN), 1)}
    begun = [part for part in parts.values() if not part.is_empty]
    usual = begun[-1] if begun and begun[-1].is_last else next(iter(begun), None)
    return page(
        request, "standings/bracket.html", parts=parts, part=parts.get(request.GET.get("part", ""), usual)
    )


urlpatterns = [
    path("standings/", standings, name="standings"),
    path("standings/bracket/", bracket, name="bracket"),
]
