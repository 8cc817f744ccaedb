"""Pairings that people make: a lot from a hat, and two teams changing seats."""

from collections import Counter
from collections.abc import Sequence

from watten_turnier.core.formats import tables
from watten_turnier.core.problems import Problem, Refused, refuse_if_any

from ..models import Round
from ..queries import progress
from ..state import MatchInfo, State
from . import draws, seating
from .change import Change


def enter_lot(change: Change, start_numbers: Sequence[int], *, number: int) -> None:
    """Makes a draft of start numbers in the order drawn: two a table, and an odd one out has the bye."""
    if number <= len(change.state.rounds):
        raise Refused(Problem("already-drawn", round=number))
    state = draws.make_way(change)
    stage = state.stage
    if not stage.format.free_pairing:
        raise Refused(Problem("no-hat"))
    entrants = {e.team.number: e.number for e in stage.entrants.values() if e.team.is_active}
    _check_everybody_once(start_numbers, set(entrants))
    order = [entrants[team] for team in start_numbers]
    pairs = list(zip(order[::2], [*order[1::2], None], strict=False))
    drawn = tables.seat(state.field(stage), len(stage.rounds) + 1, pairs)
    seating.store(stage, drawn.pairings, origin=Round.Origin.HAT, notices=seating.as_json(drawn.notices))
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
    if here is there:
        raise Refused(Problem("same-table"))
    if in_the_way := [match for match in (here, there) if match.has_result]:
        raise Refused(*progress.by_round("results-in-the-way", in_the_way))
    seating.exchange(
        state, round_, {one.number: other.number, other.number: one.number}, changed_by_hand=True
    )
    change.log("teams-swapped", round=number, teams=list(teams))
    after = change.state
    matches = after.matches_in(after.rounds[number - 1])
    return repeats(after, [match for match in matches if match.slot in (here.slot, there.slot)])


def can_swap(state: State, number: int) -> bool:
    """Where any two may meet, and in a bracket's first round before the second is drawn."""
    round_ = state.rounds[number - 1]
    form = round_.stage.format
    opens_a_bracket = form.eliminates and not form.continuous and len(round_.stage.rounds) == 1
    return form.chosen_rounds or opens_a_bracket


def repeats(state: State, matches: Sequence[MatchInfo]) -> list[Problem]:
    """Those of these matches that their stage has twice."""
    if not matches or matches[0].round.stage.format.eliminates:
        return []
    met = Counter(frozenset(match.entrants) for match in state.matches.values())
    return [
        Problem("bye-again" if match.is_bye else "played-before", teams=tuple(t.number for t in match.teams))
        for match in matches
        if met[frozenset(match.entrants)] > 1
    ]


def _check_everybody_once(typed: Sequence[int], playing: set[int]) -> None:
    counts = Counter(typed)
    faults = {
        "hat-strangers": counts.keys() - playing,
        "hat-repeats": {team for team, count in counts.items() if count > 1},
        "hat-missing": playing - counts.keys(),
    }
    refuse_if_any([Problem(code, teams=tuple(sorted(teams))) for code, teams in faults.items() if teams])
