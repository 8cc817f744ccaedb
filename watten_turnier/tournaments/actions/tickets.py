"""The ticket sale."""

from collections.abc import Mapping

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem, Refused

from ..models import Entrant
from ..state import State, TeamInfo
from . import in_bulk
from .change import Change


def set_tickets(change: Change, counts: Mapping[int, int]) -> None:
    """How many tickets each of these start numbers holds. One that has played cannot be given back."""
    state = change.state
    wanted = {state.team(number): count for number, count in counts.items()}
    wanted = {team: count for team, count in wanted.items() if count != state.tickets[team]}
    if not wanted:
        return
    check_sale(state, sum(count - state.tickets[team] for team, count in wanted.items()))
    for team, count in wanted.items():
        if count < state.tickets[team]:
            _give_back(state, team, state.tickets[team] - count)
    add_entrants(state, {team.id: count - state.tickets[team] for team, count in wanted.items()})
    change.log("tickets-set", teams=[team.number for team in wanted], counts=[*wanted.values()])


def close_sale(change: Change) -> None:
    state = change.state
    if state.is_sale_open:
        change.update(sale_open=False)
        change.log("sale-closed")


def check_sale(state: State, more: int) -> None:
    if len(state.stages[0].entrants) + more > limits.TEAMS:
        raise Refused(Problem("too-many-teams", most=limits.TEAMS))
    # Until play starts, a sale closed by mistake does no harm.
    if state.sells_tickets and state.rounds and not state.tournament.sale_open:
        raise Refused(Problem("sale-is-closed"))


def add_entrants(state: State, counts: Mapping[int, int]) -> None:
    """So many more places in the first stage for each team id."""
    stage = state.stages[0]
    teams = (team for team, count in counts.items() for _ in range(count))
    numbered = enumerate(teams, max(stage.entrants, default=0) + 1)
    rows = ((stage.id, team, number, 0, 0) for number, team in numbered)
    in_bulk.insert(Entrant, ("stage_id", "team_id", "number", "group", "seed"), rows)


def _give_back(state: State, team: TeamInfo, count: int) -> None:
    unused = Entrant.objects.filter(team_id=team.id, seat=None).order_by("-number")
    ids = list(unused.values_list("id", flat=True)[:count])
    if len(ids) < count or count == state.tickets[team]:
        raise Refused(Problem("tickets-in-use", team=team.number))
    Entrant.objects.filter(pk__in=ids).delete()
