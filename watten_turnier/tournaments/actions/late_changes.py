"""Teams that come or go after a draw. Each round gets the smallest repair that will do."""

from watten_turnier.core.games import walkover
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.results import Event, Source, Verb

from ..models import Team
from ..state import MatchInfo, State, TeamInfo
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
    is_new = not state.matches_of(team)
    if is_new and stage.position:
        raise Refused(Problem("too-late-to-join"))
    field = stage.format.admit(state.field(stage), number, _open_rounds(state), is_new=is_new)
    seating.rearrange(state, stage, field, repaired=True)


def unseat(change: Change, number: int, *, no_show: bool) -> None:
    """What is played stands, what is begun ends in walkovers, and later rounds are repaired."""
    state = change.state
    if state.draft and not state.stage.format.can_leave_a_draft:
        raise Refused(Problem("draft-is-open", round=state.draft.number))
    team = state.teams[number]
    under_way = None if no_show else match_under_way(state, team)
    for match in [match for match in state.matches.values() if team in match.teams]:
        _leave_match(change, match.id, number, is_under_way=match is under_way)
    state = change.state
    seating.drop_rounds(state, keep=len(state.rounds))


def match_under_way(state: State, team: TeamInfo) -> MatchInfo | None:
    """The match that a team may be playing at this moment: not one of a round drawn ahead."""
    match = next((match for match in state.matches_of(team) if match.is_out), None)
    return (
        match if match and (match.round is state.current_round or state.has_results_in(match.round)) else None
    )


def _open_rounds(state: State) -> list[int]:
    """One slow table does not keep a round open once the next has results."""
    rounds = state.stage.rounds
    latest = max((at for at, round_ in enumerate(rounds) if state.has_results_in(round_)), default=0)
    return [round_.position for round_ in rounds[latest:] if not state.is_in(round_)]


def _leave_match(change: Change, match_id: int, number: int, *, is_under_way: bool) -> None:
    state = change.state
    match, team = state.matches[match_id], state.teams[number]
    stage, position = match.round.stage, match.round.position
    if match.is_out and (match.has_result or stage.format.forfeits(under_way=is_under_way)):
        games = match.rules.filled(match.games, walkover(match.side_of(team)))
        results.record(change, {match: Event(Verb.DECIDE, Source.DESK, games)})
    elif match.is_out or (match.is_bye and not state.is_in(match.round)):
        entrant = next(entrant for entrant in match.entrants if entrant.team is team)
        field = state.field(stage)
        pairings = stage.format.leave(field, position, entrant.number)
        seating.rearrange(state, stage, field.with_round(position, pairings), repaired=True)
