"""What must hold after every step of an evening."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

from django.db import transaction

from tests.faults.walk import as_games
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.actions import draws, tickets, tournaments, undo
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.queries import progress
from watten_turnier.tournaments.queries.consequences import Consequences
from watten_turnier.tournaments.queries.standings import group_tables, standings
from watten_turnier.tournaments.state import cache
from watten_turnier.transactions import writing


def take_step(walk, step, seed):
    before = walk.state
    try:
        getattr(walk, step)(Random(seed))
    except Refused:
        assert step not in ("restore", "back_up", "enter_round", "accept")
        assert picture(read_afresh(walk)) == picture(before)
    if step != "restore":
        assert all(team.is_active for m in Consequences(before, walk.state).seated for team in m.teams)
    try_a_late_undo(walk, Random(seed))


def check(walk):
    state = walk.state
    assert picture(state) == picture(read_afresh(walk))
    check_seats(state)
    check_results(state, walk.model)
    check_sums(state, walk.model)
    check_order(state, walk.model)
    check_eliminations(state)


def try_a_late_undo(walk, rng):
    """Of any earlier change: it is refused, or leaves a tournament that holds together."""
    entries = list(LogEntry.objects.filter(tournament=walk.tournament, way_back__isnull=False).order_by("pk"))
    for entry in rng.sample(entries, min(1, len(entries))):
        with suppress(Refused), writing():
            walk.do(undo.take_back, entry.pk)
            assert picture(walk.state) == picture(read_afresh(walk))
            check_seats(walk.state)
            check_eliminations(walk.state)
            transaction.set_rollback(True)


def read_afresh(walk):
    return cache._read(walk.slug, None)


def picture(state):
    seats = [
        (m.code, m.round.number, m.table, [e.number for e in m.entrants], m.result, m.worth, m.is_complete)
        for m in state.matches.values()
    ]
    rounds = [(r.id, r.published, r.notices, r.repaired, r.stage.round_title(r.number)) for r in state.rounds]
    fields = [state.field(stage) for stage in state.stages]
    return state.revision, state.rules, seats, rounds, fields, [repr(team) for team in state.teams.values()]


def check_seats(state):
    at_once = [state.unsettled] if state.sells_tickets else map(state.matches_in, state.rounds)
    for matches in at_once:
        taken = Counter(team for match in matches for team in match.teams)
        taken.update(match.table for match in matches if not match.is_bye)
        assert set(taken.values()) <= {1}
    assert all(map(state.matches_in, state.rounds[-1:]))
    assert all(len({entrant.group for entrant in match.entrants}) == 1 for match in state.matches.values())


def check_results(state, model):
    stored = {m.code: (m.games, m.is_disputed) for m in state.matches.values() if m.has_result}
    sent = {code: sheet for code, sheet in model.sheets.items() if sheet.games or sheet.claims}
    assert stored == {code: (as_games(sheet.games), sheet.is_disputed) for code, sheet in sent.items()}


def check_sums(state, model):
    shown = {}
    for row in standings(state):
        own = row.tally.points, row.tally.wins, row.tally.scored, row.tally.conceded
        shown[row.team.number] = [*map(sum, zip(shown.get(row.team.number, [0] * 4), own, strict=True))]
        assert (row.place is None) == bool(row.team.stand_in or row.team.disqualified)
    sums = model.sums(state, state.stages)
    assert shown == {number: sums[number] for number in shown}
    played = {team.number for m in state.matches.values() if m.has_result for team in m.teams}
    assert played | {team.number for team in state.active_teams} <= shown.keys()


def check_order(state, model):
    first = state.stages[0]
    rows = [row for row in standings(state) if row.place]
    assert all(a.stage.position >= b.stage.position for a, b in pairwise(rows))
    assert all(row.place in (at, rows[at - 2].place) for at, row in enumerate(rows, 1))
    if not first.format.ranks_by_points:
        return
    tables = [[row for row in rows if row.stage is first]]
    if first.settings.format == "groups":
        tables = group_tables(state, first).values()
    sums = model.sums(state, [first])
    keys = {number: (points, scored, -conceded) for number, (points, _, scored, conceded) in sums.items()}
    for above, below in (pair for table in tables for pair in pairwise(table)):
        assert keys[above.team.number] >= keys[below.team.number]
        if not first.deciders:
            assert (above.place == below.place) == (keys[above.team.number] == keys[below.team.number])


def check_eliminations(state):
    """Whoever won stands above whoever lost, who plays again for third place at most."""
    stage = state.stage
    places = {row.entrant: row.place for row in standings(state)}
    if stage.settings.format == "lives":
        check_lives(state, places)
        return
    for match in state.published_matches if stage.format.ends_once_decided else ():
        if match.round.stage is stage and match.is_final and match.winning_side and not match.is_bye:
            (winner,) = match.winning_side.entrants
            (loser,) = set(match.entrants) - {winner}
            if places[winner] and places[loser]:
                assert places[winner] < places[loser]
            later = [m for m in state.matches_of(loser.team) if m.round.number > match.round.number]
            assert sum(loser in m.entrants for m in later) <= (not state.sells_tickets)


def check_lives(state, places):
    """Nobody plays on without a life, and whoever is out stands below all who played a later round."""
    lost, last = Counter(), {}
    for match in state.published_matches:
        for entrant in match.entrants:
            assert lost[entrant] < state.stage.settings.lives or not entrant.team.is_active
            last[entrant] = match.round.number
            if match.is_final and entrant not in getattr(match.winning_side, "entrants", ()):
                lost[entrant] += 1
    for out in (entrant for entrant in last if lost[entrant] >= state.stage.settings.lives):
        later = [places.get(entrant) for entrant in last if last[entrant] > last[out]]
        assert not places[out] or all(place < places[out] for place in later if place)


def play_to_the_end(walk):
    """By doing only what the overview names as the next step."""
    rng = Random(0)
    for _ in range(200):
        match progress.next_step(walk.state):
            case "teams":
                walk.add_late(rng)
            case "draw" if walk.state.sells_tickets and walk.state.rounds:
                raise AssertionError("Matches with tickets are called by themselves.")
            case "draw":
                walk.do(draws.draw, seed=0, publish=True)
            case "publish":
                walk.draw(rng)
            case "enter" | "settle":
                walk.enter_round(rng)
            case "accept":
                walk.accept(rng)
            case "sale":
                walk.do(tickets.close_sale)
            case "tie" if not walk.state.is_final:
                walk.settle(rng)
            case _:
                check(walk)
                return walk.do(tournaments.set_locked, locked=True)
    raise AssertionError("The evening does not end.")
