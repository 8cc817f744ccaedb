from random import Random

import pytest

from tests.evening import Evening, refusal
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.games import Kind
from watten_turnier.tournaments import demo
from watten_turnier.tournaments.actions import (
    by_hand,
    draws,
    late_changes,
    rulings,
    teams,
    tickets,
    tournaments,
)
from watten_turnier.tournaments.queries.offers import Start
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.wording import explain

pytestmark = pytest.mark.django_db
LATE = TeamRow(("Spät", "Dran"))


def finish_others(evening, round, team):
    for match in evening.matches(round):
        if match.is_out and team not in [t.number for t in match.teams]:
            evening.enter(match, "15:9", "15:9", "15:9")


@pytest.mark.parametrize("format", ["lot", "swiss", "rotation", "round-robin", "groups", "knockout"])
def test_a_late_team_takes_the_byes_seat_and_no_other_table_changes(format):
    evening = Evening(7, format=format).draw()
    before = evening.pairs()
    evening.add(LATE)
    resting = before.pop(0)
    assert evening.pairs() == before | {4: (*resting, 8)}
    assert len(evening.play().standings) == 8


def test_a_late_team_in_an_even_field_gets_one_bye_at_most():
    evening = Evening(8).draw().draw().draw()
    evening.do(teams.add_teams, [LATE], start=Start.SWAPPING_IN)
    assert [evening.pairs(round)[0] for round in (1, 2, 3)].count((9,)) == 1
    assert len(evening.state.matches_of(evening.state.teams[9])) == 3


def test_coming_late_earns_no_bye_in_a_round_under_way():
    evening = Evening(8).draw()
    evening.enter(evening.match(table=1), "15:9", "15:9", "15:9")
    evening.add(LATE)
    assert 0 not in evening.pairs()


def test_a_full_bracket_refuses_a_late_team_whole():
    evening = Evening(8, format="knockout").draw()
    assert refusal(evening.add, LATE).codes == ["no-seat-for-late-team"]
    assert len(evening.state.teams) == 8


def test_a_team_leaves_after_game_one():
    evening = Evening(8).draw().draw()
    leaver, opponent = evening.pairs()[2]
    ahead, table_ahead = evening.pairs(2), evening.match(2, team=leaver).table
    evening.enter(evening.match(table=2), "15:4")
    evening.do(late_changes.withdraw, leaver)
    assert [game.kind for game in evening.match(table=2).games] == [Kind.PLAYED, Kind.WALKOVER, Kind.WALKOVER]
    left = {*ahead.pop(table_ahead)} - {leaver}
    assert evening.pairs(2) == ahead | {0: tuple(left)}
    finish_others(evening, 1, leaver)
    assert evening.state.is_in(evening.state.rounds[0])
    by_team = {figures[1]: figures[2:] for figures in evening.figures()}
    assert by_team[leaver] == (20, 1, 15, 4 + 15 + 15)
    assert by_team[opponent] == (40, 2, 4 + 15 + 15, 15 + 9 + 9)


def test_the_opponent_of_a_no_show_plays_the_team_with_the_bye():
    evening = Evening(7).draw()
    before = evening.pairs()
    absent, opponent = before[1]
    evening.do(late_changes.withdraw, absent, pair_anew=True)
    resting = before.pop(0)
    assert evening.pairs() == before | {1: (*resting, opponent)}
    assert absent not in [row.team.number for row in evening.standings]


def test_a_preview_shows_the_repair_and_changes_nothing():
    evening = Evening(7).draw()
    before, revision = evening.pairs(), evening.state.revision
    trial = evening.preview(teams.add_teams, [LATE])
    assert [[team.number for team in match.teams] for match in trial.seated] == [[*before[0], 8]]
    assert (evening.pairs(), evening.state.revision) == (before, revision)


def test_a_team_can_be_removed_until_it_has_a_result():
    evening = Evening(6).draw()
    evening.enter(evening.match(table=1), "15:4")
    refusal(evening.do, teams.remove_team, evening.pairs()[1][0])
    removed, opponent = evening.pairs()[2]
    evening.do(teams.remove_team, removed)
    assert (removed in evening.state.teams, evening.pairs()[0]) == (False, (opponent,))


