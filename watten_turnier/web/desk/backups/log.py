"""Every change, newest first."""

from django.core.paginator import Paginator
from django.http import HttpResponseBase
from django.urls import path
from django.utils import formats, timezone

from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.state import State
from watten_turnier.wording.log import sentence
from watten_turnier.wording.matches import actor

from ..access import DeskRequest, tournament_page
from ..pages import page

ON_A_PAGE = 100


@tournament_page()
def log(request: DeskRequest, state: State) -> HttpResponseBase:
    entries = LogEntry.objects.filter(tournament=state.tournament).order_by("-id")
    shown = Paginator(entries, ON_A_PAGE).get_page(request.GET.get("page"))
    rows = [
        (formats.date_format(at, "SHORT_DATE_FORMAT"), f"{at:%H:%M:%S}", actor(entry.by), sentence(entry))
        for entry in shown
        if (at := timezone.localtime(entry.at))
    ]
    return page(request, "backups/log.html", rows=rows, shown=shown)


urlpatterns = [path("log/", log, name="log")]
