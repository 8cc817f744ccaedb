"""Stores a file of results, all or nothing. Rounds that are not drawn yet take their pairings from it."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from watten_turnier.core.games import turned
from watten_turnier.core.problems import Problem, Refused, refuse_if_any
from watten_turnier.core.results import Event, Source, Status, Verb, is_same
from watten_turnier.wording import in_row, say

from .. import signals
from ..models import Tournament
from ..rows import MatchRow
from ..state import State, current
from . import file_pairings, results, tickets
from .change import editing


def import_results(tournament: Tournament, by: str, rows: Sequence[MatchRow]) -> list[Problem]:
    """Returns notices about teams that a round leaves out. Stored results are never overwritten."""
    notices = []
    with editing(tournament) as state:
        refuse_if_any(_unknown_teams(state, rows))
        if rows and state.sells_tickets:
            file_pairings.sell_missing_tickets(state, rows)
        for number, grouped in groupby(sorted(rows, key=lambda row: row.round), key=lambda row: row.round):
            same_round = list(grouped)
            notices += file_pairings.pair(current(tournament), by, number, same_round)
            _store_games(current(tournament), by, number, same_round)
        file_pairings.infer_groups(current(tournament))
        tickets.call_matches(tournament)
        signals.results_stored.send(Tournament, tournament=tournament, round_is_over=True)
    return notices


def _unknown_teams(state: State, rows: Sequence[MatchRow]) -> list[str]:
    return [
        in_row(row.line, _("No team with start number %(team)s is playing.") % {"team": team})
        for row in rows
        for team in row.teams
        if team not in state.teams or not state.teams[team].is_in_field
    ]


def _store_games(state: State, by: str, number: int, rows: list[MatchRow]) -> None:
    events, reasons = {}, []
    for row, match in zip(rows, file_pairings.match_up(state, state.round(number), rows), strict=True):
        if match is None or not row.games:
            continue
        as_seated = row.games if match.teams[0].number == row.first else [*map(turned, row.games)]
        try:
            games = match.rules.checked(as_seated)
        except Refused as refused:
            for problem in refused.problems:
                line = row.game_lines[problem.params.get("game", 0) - 1] if row.game_lines else row.line
                reasons.append(in_row(line, say(problem)))
            continue
        stored = match.result.games if match.result.status is Status.FINAL else ()
        common = min(len(stored), len(games))
        if not is_same(stored[:common], games[:common]):
            reasons.append(
                in_row(row.line, _("Another result is stored for this match. Correct it at the desk."))
            )
        elif len(games) > common:
            events[match] = Event(Verb.DECIDE, Source.DESK, stored + games[common:])
    refuse_if_any(reasons)
    if events:
        results.append(state, by, events)
