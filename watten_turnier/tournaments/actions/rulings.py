"""The referee's rulings, and how ties were settled. Each can be taken back."""

from collections.abc import Sequence

from watten_turnier.core.problems import Problem, Refused

from ..models import Decider, Deduction, Team
from ..state import StageInfo, State, TeamInfo
from . import late_changes
from .change import Change


def deduct(change: Change, number: int, points: int, reason: str, stage: int | None = None) -> None:
    """`stage` is the position of the one that it counts in."""
    team = change.state.team(number)
    stage = deduction_stages(change.state, team)[0].position if stage is None else stage
    Deduction.objects.create(team_id=team.id, stage=stage, points=points, reason=reason)
    change.log("points-deducted", teams=[number], points=points, text=reason)


def deduction_stages(state: State, team: TeamInfo) -> list[StageInfo]:
    """Those in which points place this team. First comes the usual one: the latest that has results."""
    own = [
        stage
        for stage in reversed(state.stages)
        if stage.format.ranks_by_points and any(entrant.team is team for entrant in stage.entrants.values())
    ]
    played = {round_.stage for round_ in state.rounds if state.has_results_in(round_)}
    own.sort(key=lambda stage: bool(stage.position) and stage not in played)
    return own or state.stages[:1]


def lift_deduction(change: Change, number: int, deduction_id: int) -> None:
    state = change.state
    for deduction in Deduction.objects.filter(pk=deduction_id, team_id=state.team(number).id):
        deduction.delete()
        change.log("deduction-lifted", teams=[number], points=deduction.points)


def disqualify(change: Change, number: int, reason: str) -> None:
    """The team loses its place and plays no more. Its opponents keep what they have earned."""
    state = change.state
    if not reason:
        raise Refused(Problem("no-reason"))
    Team.objects.filter(pk=state.team(number).id).update(disqualified=reason)
    change.log("disqualified", teams=[number], text=reason)
    late_changes.unseat(change, number)


def lift_disqualification(change: Change, number: int) -> None:
    state = change.state
    if state.team(number).disqualified:
        Team.objects.filter(pk=state.team(number).id).update(disqualified="")
        change.log("disqualification-lifted", teams=[number])
        late_changes.seat(change, number)


def settle_tie(change: Change, stage: int, order: Sequence[int], kind: str) -> None:
    """`order` holds entrant numbers, best first."""
    state = change.state
    entrants = state.stages[stage].entrants if stage < len(state.stages) else {}
    if len(set(order)) != len(order) or len(order) < 2 or not entrants.keys() >= set(order):
        raise Refused(Problem("places-not-distinct"))
    if not any(decider.order == list(order) for decider in state.stages[stage].deciders[-1:]):
        Decider.objects.create(stage_id=state.stages[stage].id, kind=kind, order=list(order))
        change.log("tie-settled", teams=[entrants[number].team.number for number in order])


def reopen_tie(change: Change, decider_id: int) -> None:
    if Decider.objects.filter(pk=decider_id, stage__tournament=change.tournament).delete()[0]:
        change.log("tie-reopened")
