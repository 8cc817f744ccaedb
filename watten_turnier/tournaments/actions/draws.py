"""Drawing a round, publishing it and taking it back."""

import secrets
from collections.abc import Sequence
from random import Random

from django.utils import timezone

from watten_turnier.core import ranking
from watten_turnier.core.problems import Problem, Refused, refuse_if_any

from ..models import Entrant, LogEntry, Round, Stage, Team
from ..queries import progress, replay
from ..queries.standings import stage_ranking
from ..state import RoundInfo, State
from . import seating
from .change import Change

SEEDS = 10**9  # short enough to read off the pairings and type in again


def draw(
    change: Change,
    *,
    number: int | None = None,
    seed: int | None = None,
    publish: bool = False,
    leave_out_missing: bool = False,
) -> None:
    """Draws the next round. A form says which `number` it means, so that a second click draws nothing."""
    state = change.state
    if number is not None and number <= len(state.rounds):
        return
    if progress.calls_its_matches(state):
        return
    state = make_way(change, leave_out_missing=leave_out_missing)
    stage, number = state.stage, len(state.rounds) + 1
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    field = stage.format.as_drawn_from(state.field(stage), lambda: stage_ranking(state, stage))
    drawn = stage.format.draw(field, Random(seed))
    if not drawn.pairings:
        raise Refused(Problem("nothing-to-draw"))
    earlier = LogEntry.objects.filter(tournament=change.tournament, what="round-drawn", params__round=number)
    seating.store_groups(stage, drawn.groups)
    seating.store(
        state,
        stage,
        drawn.pairings,
        published=publish or not state.plays_in_step,
        seed=seed,
        basis=replay.basis_of(field, state.rounds_in(stage)) if stage.format.can_replay else "",
        notices=seating.as_json(drawn.notices),
        redraws=earlier.count(),
    )
    change.log("round-drawn", round=number, seed=seed)


def draw_all_ahead(change: Change) -> None:
    """Publishes every round that can be drawn without results: the emergency pack."""
    state = change.state
    if not state.stage.format.can_draw_ahead:
        raise Refused(Problem("no-drawing-ahead"))
    if state.draft:
        publish(change, state.draft.number)
    while not change.state.is_stage_drawn:
        draw(change, publish=True)


def publish(change: Change, number: int, *, seen: int | None = None) -> None:
    state = change.state
    round_ = existing(state, number, seen)
    if not round_.published:
        Round.objects.filter(pk=round_.id).update(published=True)
        change.log("round-published", round=number)


def take_back(change: Change, number: int, *, seen: int | None = None) -> None:
    state = change.state
    round_ = existing(state, number, seen)
    rounds = _taken_back_with(state, round_)
    in_the_way = [match for one in rounds for match in state.matches_in(one) if match.has_result]
    if in_the_way:
        raise Refused(*progress.by_round("results-in-the-way", in_the_way))
    if rounds[-1] is not state.rounds[-1]:
        raise Refused(Problem("take-back-first", round=len(state.rounds)))
    change.milestone("deletion")
    seating.drop_rounds(state, keep=rounds[0].number - 1)
    change.log("round-taken-back", round=number)


def redraw_stage(change: Change, *, seen: int) -> None:
    """Takes back the stage being played, and draws it anew as a draft unless a tie is in the way."""
    stage = change.state.stage
    if stage.id != seen or not stage.position:
        raise Refused(Problem("drawn-anew", round=len(change.state.rounds)))
    for round_ in reversed(change.state.rounds_in(stage)):
        take_back(change, round_.number)
    if not progress.draw_objections(change.state):
        draw(change)


def can_redraw_stage(state: State) -> bool:
    return not any(map(state.has_results_in, state.rounds_in(state.stage)))


def can_take_back(state: State, round_: RoundInfo) -> bool:
    rounds = _taken_back_with(state, round_)
    return rounds[-1] is state.rounds[-1] and not any(map(state.has_results_in, rounds))


def _taken_back_with(state: State, round_: RoundInfo) -> list[RoundInfo]:
    rounds = state.rounds_in(round_.stage)
    positions = round_.stage.format.taken_back_with(round_.position, rounds[-1].position)
    return [each for each in rounds if each.position in positions]


def start_clock(change: Change, number: int, minutes: int) -> None:
    """No minutes stops it."""
    state = change.state
    started = timezone.now() if minutes else None
    Round.objects.filter(pk=existing(state, number).id).update(clock_started=started)
    if minutes:
        change.update(round_minutes=minutes)
    change.log("clock-started" if minutes else "clock-stopped", round=number)


def existing(state: State, number: int, seen: int | None = None) -> RoundInfo:
    """`seen` is the id of the round that a page showed, which may have been drawn anew since."""
    round_ = state.round(number)
    if round_ is None:
        raise Refused(Problem("not-drawn", round=number))
    if seen not in (None, round_.id):
        raise Refused(Problem("drawn-anew", round=number))
    return round_


def make_way(change: Change, *, leave_out_missing: bool = False, going_on: Sequence[int] = ()) -> State:
    """What comes before any new round, however it is paired. Opens the next stage if one is due.

    `going_on` names its entrants, best first, where they are known otherwise than by the ranking.
    """
    state = change.state
    if missing := progress.missing_teams(state):
        if not leave_out_missing:
            raise Refused(Problem("not-checked-in", teams=tuple(team.number for team in missing)))
        Team.objects.filter(pk__in=[team.id for team in missing]).update(status=Team.Status.ABSENT)
        change.log("teams-left-out", teams=[team.number for team in missing])
    objections = progress.draw_objections(change.state)
    refuse_if_any([problem for problem in objections if not (going_on and problem.code == "tie-at-the-line")])
    change.milestone("draw")
    if change.state.is_stage_drawn:
        _open_next_stage(change.state, going_on or progress.qualifiers(change.state))
    return change.state


def _open_next_stage(state: State, going_on: Sequence[int]) -> None:
    """Level teams share a seed: their start numbers must decide neither an opponent nor a final place."""
    ranked = ranking.by_entrant(stage_ranking(state, state.stage))
    seeds: dict[int, int] = {}  # by place
    stage = Stage.objects.create(tournament=state.tournament, position=len(state.stages))
    Entrant.objects.bulk_create(
        Entrant(
            stage=stage,
            team_id=state.stage.entrants[number].team.id,
            number=number,
            seed=seeds.setdefault(ranked[number].place, at),
        )
        for at, number in enumerate(going_on, 1)
    )
