"""What the format does by itself after any change."""

from random import Random

from ..queries.consequences import Consequences
from ..state import State
from . import brackets, seating
from .change import Change


def follow_up(change: Change, *, since: State) -> None:
    for before, after in Consequences(since, change.state).results:
        if before.round.stage.format.eliminates:
            brackets.follow(change, before, after)
    _call_matches(change)


def _call_matches(change: Change) -> None:
    """Seats whoever can play now."""
    while (state := change.state).sells_tickets and state.rounds:
        stage, seed = state.stage, state.rounds[0].seed
        drawn = stage.format.draw(state.field(stage), Random(f"{seed}/{len(state.matches)}"))
        seating.store(stage, drawn.pairings, published=True, seed=seed)
        # Only a ticket that went up unplayed can make another match possible.
        if all(pairing.second is not None for pairing in drawn.pairings):
            return
