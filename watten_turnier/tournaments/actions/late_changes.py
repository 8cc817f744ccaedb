"""Teams that come or go after a draw. In a published round only their own table changes, unless asked."""

from watten_turnier.core.games import Game, walkover
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.results import Event, Source, Verb

from ..models import Team
from ..queries import offers
from ..queries.offers import Start
from ..state import MatchInfo, RoundInfo, TeamInfo
from . import results, seating
from .change import Change


def withdraw(change: Change, number: int, *, no_show: bool = False, pair_anew: bool = False) -> None:
    """A `no_show` was not at the table either when its opponent was missed, so both get nothing."""
    team = change.state.team(number)
    if team.status == Team.Status.PLAYING:
        missed = offers.unclaimed_walkover(change.state, team) if no_show else None
        _mark_withdrawn(change, team)
        unseat(change, number, pair_anew=pair_anew)
        if missed:
            _end_in(change, change.state.matches[missed.id], walkover(0, 1), after=())


def admit(change: Change, number: int, start: Start = Start.NOW) -> None:
    """Lets a team play that was waiting, missing or withdrawn."""
    state = change.state
    team = state.team(number)
    if team.status != Team.Status.PLAYING:
        Team.objects.filter(pk=team.id).update(status=Team.Status.PLAYING, present=True)
        change.log("team-admitted", teams=[number])
        seat(change, number, start)


def seat(change: Change, number: int, start: Start = Start.NOW) -> None:
    """Finds a team a seat in each drawn round that is still to be played."""
    state = change.state
    team = state.teams[number]
    if not state.rounds or not team.is_active:
        return
    is_new = not state.matches_of(team)
    if is_new and state.stage.position:
        raise Refused(Problem("too-late-to-join"))
    under_way = [each for each in state.rounds_in(state.stage) if offers.is_under_way(state, each)]
    rounds = [round_ for round_ in offers.open_rounds(state) if not (start.waits and round_ in under_way)]
    if start.relieves_stand_in:
        _relieve_stand_in(change, team, rounds)
    state = change.state
    stage, field = state.stage, state.field(state.stage)
    if start is Start.SWAPPING_IN:
        field = field._replace(published=frozenset(round_.position for round_ in under_way))
    field = stage.format.admit(field, number, [round_.position for round_ in rounds], is_new=is_new)
    seating.rearrange(state, stage, field, repaired=True)


def unseat(change: Change, number: int, *, forfeit: bool = True, pair_anew: bool = False) -> None:
    """What is played stands, what is under way ends in walkovers, and in later rounds its opponents rest.

    To `pair_anew` lets them play the team with the bye instead, which is only right if nobody has begun.
    """
    state = change.state
    if state.draft and not state.stage.format.can_leave_a_draft:
        raise Refused(Problem("draft-is-open", round=state.draft.number))
    team = state.teams[number]
    for match in [match for match in state.matches.values() if team in match.teams]:
        anew = pair_anew and offers.can_pair_anew(state, match)
        under_way = forfeit and not anew and offers.is_under_way(state, match.round)
        _leave_match(change, match.id, number, under_way=under_way, pair_anew=anew)
    state = change.state
    seating.drop_rounds(state, keep=len(state.rounds))


def _mark_withdrawn(change: Change, team: TeamInfo) -> None:
    Team.objects.filter(pk=team.id).update(status=Team.Status.WITHDRAWN)
    change.log("team-withdrawn", teams=[team.number])


def _relieve_stand_in(change: Change, team: TeamInfo, rounds: list[RoundInfo]) -> None:
    """The stand-in plays out what it has begun, and is not drawn again."""
    state = change.state
    stand_in, stage = offers.spare_stand_in(state), state.stage
    if not stand_in or stand_in is team:
        raise Refused(Problem("no-stand-in-to-relieve"))
    its_rounds = {match.round for match in state.matches.values() if team in match.teams}
    free = [
        round_.position
        for round_ in rounds
        for match in state.matches_in(round_)
        if stand_in in match.teams and not (match.has_result or round_ in its_rounds)
    ]
    number_of = {entrant.team: entrant.number for entrant in stage.entrants.values()}
    field = state.field(stage).exchanged(number_of[stand_in], number_of[team], free)
    seating.rearrange(state, stage, field, repaired=True)
    _mark_withdrawn(change, stand_in)


def _leave_match(change: Change, match_id: int, number: int, *, under_way: bool, pair_anew: bool) -> None:
    state = change.state
    match, team = state.matches[match_id], state.teams[number]
    stage, position = match.round.stage, match.round.position
    if match.is_out and (match.has_result or stage.format.forfeits(under_way=under_way)):
        _end_in(change, match, walkover(match.side_of(team)), after=match.games)
    elif match.is_out or (match.is_bye and not state.is_in(match.round)):
        entrant = next(entrant for entrant in match.entrants if entrant.team is team)
        field = state.field(stage)._replace(published=frozenset()) if pair_anew else state.field(stage)
        pairings = stage.format.leave(field, position, entrant.number)
        seating.rearrange(state, stage, field.with_round(position, pairings), repaired=True)


def _end_in(change: Change, match: MatchInfo, unplayed: Game, *, after: tuple[Game, ...]) -> None:
    results.record(change, {match: Event(Verb.DECIDE, Source.DESK, match.rules.filled(after, unplayed))})
