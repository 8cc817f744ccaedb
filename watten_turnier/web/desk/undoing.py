"""Taking back a change, from its message or from the log."""

from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.tournaments.actions import undo
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.state import State
from watten_turnier.wording import log

from .access import DeskRequest, back, forbid_unless, to, tournament_page
from .changes import desk_change


@tournament_page(helpers=True)
@require_POST
def take_back(request: DeskRequest, state: State, entry_id: int) -> HttpResponseBase:
    """A helper takes back only what they did themselves."""
    entry = LogEntry.objects.filter(tournament=state.tournament, pk=entry_id).first()
    forbid_unless(request.is_organiser or not entry or entry.by == request.by)
    title = _("Undo this? %(change)s") % {"change": log.sentence(entry)} if entry else ""
    is_treasurers = request.is_organiser and undo.is_only_money(entry_id)
    with desk_change(request, title, undoable=True, even_if_locked=is_treasurers) as change:
        undo.take_back(change, entry_id)
    is_lost = change.before.teams.keys() - change.state.teams.keys() or change.consequences.cancelled
    # The page that the click came from may have been about a team or a match that is no longer there.
    return to(state, "overview") if is_lost else back(request)


urlpatterns = [path("log/<int:entry_id>/undo/", take_back, name="undo")]
