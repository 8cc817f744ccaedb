"""The standings as a file, for guests."""

from threading import Lock

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.documents import registry, spreadsheets
from watten_turnier.documents.standings import group_listings, standings_listing
from watten_turnier.tournaments.state import State

from .. import errors
from .pages import public

TYPES = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# Guests who wait for a file must not take every thread from the tables that report.
_one_at_a_time = Lock()


class Busy(Exception):
    pass


@public
def standings(request: HttpRequest, state: State, kind: str) -> HttpResponse:
    if kind not in TYPES or not state.published_rounds:
        raise Http404
    if state.tournament.standings_held:
        return errors.page(403, _("Standings"), _("Results and standings stay secret until the ceremony."))
    try:
        content = state.remember(("download", kind, get_language()), lambda: _written(state, kind))
    except Busy:
        response = errors.page(503, _("One moment, please"), _("The download starts by itself."))
        response["Refresh"] = response["Retry-After"] = 3
        return response
    except Refused:
        return errors.page(
            503, _("Standings"), _("This file cannot be made at the moment. Please ask the desk.")
        )
    disposition = content_disposition_header(True, f"{state.tournament.slug}.{kind}")
    return HttpResponse(
        content, TYPES[kind], headers={"Content-Disposition": disposition, "Cache-Control": "no-store"}
    )


def _written(state: State, kind: str) -> bytes:
    if not _one_at_a_time.acquire(blocking=False):
        raise Busy
    try:
        if kind == "pdf":
            return registry.render(state, "standings", kind)
        # The desk's workbook also lists the teams, with what guests must not see.
        return spreadsheets.write_xlsx(
            [standings_listing(state), *group_listings(state)], state.tournament.name
        )
    finally:
        _one_at_a_time.release()
