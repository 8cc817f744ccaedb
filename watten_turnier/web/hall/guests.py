"""Pairings, standings and rules, as far as they are published."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from watten_turnier.core.limits import NAME_LENGTH
from watten_turnier.documents import bracket
from watten_turnier.documents.clubs import beside_the_standings
from watten_turnier.documents.standings import group_listings, standings_listing
from watten_turnier.tournaments.queries import hall
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State
from watten_turnier.wording import rule_sheet
from watten_turnier.wording.rounds import round_title

from ..live import unless_unchanged
from . import rows
from .pages import View, page, public, revalidated


def once_begun(view: View) -> View:
    """Until a round is published, a guest learns nothing of the tournament."""

    @public
    @revalidated
    @unless_unchanged
    @wraps(view)
    def guarded(request: HttpRequest, state: State) -> HttpResponseBase:
        return view(request, state) if state.published_rounds else page(request, state, "home", dict)

    return guarded


@once_begun
def pairings(request: HttpRequest, state: State) -> HttpResponse:
    held = state.tournament.standings_held
    # With tickets, the list of a level names the winners of the level below.
    rounds = [] if held and not state.plays_in_step else state.published_rounds
    asked = request.GET.get("round")
    chosen = next((round_ for round_ in rounds if str(round_.number) == asked), None)
    query = request.GET.get("q", "").strip()[:NAME_LENGTH]

    def listed(matches: list[MatchInfo]) -> str:
        return rows.match_rows(rows.found(state, matches, query) if query else matches, with_results=not held)

    def context() -> dict[str, Any]:
        usual = hall.hall_round(state)
        shown = chosen or usual
        beside = [] if chosen else _other_rounds(state, is_search=bool(query))
        return {
            "title": round_title(shown) if shown else _("Playing now"),
            "links": _links(rounds, usual, shown),
            "chosen": chosen,
            "usual": usual,
            "shown": shown,
            "query": query,
            "rows": listed(state.matches_in(shown) if shown else rows.just_called(state)),
            "beside": [(title, lines) for title, matches in beside if (lines := listed(matches))],
        }

    return page(request, state, "pairings", context, key=(chosen and chosen.number, query), keep=not query)


def _other_rounds(state: State, *, is_search: bool) -> list[tuple[str, list[MatchInfo]]]:
    others = [
        (_("%(round)s: still playing") % {"round": round_title(round_)}, out)
        for round_, out in hall.stragglers(state).items()
    ]
    if is_search and (coming := hall.coming_round(state)):
        others.append((round_title(coming), state.matches_in(coming)))
    return others


def _links(
    rounds: list[RoundInfo], usual: RoundInfo | None, shown: RoundInfo | None
) -> list[tuple[str, str, bool]]:
    """A label, a query, and whether it is open. Without a query the page moves on with the hall."""
    links = [] if usual else [(_("Now"), "", not shown)]
    for round_ in rounds:
        query = "" if round_ is usual else f"round={round_.number}"
        links.append((str(round_.number), query, round_ is shown))
    return links


@once_begun
def standings(request: HttpRequest, state: State) -> HttpResponse:
    def context() -> dict[str, Any]:
        if state.tournament.standings_held:
            return {}
        last_rounds = bracket.parts(state, bracket.ON_A_SCREEN)[-1:]
        return {
            "listing": standings_listing(state).for_reading(),
            "clubs": beside_the_standings(state),
            "groups": group_listings(state),
            "parts": [part for part in last_rounds if not part.is_empty],
        }

    return page(request, state, "standings", context)


@once_begun
def rules(request: HttpRequest, state: State) -> HttpResponse:
    return page(request, state, "rules", lambda: {"sections": rule_sheet.sections(state.rules)})
