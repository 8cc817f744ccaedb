"""Keeps later matches true when a result that sent somebody on is changed."""

from watten_turnier.core.formats.tickets import is_too_late
from watten_turnier.core.problems import Problem, Refused

from ..models import Match, Round
from ..state import MatchInfo, State
from ..state.tournament import as_pairing
from . import seating
from .change import Change


def follow(change: Change, before: MatchInfo, after: MatchInfo) -> None:
    state = change.state
    if not before.is_final or (after.is_final and after.winner is before.winner):
        return
    match = state.matches[before.id]
    later = [
        other
        for round_ in match.round.stage.rounds[match.round.position :]
        for other in state.matches_in(round_)
        if not set(match.entrants).isdisjoint(other.entrants)
    ]
    if state.sells_tickets:
        _call_off(state, later + _in_the_way(state, match))
        _check_in_time(state, change.state, before)
    elif match.round is not match.round.stage.rounds[-1]:
        _exchange(state, before, match, later)


def _in_the_way(state: State, match: MatchInfo) -> list[MatchInfo]:
    """A match that is open again needs its table and its teams back."""
    return [
        other
        for other in (() if match.is_final else state.unsettled)
        if other is not match and (other.table == match.table or set(other.teams) & set(match.teams))
    ]


def _call_off(state: State, matches: list[MatchInfo]) -> None:
    """Swapping tickets could put a team at two tables, so these matches are called afresh."""
    _check_unplayed(matches)
    Match.objects.filter(pk__in=[match.id for match in matches]).delete()
    Round.objects.filter(stage_id=state.stage.id, match=None).delete()


def _check_in_time(state: State, after: State, before: MatchInfo) -> None:
    """If nobody went on from this match, its place on the next level may have been given away."""
    field, old = state.field(state.stage), as_pairing(before, with_result=True)
    history = tuple(old if pairing[:2] == old[:2] else pairing for pairing in field.history)
    if is_too_late(field._replace(history=history), after.field(after.stage)):
        raise Refused(Problem("levels-played-without"))


def _exchange(state: State, before: MatchInfo, match: MatchInfo, later: list[MatchInfo]) -> None:
    """The new winner takes the old one's seats. That needs both still there, and the old one seated."""
    _check_unplayed(later)
    seated = {entrant.number for other in later for entrant in other.entrants}
    went_on = before.winner and before.winner.number in seated
    if not (went_on and match.is_final and match.winner and all(team.is_active for team in match.teams)):
        raise Refused(Problem("take-back-first", round=match.round.number + 1))
    one, other = (entrant.number for entrant in match.entrants)
    for round_ in {match.round for match in later}:
        seating.exchange(state, round_, {one: other, other: one}, repaired=True)


def _check_unplayed(matches: list[MatchInfo]) -> None:
    for match in matches:
        if match.has_result:
            raise Refused(Problem("later-match-played", table=match.table, round=match.round.number))
