"""Whether guests may sign up, and what has become of their requests."""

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


def namesakes(state: State) -> dict[tuple[str, ...], TeamInfo]:
    """The entered teams, by `known_teams.who`."""
    return state.remember("namesakes", lambda: {known_teams.who(t): t for t in state.teams.values()})


def team_of(state: State, sign_up: SignUp) -> TeamInfo | None:
    """A single player who has got a partner since is in the partner's team."""
    teams = state.teams.values()
    own = (team for team in teams if team.uid == sign_up.team_uid)
    joined = (team for team in teams if not sign_up.second and sign_up.first in team.players[1:])
    return next(own, None) or next(joined, None) if sign_up.team_uid else None
