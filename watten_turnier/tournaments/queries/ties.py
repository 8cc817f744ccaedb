"""The ties that can be settled now: at a qualifying line, or in the final standings."""

from typing import NamedTuple

from watten_turnier.core.problems import Problem
from watten_turnier.core.ranking import by_entrant

from ..models import Decider
from ..state import EntrantInfo, StageInfo, State
from . import prizes, progress, standings


class Tie(NamedTuple):
    stage: StageInfo
    entrants: list[EntrantInfo]
    place: int  # the one that they share
    in_the_way: bool  # of the next draw, or of a prize
    group: int = 0  # if it is a place in a group
    going_on: int | None = None  # at a qualifying line: how many of them are sure to

    @property
    def last_place(self) -> int:
        return self.place + len(self.entrants) - 1

    @property
    def key(self) -> str:
        """Names it in a form. It changes when the tie does, so that a stale form settles nothing."""
        numbers = sorted(entrant.number for entrant in self.entrants)
        return f"{self.stage.position}-{numbers[0]}-{len(numbers)}-{sum(numbers)}"


def open_ties(state: State) -> list[Tie]:
    if not state.is_final:
        return [_at_the_line(state, problem) for problem in progress.tie_at_the_line(state)]
    contested = {rows[0].place for rows in prizes.ties_to_settle(state)}
    return [
        Tie(rows[0].stage, [row.entrant for row in rows], rows[0].place or 0, rows[0].place in contested)
        for rows in standings.ties(state)
    ]


def _at_the_line(state: State, problem: Problem) -> Tie:
    stage, group = state.stage, problem.params["group"]
    entrants = [stage.entrants[number] for number in problem.params["entrants"]]
    if group:
        place = next(
            row.place for row in standings.group_tables(state, stage)[group] if row.entrant in entrants
        )
    else:
        place = by_entrant(standings.stage_ranking(state, stage))[entrants[0].number].place
    return Tie(stage, entrants, place or 0, True, group, problem.params["going_on"])


def still_decides(state: State, stage: StageInfo, decider: Decider) -> bool:
    """False once a correction has parted its teams."""
    gaps = [(one.tally.entrant, one.gap) for one in standings.stage_ranking(state, stage)]
    gaps += [
        (row.entrant.number, row.gap)
        for rows in standings.group_tables(state, stage).values()
        for row in rows
    ]
    return any(gap and gap.criterion == "decider" and entrant in decider.order for entrant, gap in gaps)
