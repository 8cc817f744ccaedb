"""The referee's rulings, and how ties were settled. Each can be taken back."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from ..models import Decider, Deduction, Team, Tournament
from . import late_changes
from .change import changed, editing


def deduct(tournament: Tournament, by: str, number: int, points: int, reason: str) -> None:
    with editing(tournament) as state:
        Deduction.objects.create(team_id=state.team(number).id, points=points, reason=reason)
        changed(state, by, "points-deducted", teams=[number], points=points, text=reason)


def lift_deduction(tournament: Tournament, by: str, number: int, deduction_id: int) -> None:
    with editing(tournament) as state:
        for deduction in Deduction.objects.filter(pk=deduction_id, team_id=state.team(number).id):
            deduction.delete()
            changed(state, by, "deduction-lifted", teams=[number], points=deduction.points)


def disqualify(tournament: Tournament, by: str, number: int, reason: str) -> None:
    """The team loses its place and plays no more. Its opponents keep what they have earned."""
    with editing(tournament) as state:
        if not reason:
            raise Refused(_("Please give a reason."))
        Team.objects.filter(pk=state.team(number).id).update(disqualified=reason)
        changed(state, by, "disqualified", teams=[number], text=reason)
        late_changes.unseat(tournament, by, number, no_show=False)


def lift_disqualification(tournament: Tournament, by: str, number: int) -> None:
    with editing(tournament) as state:
        if state.team(number).disqualified:
            Team.objects.filter(pk=state.team(number).id).update(disqualified="")
            changed(state, by, "disqualification-lifted", teams=[number])
            late_changes.seat(tournament, number)


def settle_tie(tournament: Tournament, by: str, stage: int, order: Sequence[int], kind: str) -> None:
    """`order` holds entrant numbers, best first."""
    with editing(tournament) as state:
        entrants = state.stages[stage].entrants if stage < len(state.stages) else {}
        if len(set(order)) != len(order) or len(order) < 2 or not entrants.keys() >= set(order):
            raise Refused(_("Give each of the level teams a place of its own."))
        if not any(decider.order == list(order) for decider in state.stages[stage].deciders[-1:]):
            Decider.objects.create(stage_id=state.stages[stage].id, kind=kind, order=list(order))
            changed(state, by, "tie-settled", teams=[entrants[number].team.number for number in order])


def reopen_tie(tournament: Tournament, by: str, decider_id: int) -> None:
    with editing(tournament) as state:
        if Decider.objects.filter(pk=decider_id, stage__tournament=tournament).delete()[0]:
            changed(state, by, "tie-reopened")
