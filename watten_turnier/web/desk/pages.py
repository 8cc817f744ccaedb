"""Renders a desk page inside its frame."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from watten_turnier.wording.entrants import team_word, teams_word

from .access import DeskRequest
from .navigation import frame


def page(request: DeskRequest, template: str, /, **context: Any) -> HttpResponse:
    """On a tournament's pages the template also gets `state`, `tournament`, `slug` and what is allowed."""
    if state := getattr(request, "state", None):
        tournament = state.tournament
        context = {
            "state": state,
            "tournament": tournament,
            "slug": tournament.slug,
            "frame": frame(request),
            "team_word": team_word(state),
            "teams_word": teams_word(state),
            "may_enter": not tournament.locked,  # teams and results, as helpers do too
            "may_direct": request.is_organiser and not tournament.locked,
            **context,
        }
    return render(request, f"desk/{template}", context)


def gone(request: DeskRequest, typed: Iterable[str]) -> HttpResponse:
    """For a form whose team or match is no longer there. It shows what was typed, so that is not lost."""
    response = page(request, "gone.html", typed=list(filter(None, typed)))
    response.status_code = HTTPStatus.CONFLICT
    return response
