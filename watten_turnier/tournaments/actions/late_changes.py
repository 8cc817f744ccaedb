"""Teams that come or go after a draw. Each round gets the smallest repair that will do."""

from watten_turnier.core.formats import repair
from watten_turnier.core.formats.tickets import is_too_late
from watten_turnier.core.games import walkover
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.results import Event, Source, Verb

from ..models import Match, Seat, Team
from ..state import MatchInfo, RoundInfo, State, TeamInfo
from . import results, seating
from .change import Change


def withdraw(change: Change, number: int, *, no_show: bool = False) -> None:
    """A `no_show` has not begun its present match, so that table can be paired anew too."""
    state = change.state
    team = state.team(number)
    if team.status == Team.Status.PLAYING:
        Team.objects.filter(pk=team.id).update(status=Team.Status.WITHDRAWN)
        change.log("team-withdrawn", teams=[number])
        unseat(change, number, no_show=no_show)


def admit(change: Change, number: int) -> None:
    """Lets a team play that was waiting, missing or withdrawn."""
    state = change.state
    team = state.team(number)
    if team.status != Team.Status.PLAYING:
        Team.objects.filter(pk=team.id).update(status=Team.Status.PLAYING, present=True)
        change.log("team-admitted", teams=[number])
        seat(change, number)


def seat(change: Change, number: int) -> None:
    """Finds a team a seat in each drawn round that is still to be played."""
    state = change.state
    team, stage = state.teams[number], state.stage
    if not state.rounds or not team.is_active:
        return
    too_late = Refused(Problem("too-late-to-join"))
    if state.sells_tickets:
        field = state.field(stage)
        without = (e._replace(active=False) if e.team == number else e for e in field.entrants)
        if is_too_late(field._replace(entrants=tuple(without)), field):
            raise too_late
        return
    is_new = not state.matches_of(team)
    if stage.format.eliminates and not is_new:
        return
    open_rounds = _open_rounds(state)
    more_to_come = stage.format.chosen_rounds and not state.is_stage_drawn
    if is_new and stage.position:
        raise too_late
    if is_new and stage.format.eliminates and len(stage.rounds) > 1:
        raise Refused(Problem("no-seat-for-late-team"))
    for round_ in open_rounds:
        _join(change.state, round_.number, number)
    if is_new and not (more_to_come or Seat.objects.filter(entrant__team_id=team.id).exists()):
        raise too_late


def unseat(change: Change, number: int, *, no_show: bool) -> None:
    """What is played stands, what is begun ends in walkovers, and later rounds are repaired."""
    state = change.state
    if state.draft and state.stage.format.eliminates:
        raise Refused(Problem("draft-is-open", round=state.draft.number))
    team, begun = state.teams[number], None if no_show else match_under_way(state, state.teams[number])
    for pk in [match.id for match in state.matches.values() if team in match.teams]:
        state = change.state
        match, team = state.matches[pk], state.teams[number]
        form = match.round.stage.format
        if match.is_bye:
            if not state.is_in(match.round) and not form.eliminates:
                Match.objects.filter(pk=pk).delete()
        elif match.is_out and (match.has_result or form.eliminates or (begun and begun.id == pk)):
            games = match.rules.filled(match.games, walkover(match.side_of(team)))
            results.record(change, {match: Event(Verb.DECIDE, Source.DESK, games)})
        elif match.is_out:
            field = seating.field_for_repair(state, match.round.stage)
            entrant = match.entrants[match.side_of(team)].number
            pairings = repair.leave(field, match.round.position, entrant, free_pairing=form.free_pairing)
            seating.replace(state, match.round, pairings, repaired=True)
    state = change.state
    seating.drop_rounds(state, keep=len(state.rounds))


def match_under_way(state: State, team: TeamInfo) -> MatchInfo | None:
    """The match that a team may be playing at this moment: not one of a round drawn ahead."""
    match = next((match for match in state.matches_of(team) if match.is_out), None)
    return (
        match if match and (match.round is state.current_round or state.has_results_in(match.round)) else None
    )


def _open_rounds(state: State) -> list[RoundInfo]:
    """One slow table does not keep a round open once the next has results."""
    rounds = state.stage.rounds
    latest = max((at for at, round_ in enumerate(rounds) if state.has_results_in(round_)), default=0)
    return [round_ for round_ in rounds[latest:] if not state.is_in(round_)]


def _join(state: State, round_number: int, number: int) -> None:
    round_, team = state.rounds[round_number - 1], state.teams[number]
    stage, matches = round_.stage, state.matches_in(round_)
    entrant = next((entrant for entrant in stage.entrants.values() if entrant.team is team), None)
    if entrant is None or any(team in match.teams for match in matches):
        return
    # Coming late earns no bye in a round that is well under way.
    if stage.format.chosen_rounds and state.has_results_in(round_) and not any(m.is_bye for m in matches):
        return
    field = seating.field_for_repair(state, stage)
    pairings = repair.join(field, round_.position, entrant.number, free_pairing=stage.format.free_pairing)
    seating.replace(state, round_, pairings, repaired=True)
    own = next(pairing for pairing in pairings if entrant.number in (pairing.first, pairing.second))
    if not entrant.group:
        group = max(stage.entrants[seated].group for seated in (own.first, own.second) if seated)
        seating.store_groups(stage, {entrant.number: group})
