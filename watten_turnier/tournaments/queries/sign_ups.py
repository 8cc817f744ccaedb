"""Whether guests may sign up, and what has become of their requests."""

from collections import defaultdict

from django.db.models import QuerySet
from django.utils import timezone

from ..models import SignUp, Tournament
from ..rows import TeamRow
from ..state import State, TeamInfo
from . import known_teams


def are_invited(tournament: Tournament) -> bool:
    """It ends by itself after the evening, which may run past midnight."""
    is_past = (timezone.localdate() - tournament.date).days > 1
    return tournament.takes_sign_ups and not (tournament.locked or is_past)


def are_taken(state: State) -> bool:
    is_sold_out = state.sells_tickets and not state.is_sale_open
    return are_invited(state.tournament) and not (state.is_final or state.stage.position or is_sold_out)


def free_places(state: State) -> int | None:
    """None where there is no cap."""
    cap = state.tournament.cap
    return max(0, cap - len(state.active_teams)) if cap else None


def unanswered(state: State) -> QuerySet[SignUp]:
    """The oldest first."""
    return SignUp.objects.filter(tournament=state.tournament, status=SignUp.Status.OPEN).order_by("pk")


def as_row(sign_up: SignUp) -> TeamRow:
    return TeamRow(sign_up.players, club=sign_up.club, contact=sign_up.contact)


def names(sign_up: SignUp) -> tuple[str, ...]:
    return known_teams.who(as_row(sign_up))


def namesakes(state: State, sign_up: SignUp) -> list[TeamInfo]:
    """The teams that have one of its names."""
    by_name = state.remember("teams by name", lambda: _teams_by_name(state))
    return list(dict.fromkeys(team for name in names(sign_up) for team in by_name.get(name, ())))


def same_team(state: State, sign_up: SignUp) -> TeamInfo | None:
    return next((t for t in namesakes(state, sign_up) if known_teams.who(t) == names(sign_up)), None)


def _teams_by_name(state: State) -> dict[str, list[TeamInfo]]:
    found = defaultdict(list)
    for team in state.teams.values():
        for name in known_teams.who(team):
            found[name].append(team)
    return found


def team_of(state: State, sign_up: SignUp) -> TeamInfo | None:
    """A single player who has got a partner since is in the partner's team."""
    teams = state.teams.values()
    own = (team for team in teams if team.uid == sign_up.team_uid)
    joined = (team for team in teams if not sign_up.second and sign_up.first in team.players[1:])
    return next(own, None) or next(joined, None) if sign_up.team_uid else None
