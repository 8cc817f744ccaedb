"""Seats the matches of a results file that are not drawn yet. For result_files only."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count

from watten_turnier.core.formats import advance
from watten_turnier.core.formats.base import Pairing
from watten_turnier.core.problems import Problem, Refused, refuse_if_any

from ..models import Round
from ..queries import progress
from ..queries.standings import stage_ranking
from ..rows import MatchRow
from ..state import EntrantInfo, MatchInfo, RoundInfo, StageInfo, State
from . import draws, seating, tickets
from .change import Change


def pair(change: Change, number: int, rows: list[MatchRow], later: Sequence[MatchRow]) -> list[Problem]:
    """Seats the rows that have no match yet. `later` are the rows of the rounds that follow."""
    state = change.state
    round_ = state.round(number)
    if round_ and not round_.published:
        draws.publish(change, number)
    fresh = [row for row, match in zip(rows, match_up(state, round_, rows), strict=True) if match is None]
    if not fresh:
        return []
    notices = []
    if round_ is None:
        notices = _open_round(change, number, fresh, later)
        state = change.state
    stage = round_.stage if round_ else state.stage
    position = round_.position if round_ else len(state.rounds_in(stage)) + 1
    seated = state.matches_in(round_) if round_ else []
    free = _free_entrants(state, stage, position, seated)
    pairings = _pairings(fresh, position, free, seated, shares_tables=not stage.format.plays_in_step)
    mismatches = stage.format.cannot_meet(state.field(stage), position, [row.teams for row in fresh])
    refuse_if_any([problem.at(line=fresh[at].line) for at, problem in mismatches.items()])
    left_out = [entrant for entrants in free.values() for entrant in entrants if entrant.team.is_active]
    tables = [*(match.table for match in seated), *(pairing.table for pairing in pairings)]
    if not fresh[0].names_byes and stage.format.had_byes(position, tables, len(left_out)):
        for slot, entrant in enumerate(left_out, pairings[-1].slot + 1):
            pairings.append(Pairing.of(position, slot, 0, [[entrant.number]]))
        left_out = []
    teams = tuple(entrant.team.number for entrant in left_out) if stage.format.plays_in_step else ()
    if teams:
        notices.append(Problem("not-seated", round=number, teams=teams))
    seating.store(state, stage, pairings, published=True, origin=Round.Origin.FILE)
    Round.objects.filter(stage_id=stage.id, position=position).update(notices=seating.as_json(notices))
    grouped = zip(fresh, pairings, strict=False)
    if stage.format.has_groups and position == 1:
        seating.store_groups(stage, {e: row.group for row, p in grouped for e in p.seated if row.group})
    change.log("round-from-file", round=number)
    return notices


def match_up(state: State, round_: RoundInfo | None, rows: list[MatchRow]) -> list[MatchInfo | None]:
    """Each row's stored match, if it has one."""
    stored = defaultdict(list)
    for match in sorted(state.matches_in(round_), key=lambda match: match.slot) if round_ else ():
        stored[frozenset(frozenset(team.number for team in side.teams) for side in match.sides)].append(match)
    return [same.pop(0) if (same := stored[row.meeting]) else None for row in rows]


def sell_missing_tickets(change: Change, rows: Sequence[MatchRow]) -> None:
    """A ticket that plays on the first level has been bought."""
    state = change.state
    played = Counter(state.teams[team] for row in rows if row.round == 1 for team in row.teams)
    missing = {team.id: count - state.tickets[team] for team, count in played.items()}
    if more := sum(max(0, count) for count in missing.values()):
        short = {team.number for team in played if missing[team.id] > 0}
        with _blaming(next(row for row in rows if short.intersection(row.teams))):
            tickets.check_sale(state, more)
        tickets.add_entrants(state, missing)
    change.update(sale_open=False)


def infer_groups(state: State) -> None:
    """A file need not name the groups: they show in who has played whom."""
    for stage in state.stages:
        seating.store_groups(stage, stage.format.groups(state.field(stage)))


