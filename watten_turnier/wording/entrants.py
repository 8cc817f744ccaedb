"""What those who take part are called: teams, or players where each enters alone."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from watten_turnier.tournaments.state import State


def team_word(state: State) -> str:
    return _("Player") if state.team_size == 1 else _("Team")


def teams_word(state: State) -> str:
    return pgettext("several", "Players") if state.team_size == 1 else _("Teams")