def test_a_disqualification_takes_the_place_away_until_it_is_lifted():
    evening = Evening(6).play()
    before, best = evening.figures(), evening.standings[0].team.number
    evening.do(rulings.disqualify, best, "Karten gezinkt")
    assert [figures[:2] for figures in evening.figures()[-2:]] == [(5, before[-1][1]), (None, best)]
    evening.do(rulings.lift_disqualification, best)
    assert evening.figures() == before


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format", FORMATS)
def test_every_format_ends_although_teams_leave_at_any_moment(format, seed):
    rng = Random(seed)
    finals = 0 if FORMATS[format].why_nothing_follows else 4
    evening = Evening(rng.randint(7, 12), format=format, finals=finals)
    evening.do(tickets.close_sale)
    evening.do(draws.draw, seed=seed, publish=True)
    for until in (0, 1, 2):
        demo.play(evening.tournament, rng, until)
        if until and not evening.state.is_stage_drawn:
            evening.draw(seed)
        leaver = rng.choice(evening.state.active_teams).number
        evening.do(late_changes.withdraw, leaver, pair_anew=rng.random() < 0.5)
    state = evening.play().state
    assert state.is_final
    seated = {team for match in state.matches.values() if not match.is_bye for team in match.teams}
    assert {row.team for row in evening.standings if row.place} >= seated | set(state.active_teams)


def test_a_team_that_leaves_after_nothing_but_a_bye_takes_no_place():
    evening = Evening(5).play(until=1)
    (resting,) = evening.pairs()[0]
    evening.do(late_changes.withdraw, resting)
    assert resting not in [row.team.number for row in evening.standings]
    evening.do(late_changes.admit, resting)
    assert evening.row(resting).tally.points == 40


def test_a_draft_that_all_its_teams_leave_is_gone():
    evening = Evening(2)
    evening.do(draws.draw, seed=1)
    for number in (1, 2):
        evening.do(late_changes.withdraw, number)
    assert evening.state.rounds == []


def test_finals_fall_away_when_nobody_is_left_to_play_them():
    evening = Evening(3, rounds=1, finals=2).play(until=1)
    for number in (1, 2, 3):
        evening.do(late_changes.withdraw, number)
    assert evening.state.is_final


def test_a_team_that_would_get_no_match_at_all_is_too_late():
    evening = Evening(4, rounds=1).draw()
    evening.enter(evening.match(table=1), "15:9")
    assert "zu spät" in explain(refusal(evening.add, LATE))[0]


def test_a_withdrawn_team_can_be_removed_once_its_walkover_is_taken_out():
    evening = Evening(4).draw()
    leaver, opponent = evening.pairs()[1]
    evening.do(late_changes.withdraw, leaver)
    evening.enter(evening.match(table=1))
    evening.do(teams.remove_team, leaver)
    assert (leaver in evening.state.teams, evening.pairs()[0]) == (False, (opponent,))


def test_a_ticket_that_sat_out_can_come_back_early_but_not_to_walk_into_the_final():
    evening = Evening(8, "josefi")
    evening.do(tournaments.update, tables=1)
    evening.do(tickets.close_sale)
    (match,) = evening.draw().state.unsettled
    leaver = next(team for team in evening.state.active_teams if team not in match.teams).number
    evening.do(late_changes.withdraw, leaver)
    evening.preview(late_changes.admit, leaver)
    evening.play()
    assert "zu spät" in explain(refusal(evening.do, late_changes.admit, leaver))[0]


def test_a_team_that_comes_back_to_a_round_robin_meets_nobody_twice():
    evening = Evening(5, format="round-robin").play(until=4).draw()
    for number in evening.pairs(5)[1]:
        evening.do(late_changes.withdraw, number, no_show=True)
    evening.do(late_changes.admit, number)
    state = evening.state
    assert "played-before" not in [
        problem.code for problem in by_hand.repeats(state, state.published_matches)
    ]
