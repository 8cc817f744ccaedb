"""Two things that must hold of every change: the desk is told, and undoing it leaves no trace."""

from django.db import transaction

from tests.evening import BY
from watten_turnier.core.formats import advance
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.actions import by_hand, door, late_changes, results, rulings, teams, undo
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.queries.standings import stage_ranking, standings
from watten_turnier.transactions import writing
from watten_turnier.wording.consequences import topics
from watten_turnier.wording.matches import games_text, team_text

UNDOABLE = {
    results.decide,
    results.accept,
    teams.add_teams,
    teams.edit_team,
    teams.remove_team,
    late_changes.withdraw,
    late_changes.admit,
    rulings.deduct,
    rulings.disqualify,
    rulings.lift_disqualification,
    door.set_paid,
    by_hand.swap,
}


def check_told(change, entered=()):
    """Works the differences out the plain way, and looks for each in what a preview would show."""
    before, after, consequences = change.before, change.state, change.consequences
    said = {topic.key: " ".join(topic.lines) for topic in topics(consequences, entered)}
    is_asked = consequences.reach_beyond(entered)

    def expect(key, teams, *, asked=True):
        assert all(team_text(team) in said.get(key, "") for team in teams), (key, said)
        assert key in said
        assert is_asked or not asked

    old, new = ({match.code: match for match in state.published_matches} for state in (before, after))
    published = {round_.id for round_ in before.published_rounds}
    for code, match in old.items():
        if code not in new:
            expect("cancelled", match.sides)
        elif scores(match) != scores(new[code]):
            is_first = scores(new[code])[: len(match.games)] == scores(match)
            if not (is_first and match.id in entered):
                expect("results", match.sides)
                assert games_text(match, match.games) in said["results"]
                assert games_text(match, new[code].games) in said["results"]
    for code, match in new.items():
        if code not in old and not after.plays_in_step and before.rounds:
            expect("sitting-out" if match.is_bye else "called", match.sides, asked=False)
        elif code not in old and match.round.id in published:
            expect("reseated", match.sides)

    playing = ids(before.active_teams)
    for team in (team for team in after.active_teams if team.id not in playing and after.still_in(team)):
        to_play = [r for r in after.rounds_in(after.stage) if after.plays_in_step and not after.is_in(r)]
        if any(all(team not in match.teams for match in after.matches_in(round_)) for round_ in to_play):
            expect("sitting-out", [team])

    if (was := going_on(before)) and (now := going_on(after)) and ids(was) != ids(now):
        expect("going-on", [team for team in now if team.id not in ids(was)])
    if before.is_final and not after.is_final:
        expect("prizes", [])
    elif before.is_final:
        for was, now in zip(podium(before), podium(after), strict=False):
            if ids(was) != ids(now):
                expect("prizes", now)


def scores(match):
    return [(game.score, game.absent) for game in match.result.games]


def ids(teams):
    return {team.id for team in teams}


def going_on(state):
    """From the first stage, once that is played and unless a tie decides."""
    first, finals = state.stages[0], state.stages[1:]
    if not (
        finals or (state.has_next_stage and state.is_stage_drawn and not (state.unsettled or state.draft))
    ):
        return None
    field = state.field(first)
    there = [
        one._replace(active=True) if finals and one.number in finals[0].entrants else one
        for one in field.entrants
    ]
    try:
        numbers = advance.qualifiers(
            field._replace(entrants=tuple(there)), stage_ranking(state, first), state.rules.stages[1]
        )
    except Refused:
        return None
    return [first.entrants[number].team for number in numbers]


def podium(state):
    rows = [row for row in standings(state) if row.place]
    return [[row.team for row in rows if row.place == top.place] for top in rows[:3]]


def as_it_is(state):
    """All but the numbers of events, which only ever grow."""
    return {
        "teams": [repr(team) for team in state.teams.values()],
        "entrants": [
            [(e.id, e.number, e.group, e.team.id) for e in s.entrants.values()] for s in state.stages
        ],
        "rounds": [(r.id, r.published, r.repaired, r.changed_by_hand, r.seed) for r in state.rounds],
        "matches": [
            (m.id, m.code, m.table, m.slot, [e.id for e in m.entrants], m.result._replace(number=0))
            for m in state.matches.values()
        ],
        "deductions": [(d.pk, d.team_id, d.stage, d.points) for d in state.layout.deductions],
        "standings": [(row.place, row.team.id, row.tally.points) for row in standings(state)],
    }


def check_undo(change):
    """Then puts the change back, as if the undo had never been."""
    if not change.entries:
        return
    with writing():
        with changing(change.tournament, BY) as undoing:
            undo.take_back(undoing, change.entries[0].pk)
        assert as_it_is(undoing.state) == as_it_is(change.before)
        assert LogEntry.objects.filter(what="undone").exists()
        check_told(undoing)
        transaction.set_rollback(True)
