"""A document as a print-ready page, which is also what its PDF is made from."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone, translation

from watten_turnier.tournaments.state import State
from watten_turnier.wording.entrants import for_entrants

from . import wall
from .document import Document, Lists, Page
from .pictures import logo_url
from .selection import Selection


def prepare(state: State, document: Document, selection: Selection) -> Callable[[], str]:
    """Reads and refuses now. What it returns does the slow part, on any thread, without the database."""
    context: dict[str, Any] = {
        "state": state,
        "tournament": state.tournament,
        "title": for_entrants(document.title, state),
        "logo": logo_url(state),
        "now": timezone.localtime(),
    }
    if isinstance(document, Lists) and document.template:
        template = document.template
        context["listings"] = document.listings(state, selection)
    elif isinstance(document, Lists):
        template, listings = "lists", document.listings(state, selection)
        context |= {"title": listings[0].title, "lay_out": partial(wall.leaves, *listings)}
    else:
        assert isinstance(document, Page)
        template = document.name
        context |= document.context(state, selection)
    render = partial(render_to_string, f"documents/{template}.html", context)
    return translation.override(translation.get_language())(render)
