"""Who goes on from a stage as its results stand now, and whether the next stage was drawn so."""

from typing import NamedTuple

from watten_turnier.core.formats import advance
from watten_turnier.core.problems import Refused

from ..state import StageInfo, State, TeamInfo
from .standings import stage_ranking


class Qualification(NamedTuple):
    going_on: frozenset[int] = frozenset()  # team ids
    tied: frozenset[int] = frozenset()  # these decide it among them, and until then nobody goes on


class Mismatch(NamedTuple):
    """A stage has been drawn with other teams than those who would go on to it now."""

    stage: StageInfo
    left_out: list[TeamInfo]
    let_in: list[TeamInfo]
    tied: list[TeamInfo]


def qualification(state: State, stage: StageInfo) -> Qualification | None:
    """None while the stage is being played, and for the last one."""
    is_played = stage is not state.stage or (
        state.has_next_stage and not (state.unsettled or state.draft) and state.is_stage_drawn
    )
    return state.remember(("qualification", stage), lambda: _work_out(state, stage)) if is_played else None


def mismatch(state: State) -> Mismatch | None:
    """Of the stage being played."""
    stage = state.stage
    due = qualification(state, state.stages[stage.position - 1]) if stage.position else None
    if due is None:
        return None
    drawn = {entrant.team.id for entrant in stage.entrants.values()}
    if due.tied:
        return Mismatch(stage, [], [], teams_with(state, due.tied))
    # A team that is disqualified in the finals did reach them.
    let_in = [team for team in teams_with(state, drawn - due.going_on) if team.takes_a_place]
    return Mismatch(stage, teams_with(state, due.going_on - drawn), let_in, []) if let_in else None


def teams_with(state: State, ids: frozenset[int] | set[int]) -> list[TeamInfo]:
    return [team for team in state.teams.values() if team.id in ids]


def _work_out(state: State, stage: StageInfo) -> Qualification:
    field, later = state.field(stage), state.stages[stage.position + 1 :]
    if later:
        # Whoever leaves a later stage was there when this one ended.
        entrants = (
            one._replace(active=one.active or one.number in later[0].entrants) for one in field.entrants
        )
        field = field._replace(entrants=tuple(entrants))
    try:
        numbers = advance.qualifiers(
            field, stage_ranking(state, stage), state.rules.stages[stage.position + 1]
        )
    except Refused as refused:
        tied = (number for problem in refused.problems for number in problem.params["entrants"])
        return Qualification(tied=frozenset(stage.entrants[number].team.id for number in tied))
    return Qualification(frozenset(stage.entrants[number].team.id for number in numbers))
