"""The ceremony: the places from last to first, one team a step."""

from typing import NamedTuple

from ..state import State
from .prizes import PODIUM, Award, are_settled, awards_by_row
from .standings import Placing, standings


class Reveal(NamedTuple):
    row: Placing
    awards: list[Award]


def is_ready(state: State) -> bool:
    return are_settled(state)


def is_running(state: State) -> bool:
    """A correction that opens a result or a tie interrupts it."""
    return state.tournament.revealed is not None and is_ready(state)


def steps(state: State) -> list[Reveal]:
    won = awards_by_row(state)
    return [Reveal(row, won.get(row, [])) for row in reversed(standings(state)) if row.place]


def revealed(state: State) -> list[Reveal]:
    return steps(state)[: state.tournament.revealed or 0]


def before_next_prize(state: State) -> int:
    """How far one can skip without passing over a prize or the podium."""
    every, shown = steps(state), len(revealed(state))
    podium = max(shown, len(every) - PODIUM)
    return next((at for at in range(shown, podium) if every[at].awards), podium)
