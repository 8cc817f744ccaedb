"""Invited teams play, and owe a fee, only once they have accepted."""

from collections.abc import Iterable

from watten_turnier.core import limits

from ..models import Team
from ..state import TeamInfo
from . import late_changes
from .change import Change


def accept(change: Change, teams: Iterable[TeamInfo]) -> None:
    """Those beyond the cap go on the waiting list."""
    state = change.state
    invited = [team for team in teams if team.status == Team.Status.INVITED]
    if not invited:
        return
    room = max(0, (state.tournament.cap or limits.TEAMS) - len(state.active_teams))
    for status, some in ((Team.Status.PLAYING, invited[:room]), (Team.Status.WAITING, invited[room:])):
        Team.objects.filter(pk__in=[team.id for team in some]).update(status=status)
    change.log("invitation-accepted", teams=[team.number for team in invited])
    for team in invited:
        late_changes.seat(change, team.number)
