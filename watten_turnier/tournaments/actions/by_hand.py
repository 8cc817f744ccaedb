"""Pairings that people make: a lot from a hat, and two teams changing seats."""

from collections import Counter
from collections.abc import Sequence

from watten_turnier.core.problems import Problem, Refused, refuse_if_any

from ..models import Round
from ..queries import progress
from ..state import EntrantInfo, MatchInfo, State
from . import draws, seating
from .change import Change


def enter_lot(change: Change, start_numbers: Sequence[int], *, number: int) -> None:
    """Makes a draft of start numbers in the order drawn, table by table. Those left over have byes."""
    if number <= len(change.state.rounds):
        raise Refused(Problem("already-drawn", round=number))
    state = draws.make_way(change)
    stage = state.stage
    if not stage.format.can_draw_from_hat:
        raise Refused(Problem("no-hat"))
    field = state.field(stage)
    may_play = stage.format.may_play(field, len(state.rounds_in(stage)) + 1)
    entrants = {entrant.team: entrant.number for entrant in field.active if entrant.number in may_play}
    _check_everybody_once(start_numbers, set(entrants))
    order = [entrants[team] for team in start_numbers]
    drawn = stage.format.from_hat(field, order)
    notices = seating.as_json(drawn.notices)
    seating.store(state, stage, drawn.pairings, origin=Round.Origin.HAT, notices=notices)
    change.log("round-from-hat", round=number)


def swap(change: Change, number: int, teams: tuple[int, int]) -> list[Problem]:
    """Two teams change seats. Returns the rematches and second byes that this makes."""
    state = change.state
    round_ = draws.existing(state, number)
    if not can_swap(state, number):
        raise Refused(Problem("no-swap"))
    seats = {e.team.number: (e, match) for match in state.matches_in(round_) for e in match.entrants}
    if unseated := [team for team in teams if team not in seats]:
        raise Refused(Problem("not-seated", round=number, teams=tuple(unseated)))
    (one, here), (other, there) = seats[teams[0]], seats[teams[1]]
    if here is there and not _get_other_partners(here, one, other):
        raise Refused(Problem("same-table"))
    if in_the_way := [match for match in (here, there) if match.has_result]:
        raise Refused(*progress.by_round("results-in-the-way", in_the_way))
    if gone := [team for match in (here, there) for team in match.teams if not team.is_active]:
        raise Refused(Problem("team-not-playing", team=gone[0].number))
    field = state.field(round_.stage).exchanged(one.number, other.number, [round_.position])
    seating.rearrange(state, round_.stage, field, changed_by_hand=True)
    change.log("teams-swapped", round=number, teams=list(teams))
    after = change.state
    matches = after.matches_in(after.rounds[number - 1])
    return repeats(after, [match for match in matches if match.slot in (here.slot, there.slot)])


def can_swap(state: State, number: int) -> bool:
    stage = state.rounds[number - 1].stage
    return stage.format.can_swap(len(state.rounds_in(stage)))


def repeats(state: State, matches: Sequence[MatchInfo]) -> list[Problem]:
    """Those of these matches that their stage has twice."""
    if not matches or not matches[0].round.stage.format.minds_repeats:
        return []
    met = Counter(_meeting(match) for match in state.matches.values())
    together = Counter(frozenset(side.entrants) for match in state.matches.values() for side in match.sides)
    duos = (side for match in matches for side in match.sides if len(side.entrants) > 1)
    again = sorted(
        team.number for side in duos if together[frozenset(side.entrants)] > 1 for team in side.teams
    )
    if again:
        return [Problem("partner-again", teams=tuple(again))]
    return [
        Problem("bye-again" if match.is_bye else "played-before", teams=tuple(t.number for t in match.teams))
        for match in matches
        if met[_meeting(match)] > 1
    ]


def _get_other_partners(match: MatchInfo, one: EntrantInfo, other: EntrantInfo) -> bool:
    """Only then is a swap within a table any change."""
    return len(match.entrants) > 2 and match.side_of(one.team) != match.side_of(other.team)


def _meeting(match: MatchInfo) -> frozenset[frozenset[EntrantInfo]]:
    return frozenset(frozenset(side.entrants) for side in match.sides)


def _check_everybody_once(typed: Sequence[int], playing: set[int]) -> None:
    counts = Counter(typed)
    faults = {
        "hat-strangers": counts.keys() - playing,
        "hat-repeats": {team for team, count in counts.items() if count > 1},
        "hat-missing": playing - counts.keys(),
    }
    refuse_if_any([Problem(code, teams=tuple(sorted(teams))) for code, teams in faults.items() if teams])
