"""Renders a desk page inside its frame."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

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
