"""Drawing a round, publishing it and taking it back."""

import secrets
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from watten_turnier.core import ranking
from watten_turnier.core.formats.base import Field
from watten_turnier.core.problems import Problem, Refused, refuse_if_any

from .. import signals
from ..models import Entrant, LogEntry, Round, Stage, Team, Tournament
from ..queries import progress, replay
from ..queries.standings import stage_ranking
from ..state import RoundInfo, State, current
from . import seating, tickets
from .change import changed, editing, renew

SEEDS = 10**9  # short enough to read off the pairings and type in again


def draw(
    tournament: Tournament,
    by: str,
    *,
    number: int | None = None,
    seed: int | None = None,
    publish: bool = False,
    leave_out_missing: bool = False,
) -> None:
    """Draws the next round. A form says which `number` it means, so that a second click draws nothing."""
    with editing(tournament) as state:
        if number is not None and number <= len(state.rounds):
            return
        if state.sells_tickets and state.rounds:
            tickets.call_matches(tournament)
            return
        state = make_way(state, by, leave_out_missing=leave_out_missing)
        stage, number = state.stage, len(state.rounds) + 1
        seed = secrets.randbelow(SEEDS) if seed is None else seed
        field = _with_standings(state)
        drawn = stage.format.draw(field, Random(seed))
        if not drawn.pairings:
            raise Refused(_("No match can be drawn at the moment."))
        earlier = LogEntry.objects.filter(tournament=tournament, what="round-drawn", params__round=number)
        seating.store_groups(stage, drawn.groups)
        seating.store(
            stage,
            drawn.pairings,
            published=publish or stage.format.continuous,
            seed=seed,
            basis="" if stage.format.continuous else replay.basis_of(field, stage),
            notices=seating.as_json(drawn.notices),
            redraws=earlier.count(),
        )
        changed(state, by, "round-drawn", round=number, seed=seed)
        if stage.format.continuous:
            tickets.call_matches(tournament)


def draw_all_ahead(tournament: Tournament, by: str) -> None:
    """Publishes every round that can be drawn without results: the emergency pack."""
    with editing(tournament) as state:
        if state.stage.format.needs_results:
            raise Refused(_("In this format each round depends on the results before it."))
        if state.draft:
            publish(tournament, by, state.draft.number)
        while not current(tournament).is_stage_drawn:
            draw(tournament, by, publish=True)


def publish(tournament: Tournament, by: str, number: int, *, seen: int | None = None) -> None:
    with editing(tournament) as state:
        round_ = existing(state, number, seen)
        if not round_.published:
            Round.objects.filter(pk=round_.id).update(published=True)
            changed(state, by, "round-published", round=number)


def take_back(tournament: Tournament, by: str, number: int, *, seen: int | None = None) -> None:
    """With tickets the levels are played side by side, so they are taken back together."""
    with editing(tournament) as state:
        round_ = existing(state, number, seen)
        rounds = state.rounds if state.sells_tickets else [round_]
        in_the_way = [match for one in rounds for match in state.matches_in(one) if match.has_result]
        if in_the_way:
            raise Refused(*progress.by_round("results-in-the-way", in_the_way))
        if rounds[-1] is not state.rounds[-1]:
            raise Refused(_("Take back round %(round)s first.") % {"round": len(state.rounds)})
        signals.milestone.send(Tournament, tournament=tournament, reason="deletion")
        seating.drop_rounds(state, keep=rounds[0].number - 1)
        changed(state, by, "round-taken-back", round=number)


def can_take_back(state: State, round_: RoundInfo) -> bool:
    if state.sells_tickets:
        return not state.has_results
    return round_ is state.rounds[-1] and not state.has_results_in(round_)


def start_clock(tournament: Tournament, by: str, number: int, minutes: int) -> None:
    """No minutes stops it."""
    with editing(tournament) as state:
        started = timezone.now() if minutes else None
        Round.objects.filter(pk=existing(state, number).id).update(clock_started=started)
        if minutes:
            renew(tournament, round_minutes=minutes)
        changed(state, by, "clock-started" if minutes else "clock-stopped", round=number)


def existing(state: State, number: int, seen: int | None = None) -> RoundInfo:
    """`seen` is the id of the round that a page showed, which may have been drawn anew since."""
    round_ = state.round(number)
    if round_ is None:
        raise Refused(_("Round %(round)s has not been drawn.") % {"round": number})
    if seen not in (None, round_.id):
        raise Refused(_("Round %(round)s has been drawn anew in the meantime.") % {"round": number})
    return round_


def make_way(state: State, by: str, *, leave_out_missing: bool = False) -> State:
    """What comes before any new round, however it is paired. Opens the next stage if one is due."""
    tournament = state.tournament
    if missing := progress.missing_teams(state):
        if not leave_out_missing:
            raise Refused(Problem("not-checked-in", teams=tuple(team.number for team in missing)))
        Team.objects.filter(pk__in=[team.id for team in missing]).update(status=Team.Status.ABSENT)
        changed(state, by, "teams-left-out", teams=[team.number for team in missing])
        state = current(tournament)
    refuse_if_any(progress.draw_objections(state))
    signals.milestone.send(Tournament, tournament=tournament, reason="draw")
    if state.is_stage_drawn:
        _open_next_stage(state)
        state = current(tournament)
    return state


def _open_next_stage(state: State) -> None:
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
        for at, number in enumerate(progress.qualifiers(state), 1)
    )
    renew(state.tournament)


def _with_standings(state: State) -> Field:
    stage = state.stage
    field = state.field(stage)
    if not stage.format.needs_results or stage.format.eliminates:
        return field
    ranked = ranking.by_entrant(stage_ranking(state, stage))
    entrants = (
        entrant._replace(place=standing.place, points=standing.tally.points)
        if (standing := ranked.get(entrant.number))
        else entrant._replace(place=len(field.entrants))
        for entrant in field.entrants
    )
    return field._replace(entrants=tuple(entrants))
