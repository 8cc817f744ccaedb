"""The ties that can be settled now: at a qualifying line, or in the final standings."""

from typing import NamedTuple

from ..state import EntrantInfo, StageInfo, State
from . import prizes, progress, standings


class Tie(NamedTuple):
    stage: StageInfo
    entrants: list[EntrantInfo]
    place: int | None  # None at a qualifying line
    in_the_way: bool  # of the next draw, or of a prize

    @property
    def key(self) -> str:
        """Names it in a form. It changes when the tie does, so that a stale form settles nothing."""
        numbers = sorted(entrant.number for entrant in self.entrants)
        return f"{self.stage.position}-{numbers[0]}-{len(numbers)}-{sum(numbers)}"


def open_ties(state: State) -> list[Tie]:
    if not state.is_final:
        stage = state.stage
        return [
            Tie(stage, [stage.entrants[number] for number in problem.params["entrants"]], None, True)
            for problem in progress.tie_at_the_line(state)
        ]
    contested = {rows[0].place for rows in prizes.ties_to_settle(state)}
    return [
        Tie(rows[0].stage, [row.entrant for row in rows], rows[0].place, rows[0].place in contested)
        for rows in standings.ties(state)
    ]
