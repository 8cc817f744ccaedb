"""Which team a request means. An address has its start number, which can change hands, and a form its id."""

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.web.lookups import or_404

from ..access import DeskRequest


def team_meant(request: DeskRequest, state: State, number: int) -> TeamInfo:
    uid = request.POST.get("team")
    return team_with(state, uid) if uid else or_404(state.teams.get(number))


def team_with(state: State, uid: str) -> TeamInfo:
    for team in state.teams.values():
        if team.uid == uid:
            return team
    raise Refused(Problem("team-is-gone"))
