"""Keeps later matches true when a result that sent somebody on is changed."""

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from ..models import Match, Round
from ..state import MatchInfo, State
from . import seating
from .change import renew


def follow(state: State, before: MatchInfo, after: MatchInfo) -> None:
    if not before.is_final or (after.is_final and after.winner is before.winner):
        return
    numbers = {entrant.number for entrant in before.entrants}
    stage = state.stages[before.round.stage.position]
    later = [
        match
        for round_ in stage.rounds[before.round.position :]
        for match in state.matches_in(round_)
        if any(entrant.number in numbers for entrant in match.entrants)
    ]
    for match in later:
        if match.has_result:
            raise Refused(
                _("The winner cannot change: table %(table)s of round %(round)s already has a result.")
                % {"table": match.table, "round": match.round.number}
            )
    if stage.format.continuous:
        # Swapping could put a team at two tables, so these matches are called afresh.
        Match.objects.filter(pk__in=[match.id for match in later]).delete()
        Round.objects.filter(stage_id=stage.id, match=None).delete()
    elif stage.rounds[before.round.position :]:
        if not (before.winner and after.is_final and after.winner and after.winner.team.is_active):
            raise Refused(_("Take back round %(round)s first.") % {"round": before.round.number + 1})
        exchanged = dict(zip(numbers, reversed(list(numbers)), strict=True))
        for round_ in {match.round for match in later}:
            seating.exchange(state, round_, exchanged, repaired=True)
    renew(state.tournament)
