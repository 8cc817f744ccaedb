"""Stores a file of results, all or nothing. Rounds that are not drawn yet take their pairings from it."""

from collections.abc import Sequence
from itertools import groupby

from watten_turnier.core.agreement import tell_the_same
from watten_turnier.core.games import turned
from watten_turnier.core.problems import Problem, Refused, refuse_if_any
from watten_turnier.core.results import Event, Source, Status, Verb

from ..rows import MatchRow
from ..state import State
from . import file_pairings, results
from .change import Change


def import_results(change: Change, rows: Sequence[MatchRow]) -> list[Problem]:
    """Returns notices about whom it has seated, or not. Stored results are never overwritten."""
    notices = []
    state = change.state
    refuse_if_any(_unknown_teams(state, rows) or _wrong_sides(state, rows))
    if rows and state.sells_tickets:
        file_pairings.sell_missing_tickets(change, rows)
    ordered, done = sorted(rows, key=lambda row: row.round), 0
    for number, grouped in groupby(ordered, key=lambda row: row.round):
        same_round = list(grouped)
        done += len(same_round)
        notices += file_pairings.pair(change, number, same_round, later=ordered[done:])
        _store_games(change, number, same_round)
    file_pairings.infer_groups(change.state)
    return notices


def _unknown_teams(state: State, rows: Sequence[MatchRow]) -> list[Problem]:
    """Each once, where it is first named."""
    lines: dict[int, int] = {}
    for row in rows:
        for team in row.teams:
            if team not in state.teams or not state.teams[team].is_in_field:
                lines.setdefault(team, row.line)
    return [Problem("team-not-playing", line=line, team=team) for team, line in lines.items()]


def _wrong_sides(state: State, rows: Sequence[MatchRow]) -> list[Problem]:
    """A bye is always one entrant's own."""
    size = state.stage.format.side_size
    return [
        Problem("side-is-one" if row.second is None or size == 1 else "side-is-two", line=row.line)
        for row in rows
        if any(len(side) != (1 if row.second is None else size) for side in row.sides)
    ]


def _store_games(change: Change, number: int, rows: list[MatchRow]) -> None:
    state = change.state
    events, reasons = {}, []
    for row, match in zip(rows, file_pairings.match_up(state, state.round(number), rows), strict=True):
        if match is None or not row.games:
            continue
        as_seated = row.games if match.side_of(state.teams[row.first]) == 0 else [*map(turned, row.games)]
        try:
            games = match.rules.checked(as_seated)
        except Refused as refused:
            for problem in refused.problems:
                line = row.game_lines[problem.params.get("game", 0) - 1] if row.game_lines else row.line
                reasons.append(problem.at(line=line))
            continue
        stored = match.result.games if match.result.status is Status.FINAL else ()
        common = min(len(stored), len(games))
        if not tell_the_same(stored[:common], games[:common]):
            reasons.append(Problem("other-result-stored", line=row.line))
        elif len(games) > common:
            events[match] = Event(Verb.DECIDE, Source.DESK, stored + games[common:])
    refuse_if_any(reasons)
    results.record(change, events)
