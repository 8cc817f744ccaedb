"""Where the evening stands: what is in the way of the next draw, and what to do next."""

from itertools import groupby
from typing import Literal

from watten_turnier.core.formats import advance
from watten_turnier.core.problems import Problem, Refused

from ..state import MatchInfo, State, TeamInfo
from .prizes import ties_to_settle
from .standings import stage_ranking
from .titles import titled

NextStep = Literal["teams", "draw", "publish", "settle", "enter", "accept", "sale", "tie", "finish", "done"]


def next_step(state: State) -> NextStep:
    if state.tournament.locked:
        return "done"
    if state.draft:
        return "publish"
    if any(match.is_disputed for match in state.unsettled):
        return "settle"
    if any(match.is_out for match in state.unsettled):
        return "enter"
    if state.unsettled:
        return "accept"
    if not state.rounds:
        return "draw" if fills_a_table(state) else "teams"
    if state.is_final:
        return "tie" if ties_to_settle(state) else "finish"
    if state.is_sale_open:
        return "sale"
    return "tie" if tie_at_the_line(state) else "draw"


def fills_a_table(state: State) -> bool:
    return len(state.active_teams) >= state.stage.format.fewest_entrants


def planned_rounds(state: State) -> int:
    """As far as they are known: those of a later stage count once it begins."""
    stage = state.stage
    return max(len(state.rounds), stage.earlier_rounds + stage.format.rounds(state.field(stage)))


def missing_teams(state: State) -> list[TeamInfo]:
    """Who has not checked in, where that is asked for and the first draw is still to come."""
    if not state.tournament.check_in or state.rounds:
        return []
    return [team for team in state.active_teams if not team.present]


def calls_its_matches(state: State) -> bool:
    """Once matches run side by side they start by themselves, and nothing is left to draw by hand."""
    return bool(state.rounds) and not state.plays_in_step


def draw_objections(state: State) -> list[Problem]:
    stage = state.stage
    if state.draft:
        return [titled(state, Problem("draft-is-open", round=state.draft.number))]
    if not state.rounds and not fills_a_table(state):
        return [Problem("too-few-teams" if stage.format.side_size == 1 else "too-few-players")]
    if state.is_stage_drawn and not state.has_next_stage:
        return [Problem("all-drawn")]
    if state.is_stage_drawn or stage.format.waits_for_results:
        missing = [titled(state, problem) for problem in by_round("results-missing", state.unsettled)]
        return missing or tie_at_the_line(state)
    return []


def by_round(code: str, matches: list[MatchInfo]) -> list[Problem]:
    """One problem a round, naming its tables."""
    return [
        Problem(code, round=number, tables=tuple(match.table for match in same_round))
        for number, same_round in groupby(matches, key=lambda match: match.round.number)
    ]


def qualifiers(state: State) -> list[int]:
    """The entrants who go on to the next stage, best first."""
    stage = state.stage
    following = state.rules.stages[stage.position + 1]
    return advance.qualifiers(state.field(stage), stage_ranking(state, stage), following)


def tie_at_the_line(state: State) -> list[Problem]:
    if state.has_next_stage and state.is_stage_drawn and not state.unsettled:
        try:
            qualifiers(state)
        except Refused as refused:
            return refused.problems
    return []


def notices_before_start(state: State) -> list[Problem]:
    if state.rounds or not fills_a_table(state):
        return []
    has_pairs = state.changes_partners and any(len(team.players) > 1 for team in state.active_teams)
    notices = state.stage.format.notices(state.field(state.stage))
    return [Problem("pairs-entered"), *notices] if has_pairs else notices


def wants_stand_in(state: State) -> bool:
    return not state.rounds and state.stage.format.stand_ins_wanted(state.field(state.stage)) > 0
