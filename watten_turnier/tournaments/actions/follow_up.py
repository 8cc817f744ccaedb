"""What the format does by itself after any change."""

from random import Random

from ..models import Round
from ..queries.consequences import Consequences
from ..state import MatchInfo, State
from . import seating
from .change import Change


def follow_up(change: Change, *, since: State) -> None:
    for before, after in Consequences(since, change.state).results:
        if before.is_final and before.as_pairing() != after.as_pairing():
            _follow_correction(change.state, before)
    while change.state.rounds and _start_what_follows(change.state):
        pass


def _follow_correction(state: State, before: MatchInfo) -> None:
    stage = state.stages[before.round.stage.position]
    field = stage.format.after_correction(state.field(stage), before.as_pairing())
    if field != state.field(stage):
        seating.rearrange(state, stage, field, repaired=True)
        Round.objects.filter(stage_id=stage.id, match=None).delete()


def _start_what_follows(state: State) -> bool:
    """Returns whether anything started. A bye, or a match that takes a last opponent, can lead to more."""
    stage, seed = state.stage, state.rounds[0].seed
    drawn = stage.format.follow_up(lambda: state.field(stage), Random(f"{seed}/{len(state.matches)}"))
    if drawn.pairings:
        seating.store(state, stage, drawn.pairings, published=True, seed=seed)
    return bool(drawn.pairings)
