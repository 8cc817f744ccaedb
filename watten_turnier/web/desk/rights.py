"""Where a helper's rights end on the pages that a helper may open."""

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.queries.consequences import Consequences
from watten_turnier.tournaments.queries.reprints import OF_THE_PLACES
from watten_turnier.tournaments.state import State, TeamInfo

from .access import DeskRequest


def may_admit(request: DeskRequest, state: State, team: TeamInfo) -> bool:
    """A helper lets in who comes late or moves up, but overrules neither a withdrawal nor the cap."""
    if request.is_organiser or team.status in (Team.Status.PLAYING, Team.Status.ABSENT):
        return True
    has_room = len(state.active_teams) < (state.tournament.cap or limits.TEAMS)
    return has_room and team.status != Team.Status.WITHDRAWN


def may_reprint(request: DeskRequest, part: str) -> bool:
    return request.is_organiser or part not in OF_THE_PLACES


def check_change(request: DeskRequest, change: Consequences) -> None:
    """By what a change does, so that it holds for a form, a file and an undo alike."""
    if request.is_organiser:
        return
    if _stand_ins(change.after) - _stand_ins(change.before):
        raise Refused(_("Only the organiser can enter a stand-in."))
    if any(result.replaces for result in change.results) and _is_built_upon(change):
        raise Refused(
            _("Only the organiser can change this result now: other tables or the prizes depend on it.")
        )


def _stand_ins(state: State) -> set[int]:
    return {team.id for team in state.teams.values() if team.stand_in}


def _is_built_upon(change: Consequences) -> bool:
    """Tables have been seated by the old result, or it has decided who goes on or who wins."""
    return bool(
        change.cancelled
        or change.reseated
        or change.going_on
        or change.new_winners
        or change.reopens
        or change.before.tournament.revealed is not None
    )
