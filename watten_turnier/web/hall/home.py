"""The front door, which leads a guest to the tournament being played."""

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from watten_turnier.tournaments.models import Round, Tournament
from watten_turnier.tournaments.state import current

from ..table import seen

MOST_LISTED = 12


@require_safe
@cache_control(no_cache=True)
@conditional_page
def home(request: HttpRequest) -> HttpResponse:
    seen.note(request)
    begun = Exists(Round.objects.filter(stage__tournament=OuterRef("pk"), published=True))
    tournaments = list(Tournament.objects.filter(begun).defer("rules")[:MOST_LISTED])
    if len(playing := _being_played(tournaments)) == 1:
        return redirect("hall", playing[0].slug)
    return HttpResponse(render_to_string("hall/home.html", {"tournaments": tournaments}))


def _being_played(tournaments: list[Tournament]) -> list[Tournament]:
    """Today's count first, and play runs past midnight. Once one is over, guests still want its results."""
    today = timezone.localdate()
    tonight = [tournament for tournament in tournaments if 0 <= (today - tournament.date).days <= 1]
    return _unfinished(tonight) or tonight or _unfinished(tournaments)


def _unfinished(tournaments: list[Tournament]) -> list[Tournament]:
    return [each for each in tournaments if not (each.locked or current(each).is_final)]
