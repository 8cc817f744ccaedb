"""Settling ties, and revealing the places."""

from collections.abc import Sequence
from secrets import SystemRandom

from watten_turnier.core.problems import Problem, Refused

from ..queries import ceremony
from ..queries.ties import open_ties
from . import rulings, tournaments
from .change import Change


def settle(change: Change, key: str, kind: str, order: Sequence[int] | None = None) -> None:
    """Without an order the program draws one. A second click finds no tie, and so cannot draw again."""
    state = change.state
    tie = next((tie for tie in open_ties(state) if tie.key == key), None)
    if tie is None:
        raise Refused(Problem("tie-is-gone"))
    numbers = [entrant.number for entrant in tie.entrants]
    order = order or SystemRandom().sample(numbers, len(numbers))
    rulings.settle_tie(change, tie.stage.position, order, kind)


def unsettle(change: Change, decider_id: int) -> None:
    state = change.state
    for stage, following in zip(state.stages, state.stages[1:], strict=False):
        for decider in stage.deciders:
            if decider.pk == decider_id and following.entrants.keys() & decider.order:
                raise Refused(Problem("decider-sent-on"))
    rulings.reopen_tie(change, decider_id)


def start(change: Change) -> None:
    """Holds the standings back, if they were not already."""
    state = change.state
    if not state.is_final:
        raise Refused(Problem("ceremony-too-early"))
    if not ceremony.is_ready(state):
        raise Refused(Problem("prize-tie-open"))
    tournaments.update(change, revealed=state.tournament.revealed or 0, standings_held=True)


def move(change: Change, direction: str, seen: int) -> None:
    """`seen` is the step that the sender showed, so that a double click cannot give the winner away."""
    state = change.state
    if ceremony.is_running(state) and seen == len(ceremony.revealed(state)):
        targets = {"next": seen + 1, "back": seen - 1, "skip": ceremony.before_next_prize(state)}
        step = max(0, min(targets[direction], len(ceremony.steps(state))))
        change.update(revealed=step)


def end(change: Change, *, release: bool) -> None:
    tournaments.update(change, revealed=None, standings_held=not release)
