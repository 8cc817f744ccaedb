"""The front door, which leads a guest to the tournament being played."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from watten_turnier.tournaments import demo
from watten_turnier.tournaments.models import LogEntry, Round, Tournament
from watten_turnier.tournaments.queries import sign_ups
from watten_turnier.tournaments.state import current

from ..table import seen

MOST_LISTED = 12
MOST_CONSIDERED = 24


class Candidate(NamedTuple):
    tournament: Tournament
    has_begun: bool
    is_demo: bool

    @property
    def is_tonight(self) -> bool:
        """Play runs past midnight."""
        return 0 <= (timezone.localdate() - self.tournament.date).days <= 1

    @property
    def is_over(self) -> bool:
        return self.has_begun and (self.tournament.locked or current(self.tournament).is_final)


@require_safe
@cache_control(no_cache=True)
@conditional_page
def home(request: HttpRequest) -> HttpResponse:
    seen.note(request)
    candidates = _candidates()
    due = _due(candidates)
    playing = [each.tournament for each in due if each.has_begun]
    if len(playing) == 1:
        return redirect("hall", playing[0].slug)
    listed = [each.tournament for each in candidates if each.has_begun]
    if not playing and any(each.is_tonight for each in due):
        # Until tonight's first round, a link to any other tournament would only lead guests astray.
        listed = [each.tournament for each in candidates if each.has_begun and each.is_tonight]
    inviting = [each.tournament for each in reversed(candidates) if sign_ups.are_invited(each.tournament)]
    context = {"tournaments": listed[:MOST_LISTED], "inviting": inviting}
    return HttpResponse(render_to_string("hall/home.html", context))


def _candidates() -> list[Candidate]:
    """A demo is for trying out a phone, and steps aside as soon as a real tournament is due."""
    marked = Tournament.objects.defer("rules").annotate(
        has_begun=Exists(Round.objects.filter(stage__tournament=OuterRef("pk"), published=True)),
        creator=Subquery(LogEntry.objects.filter(tournament=OuterRef("pk")).order_by("pk").values("by")[:1]),
    )
    latest = [Candidate(each, each.has_begun, each.creator == demo.BY) for each in marked[:MOST_CONSIDERED]]
    real = [each for each in latest if not each.is_demo]
    return real if _due(real) else latest


def _due(candidates: list[Candidate]) -> list[Candidate]:
    """Tonight's count first, begun or not. Once they are over, guests still want their results."""
    tonight = [each for each in candidates if each.is_tonight]
    return _unfinished(tonight) or tonight or _unfinished(candidates)


def _unfinished(candidates: list[Candidate]) -> list[Candidate]:
    return [each for each in candidates if not each.is_over]
