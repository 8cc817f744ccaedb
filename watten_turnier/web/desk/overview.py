"""Where the evening stands, and the one next step."""

from typing import Any, NamedTuple

from django.http import HttpResponseBase
from django.urls import path

from watten_turnier.tournaments.queries import prizes, progress
from watten_turnier.tournaments.queries.standings import standings
from watten_turnier.tournaments.state import RoundInfo, State
from watten_turnier.wording import places, say
from watten_turnier.wording.rounds import round_title, title_in
from watten_turnier.wording.rule_sheet import summary

from ..live import unless_unchanged
from .access import DeskRequest, tournament_page
from .draws.views import next_draw
from .navigation import phases
from .pages import page

LEADERS = 5


class RoundProgress(NamedTuple):
    number: int
    title: str
    drawn: bool = False
    published: bool = False
    tables_in: int = 0
    tables: int = 0

    @property
    def is_done(self) -> bool:
        return self.published and self.tables_in == self.tables


@tournament_page(helpers=True)
@unless_unchanged
def overview(request: DeskRequest, state: State) -> HttpResponseBase:
    return page(request, "overview.html", phases=phases(request), **_context(state))


def _context(state: State) -> dict[str, Any]:
    return {
        **next_draw(state),
        "step": progress.next_step(state),
        "present_count": sum(team.present for team in state.active_teams),
        "ranking_rule": places.ranking_rule(state),
        "are_settled": prizes.are_settled(state),
        "summary": summary(state.rules),
        "progress": _rounds(state),
        "out": [match for match in state.matches_in_focus if match.is_out],
        "later_round": _later_round(state),
        "leaders": [row for row in standings(state)[:LEADERS] if row.tally.wins] if state.has_results else [],
        "tied_places": prizes.tied_places(state),
        "line_ties": [say(problem) for problem in progress.tie_at_the_line(state)],
    }


def _later_round(state: State) -> RoundInfo | None:
    """The round that is called while the last tables of another still play. Its papers are due."""
    playing = state.round_in_focus
    following = state.round(playing.number + 1) if playing else None
    return following if following and following.published else None


def _rounds(state: State) -> list[RoundProgress]:
    rounds = []
    for round_ in state.rounds:
        tables = [match for match in state.matches_in(round_) if not match.is_bye]
        tables_in = sum(match.is_complete for match in tables)
        rounds.append(
            RoundProgress(round_.number, round_title(round_), True, round_.published, tables_in, len(tables))
        )
    planned = progress.planned_rounds(state) if len(state.active_teams) > 1 else 0
    return rounds + [RoundProgress(n, title_in(state.stage, n)) for n in range(len(rounds) + 1, planned + 1)]


urlpatterns = [path("", overview, name="overview")]
