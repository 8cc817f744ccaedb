"""The ticket sale, and calling matches as tables come free."""

from collections.abc import Mapping
from random import Random

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused

from ..models import Entrant, Tournament
from ..state import State, TeamInfo, current
from . import seating
from .change import changed, editing, renew


def call_matches(tournament: Tournament) -> None:
    """Seats whoever can play now. Does nothing in other formats, or before the first draw."""
    with editing(tournament) as state:
        while state.sells_tickets and state.rounds:
            stage, seed = state.stage, state.rounds[0].seed
            drawn = stage.format.draw(state.field(stage), Random(f"{seed}/{len(state.matches)}"))
            if drawn.pairings:
                seating.store(stage, drawn.pairings, published=True, seed=seed)
                renew(tournament)
            # Only a ticket that went up unplayed can make another match possible.
            if all(pairing.second is not None for pairing in drawn.pairings):
                return
            state = current(tournament)


def set_tickets(tournament: Tournament, by: str, counts: Mapping[int, int]) -> None:
    """How many tickets each of these start numbers holds. One that has played cannot be given back."""
    with editing(tournament) as state:
        wanted = {state.team(number): count for number, count in counts.items()}
        wanted = {team: count for team, count in wanted.items() if count != state.tickets[team]}
        if not wanted:
            return
        check_sale(state, sum(count - state.tickets[team] for team, count in wanted.items()))
        for team, count in wanted.items():
            if count < state.tickets[team]:
                _give_back(state, team, state.tickets[team] - count)
        add_entrants(state, {team.id: count - state.tickets[team] for team, count in wanted.items()})
        changed(state, by, "tickets-set", teams=[team.number for team in wanted], counts=[*wanted.values()])
        call_matches(tournament)


def close_sale(tournament: Tournament, by: str) -> None:
    with editing(tournament) as state:
        if state.sells_tickets and state.tournament.sale_open:
            renew(tournament, sale_open=False)
            changed(state, by, "sale-closed")
            call_matches(tournament)


def check_sale(state: State, more: int) -> None:
    if len(state.stages[0].entrants) + more > limits.TEAMS:
        raise Refused(_("A tournament takes at most %(most)s teams or tickets.") % {"most": limits.TEAMS})
    # Until play starts, a sale closed by mistake does no harm.
    if state.sells_tickets and state.rounds and not state.tournament.sale_open:
        raise Refused(_("The ticket sale is closed."))


def add_entrants(state: State, counts: Mapping[int, int]) -> None:
    """So many more places in the first stage for each team id."""
    stage = state.stages[0]
    teams = (team for team, count in counts.items() for _ in range(count))
    Entrant.objects.bulk_create(
        Entrant(stage_id=stage.id, team_id=team, number=number)
        for number, team in enumerate(teams, max(stage.entrants, default=0) + 1)
    )


def _give_back(state: State, team: TeamInfo, count: int) -> None:
    unused = Entrant.objects.filter(team_id=team.id, seat=None).order_by("-number")
    ids = list(unused.values_list("id", flat=True)[:count])
    if len(ids) < count or count == state.tickets[team]:
        raise Refused(_("No. %(team)s cannot give back that many tickets.") % {"team": team.number})
    Entrant.objects.filter(pk__in=ids).delete()
