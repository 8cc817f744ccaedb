"""Entry fees: what each team has to pay, and the sums."""

from decimal import Decimal
from typing import NamedTuple

from ..state import State, TeamInfo


class Totals(NamedTuple):
    paid: Decimal
    owed: Decimal


def due(state: State, team: TeamInfo) -> Decimal:
    """A team that does not play owes nothing, but what it has paid is in the till."""
    pays = team.paid or (team.is_in_field and not team.stand_in)
    return state.tournament.fee * state.tickets[team] * pays


def totals(state: State) -> Totals:
    paid, owed = (
        sum((due(state, team) for team in state.teams.values() if team.paid is paid), Decimal("0.00"))
        for paid in (True, False)
    )
    return Totals(paid, owed)
