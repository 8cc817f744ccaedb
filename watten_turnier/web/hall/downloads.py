"""The standings as a file, for guests."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from watten_turnier.documents import spreadsheets
from watten_turnier.documents.standings import group_listings, standings_listing
from watten_turnier.tournaments.state import State

from .. import errors
from ..downloads import document_response, file_response, guests_jobs
from .pages import public


@public
def standings(request: HttpRequest, state: State, kind: str) -> HttpResponse:
    if kind not in ("pdf", "xlsx") or not state.published_rounds:
        raise Http404
    if state.tournament.standings_held:
        return errors.page(403, _("Standings"), _("Results and standings stay secret until the ceremony."))
    if kind == "pdf":
        return document_response(request, state, "standings", kind, guests_jobs)
    return _workbook(state)


def _workbook(state: State) -> HttpResponse:
    """Smaller than the desk's, which holds every game, and made once for a whole hall."""

    def write() -> bytes:
        listings = [standings_listing(state), *group_listings(state)]
        return spreadsheets.write_xlsx(listings, state.tournament.name)

    response = file_response(
        state.remember(("workbook", get_language()), write), f"{state.tournament.slug}.xlsx"
    )
    response["Cache-Control"] = "no-store"
    return response
