"""Who may open a desk page. Every desk view wears one of these decorators."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from watten_turnier.accounts import logins
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.state import State
from watten_turnier.wording import explain

from ..lookups import page_before, state_or_404

View = Callable[..., HttpResponseBase]
LOOPBACK = ("127.0.0.1", "::1")


class DeskRequest(HttpRequest):
    user: User
    by: str  # for the log
    organiser_id: int
    is_organiser: bool
    is_at_the_laptop: bool
    # On a tournament's pages:
    state: State
    sees_standings: bool


class Question(Exception):
    """Leaves a view, and whatever it was about to change, with a page that asks first."""

    def __init__(self, page: Callable[[], HttpResponseBase]) -> None:
        self.page = page


def club_page(*, helpers: bool = False) -> Callable[[View], View]:
    """For pages outside any one tournament. A refusal that the view lets through is shown as a message."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: DeskRequest, **kwargs: Any) -> HttpResponseBase:
            if not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            request.by = request.user.username
            request.organiser_id = logins.organiser_id(request.user)
            request.is_organiser = request.organiser_id == request.user.pk
            request.is_at_the_laptop = not settings.HOSTED and request.META.get("REMOTE_ADDR") in LOOPBACK
            forbid_unless(request.is_organiser or helpers)
            try:
                response = view(request, **kwargs)
            except Question as question:
                response = question.page()
            except Refused as refused:
                for sentence in explain(refused):
                    messages.error(request, sentence)
                response = back(request)
            add_never_cache_headers(response)
            return response

        return guarded

    return decorate


def tournament_page(*, helpers: bool = False) -> Callable[[View], View]:
    """Calls the view with the tournament's state in place of its slug."""

    def decorate(view: View) -> View:
        @club_page(helpers=helpers)
        @wraps(view)
        def with_state(request: DeskRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            state = state_or_404(slug)
            if state.tournament.owner_id != request.organiser_id:
                raise Http404
            turn_to(request, state)
            try:
                return view(request, state, **kwargs)
            except Tournament.DoesNotExist:  # deleted in another tab just now
                raise Http404 from None

        return with_state

    return decorate


def turn_to(request: DeskRequest, state: State) -> None:
    """From here on the request is about this tournament."""
    request.state = state
    request.sees_standings = request.is_organiser or not state.tournament.standings_held


def forbid_unless(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied


def back(request: DeskRequest) -> HttpResponseBase:
    """To the page that the click came from."""
    before = page_before(request)
    would_loop = request.method == "GET" and before == request.build_absolute_uri()
    if before and not would_loop:
        return HttpResponseRedirect(before)
    return to(request.state, "overview") if hasattr(request, "state") else redirect("tournaments")


def to(state: State, name: str, *args: object) -> HttpResponseRedirect:
    return HttpResponseRedirect(reverse(name, args=[state.tournament.slug, *args]))
