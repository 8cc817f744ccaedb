"""The standings at the desk: sortable, searchable and paged, or as a bracket."""

from typing import Any

import django_tables2 as tables
from django.http import HttpResponse, HttpResponseBase
from django.urls import path
from django.utils.html import format_html

from watten_turnier.documents import bracket as brackets
from watten_turnier.documents.listing import Column, Listing
from watten_turnier.documents.standings import group_listings, standings_listing
from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.queries.search import alphabetical, teams_found
from watten_turnier.tournaments.state import State

from .access import DeskRequest, to, tournament_page
from .pages import page

PAGE_LENGTH = 80  # a usual field fits one page
BEST_FIRST_ASCENDING = ("place", "number", "team", "conceded", "remark")


class StandingsTable(tables.Table):  # type: ignore[misc]
    class Meta:
        template_name = "desk/standings/table.html"
        default = ""

    def __init__(self, listing: Listing, records: list[dict[str, Any]], teams_url: str) -> None:
        super().__init__(records, extra_columns=[(column.key, _column(column)) for column in listing.columns])
        self.teams_url = teams_url

    def render_team(self, value: str, record: dict[str, Any]) -> str:
        return format_html('<a href="{}{}/">{}</a>', self.teams_url, record["number"], value)

    def html_rows(self) -> list[str]:
        """A template's loop over the cells would take half of the page's time."""
        cells = (f'<td class="{column.column.attrs["cell"]["class"]}">{{}}</td>' for column in self.columns)
        pattern = f"<tr>{''.join(cells)}</tr>"
        return [format_html(pattern, *row) for row in self.paginated_rows]


def _column(column: Column) -> tables.Column:
    # Sorting by place goes by the row's position, so that those without one stay at the end.
    order_by = {"place": "position", "team": "sort_name"}.get(column.key)
    descending = column.key not in BEST_FIRST_ASCENDING
    attrs = {"cell": {"class": column.looks}}
    return tables.Column(column.heading, order_by=order_by, attrs=attrs, initial_sort_descending=descending)


@tournament_page(helpers=True)
def standings(request: DeskRequest, state: State) -> HttpResponseBase:
    listing, query = standings_listing(state), request.GET.get("q", "")
    wanted = {team.number for team in teams_found(state, query)}
    records = [
        {**record, "position": position, "sort_name": alphabetical(str(record["team"]))}
        for position, record in enumerate(listing.records())
        if record["number"] in wanted
    ]
    table = StandingsTable(listing, records, to(state, "teams").url)
    tables.RequestConfig(request, paginate={"per_page": PAGE_LENGTH}).configure(table)
    return page(
        request,
        "standings/page.html",
        listing=listing,
        table=table,
        query=query,
        groups=group_listings(state)
        if len(state.teams) <= 2 * PAGE_LENGTH or "groups" in request.GET
        else [],
        has_groups=any(stage.settings.format == "groups" for stage in state.stages),
        has_bracket=any(stage.settings.format == "knockout" and stage.rounds for stage in state.stages),
        tied_places=prizes.tied_places(state),
    )


@tournament_page(helpers=True)
def bracket(request: DeskRequest, state: State) -> HttpResponse:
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
