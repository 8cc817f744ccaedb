"""Pairings, standings and rules, as far as they are published."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _

from watten_turnier.core.limits import NAME_LENGTH
from watten_turnier.documents import bracket
from watten_turnier.documents.standings import group_listings, standings_listing
from watten_turnier.tournaments.state import State
from watten_turnier.wording import rule_sheet
from watten_turnier.wording.rounds import round_title

from . import rows
from .pages import View, page, public


def once_begun(view: View) -> View:
    """Until a round is published, a guest learns nothing of the tournament."""

    @public
    @wraps(view)
    def guarded(request: HttpRequest, state: State, **kwargs: Any) -> HttpResponseBase:
        return (
            view(request, state, **kwargs) if state.published_rounds else page(request, state, "home", dict)
        )

    return guarded


@once_begun
def pairings(request: HttpRequest, state: State) -> HttpResponse:
    held = state.tournament.standings_held
    # With tickets, the list of a level names the winners of the level below.
    rounds = [] if state.sells_tickets and held else state.published_rounds
    asked = request.GET.get("round")
    chosen = next((round_ for round_ in rounds if str(round_.number) == asked), None)
    query = request.GET.get("q", "").strip()[:NAME_LENGTH]

    def context() -> dict[str, Any]:
        shown = chosen or (None if state.sells_tickets else state.current_round)
        matches = state.matches_in(shown) if shown else rows.just_called(state)
        matches = rows.found(matches, query) if query else matches
        lines = rows.match_rows(matches, with_results=not held)
        title = round_title(shown) if shown else _("Playing now")
        return {
            "title": title,
            "rounds": rounds,
            "chosen": chosen,
            "shown": shown,
            "query": query,
            "rows": lines,
        }

    return page(request, state, "pairings", context, key=(chosen and chosen.number, query), keep=not query)


@once_begun
def standings(request: HttpRequest, state: State) -> HttpResponse:
    def context() -> dict[str, Any]:
        if state.tournament.standings_held:
            return {}
        last_rounds = bracket.parts(state, bracket.ON_A_SCREEN)[-1:]
        return {
            "listing": standings_listing(state),
            "groups": group_listings(state),
            "parts": [part for part in last_rounds if not part.is_empty],
        }

    return page(request, state, "standings", context)


@once_begun
def rules(request: HttpRequest, state: State) -> HttpResponse:
    return page(request, state, "rules", lambda: {"sections": rule_sheet.sections(state.rules)})
