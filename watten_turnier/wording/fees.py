"""The entry fee in words."""

from django.utils.translation import gettext as _

from watten_turnier.tournaments.state import State

from .prizes import money


def unit(state: State, *, per_player: bool) -> str:
    if state.sells_tickets:
        return _("per player and ticket") if per_player else _("per ticket")
    return _("per player") if per_player else _("per team")


def price_text(state: State) -> str:
    tournament = state.tournament
    per_player = tournament.fee_per_player or (state.team_size == 1 and not state.sells_tickets)
    return f"{money(tournament.fee)} {unit(state, per_player=per_player)}"


def fee_text(state: State) -> str:
    return f"{_('Entry fee')}: {price_text(state)}"