def _open_round(
    change: Change, number: int, rows: list[MatchRow], later: Sequence[MatchRow]
) -> list[Problem]:
    state = change.state
    with _blaming(rows[0], new_round=number):
        if number != len(state.rounds) + 1:
            raise Refused(Problem("round-missing", round=len(state.rounds) + 1))
        if not state.plays_in_step:
            return []
        is_new_stage = state.is_stage_drawn and state.has_next_stage
        going_on = _going_on_by_file(state, rows, later) if is_new_stage else []
        draws.make_way(change, going_on=going_on)
    teams = tuple(sorted(state.stage.entrants[entrant].team.number for entrant in going_on))
    return [Problem("gone-on-by-file", round=number, teams=teams)] if teams else []


def _going_on_by_file(state: State, rows: list[MatchRow], later: Sequence[MatchRow]) -> list[int]:
    """The entrants whom the file shows in the next stage, best first. Empty if the ranking decides.

    A file holds no deciders, deductions or withdrawals, so its games alone may rank the teams otherwise.
    """
    stage, following = state.stage, state.rules.stages[state.stage.position + 1]
    team_of = {number: entrant.team.number for number, entrant in stage.entrants.items()}
    shown = {team for row in (*rows, *later) for team in row.teams}
    places = advance.count(len(state.field(stage).active), state.rules.stages[stage.position], following)
    qualified: set[int] = set()
    with suppress(Refused):  # a tie at the line
        qualified = {team_of[entrant] for entrant in progress.qualifiers(state)}
        # In a file that was not exported from here, a slip of the pen is likelier.
        if shown == qualified or not rows[0].names_byes:
            return []
    # A single round of teams that have qualified may be just the tables that are done so far.
    is_whole = bool(later) or (rows[0].names_byes and not shown < qualified)
    shows_all = len(shown) == places or (is_whole and len(shown) < places)
    best_first: dict[int, int] = {}  # start number to entrant
    for standing in stage_ranking(state, stage):
        best_first.setdefault(team_of[standing.tally.entrant], standing.tally.entrant)
    return [entrant for team, entrant in best_first.items() if shows_all and team in shown]


@contextmanager
def _blaming(row: MatchRow, *, new_round: int = 0) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        problems = refused.problems
        if new_round:
            problems = [Problem("round-not-added", round=new_round, because=why) for why in problems]
        raise Refused(*(problem.at(line=row.line) for problem in problems)) from refused


def _free_entrants(
    state: State, stage: StageInfo, position: int, seated: list[MatchInfo]
) -> dict[int, list[EntrantInfo]]:
    """By start number, those who may play in this round and have no seat in it."""
    may_play = stage.format.may_play(state.field(stage), position)
    taken = {entrant for match in seated for entrant in match.entrants}
    free = defaultdict(list)
    for number, entrant in stage.entrants.items():
        if number in may_play and entrant not in taken:
            free[entrant.team.number].append(entrant)
    return free


def _pairings(
    rows: list[MatchRow],
    position: int,
    free: dict[int, list[EntrantInfo]],
    seated: list[MatchInfo],
    *,
    shares_tables: bool,
) -> list[Pairing]:
    used = {match.table for match in seated}
    named = {row.table for row in rows} | used
    spare = (table for table in count(1) if table not in named)
    pairings, reasons = [], []
    for slot, row in enumerate(rows, max((match.slot + 1 for match in seated), default=0)):
        if stuck := [team for team in row.teams if not free[team] or row.teams.count(team) > 1]:
            reasons.append(Problem("no-free-seat", line=row.line, team=stuck[0], round=row.round))
            continue
        sides = [[free[team].pop(0).number for team in side] for side in row.sides]
        table = 0 if row.second is None else row.table or next(spare)
        if table and table in used and not shares_tables:
            reasons.append(Problem("table-taken", line=row.line, table=table))
        used.add(table)
        pairings.append(Pairing.of(position, slot, table, sides))
    refuse_if_any(reasons)
    return pairings
