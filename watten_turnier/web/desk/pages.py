"""Renders a desk page inside its frame."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render

from watten_turnier.tournaments.state import State, TeamInfo

from .access import DeskRequest


def page(request: DeskRequest, template: str, /, **context: Any) -> HttpResponse:
    """On a tournament's pages the template also gets `state`, `tournament`, `slug` and what is allowed."""
    if state := getattr(request, "state", None):
        tournament = state.tournament
        context = {
            "state": state,
            "tournament": tournament,
            "slug": tournament.slug,
            "may_enter": not tournament.locked,  # teams and results, as helpers do too
            "may_direct": request.is_organiser and not tournament.locked,
            **context,
        }
    return render(request, f"desk/{template}", context)


def unchanged(request: DeskRequest, state: State) -> HttpResponse | None:
    """The answer to a live page's poll while there is nothing new."""
    return HttpResponse(status=204) if request.GET.get("seen") == state.revision else None


def number_in(text: str | None) -> int | None:
    text = (text or "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def team_or_404(state: State, number: int) -> TeamInfo:
    if number not in state.teams:
        raise Http404
    return state.teams[number]


def found_by(query: str, state: State) -> list[TeamInfo]:
    """Teams by start number, or by any part of their names or club."""
    if (number := number_in(query)) is not None:
        return [team for team in state.teams.values() if team.number == number]
    words = query.casefold().split()
    return [t for t in state.teams.values() if all(word in f"{t} {t.club}".casefold() for word in words)]
