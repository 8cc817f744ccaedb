"""Absent and late teams: their own table changes, and anything more is an offer."""

import pytest

from tests.evening import Evening
from tests.web.previews import confirm, shown
from watten_turnier.core.games import Kind
from watten_turnier.tournaments.actions import door, draws, late_changes, teams, tournaments, undo
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.queries.offers import Start, starts
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"
LATE = TeamRow(("Spät", "Dran"))
WON = ("15:9", "15:9", "15:9")


def withdraw(desk, team, **chosen):
    return confirm(desk, desk.post(f"{AT}teams/{team}/withdraw/", chosen))


def with_stand_in(**shape):
    evening = Evening(5, **shape)
    evening.do(door.add_stand_in, "Springer")
    return evening.draw()


@pytest.mark.parametrize("order", [sorted, reversed])
@pytest.mark.parametrize("size", [6, 7])
def test_both_teams_of_the_last_table_get_nothing_and_no_table_moves(desk, size, order):
    evening = Evening(size).draw()
    before = evening.pairs()
    for table in (1, 3):
        evening.enter(evening.match(table=table), *WON)
    one, other = order(before[2])
    withdraw(desk, one)
    assert "beide bekommen 0" in desk.get(f"{AT}teams/{other}/").text
    withdraw(desk, other, no_show="")
    assert [evening.row(team).tally.points for team in (one, other)] == [0, 0]
    assert evening.pairs() == before


def test_a_team_that_came_keeps_its_walkover_when_it_goes_home():
    evening = Evening(4).draw()
    for team in evening.pairs()[1]:
        evening.do(late_changes.withdraw, team)
    assert evening.row(team).tally.points == 60


def test_the_team_with_the_bye_is_brought_in_only_if_asked(desk):
    evening = Evening(7).draw().draw()
    absent, opponent = evening.pairs()[1]
    assert 'name="pair_anew"' in desk.get(f"{AT}teams/{absent}/").text
    plain = evening.preview(late_changes.withdraw, absent)
    assert all(absent in [team.number for team in match.teams] for match in plain.cancelled)
    assert all(match.is_bye for match in plain.seated)
    (resting,) = evening.pairs()[0]
    withdraw(desk, absent, pair_anew="on")
    assert evening.pairs()[1] == (resting, opponent)


def test_real_scores_replace_the_walkover_of_a_team_withdrawn_by_mistake():
    evening = Evening(4).draw()
    team = evening.pairs()[1][0]
    evening.do(late_changes.withdraw, team)
    evening.do(late_changes.admit, team)
    assert {game.kind for game in evening.enter(evening.match(table=1), *WON).games} == {Kind.PLAYED}


@pytest.mark.parametrize("format", ["lot", "rotation", "swiss"])
def test_a_late_team_is_asked_about_the_stand_ins_seat_and_takes_it(desk, format):
    evening = with_stand_in(format=format)
    before = evening.pairs()
    assert "Platz des Springers" in desk.post(f"{AT}teams/", {"first": "Spät"}).text
    assert len(evening.state.teams) == 6
    confirm(desk, desk.post(f"{AT}teams/", {"first": "Spät", "start": Start.FOR_STAND_IN.value}))
    assert evening.pairs() == {at: tuple(7 if n == 6 else n for n in pair) for at, pair in before.items()}
    state = evening.play().state
    assert not any(match.is_bye for match in state.matches.values())
    assert not state.matches_of(state.teams[6])


def test_taking_the_stand_ins_seat_can_be_undone(desk):
    evening = with_stand_in()
    before = evening.pairs()
    confirm(desk, desk.post(f"{AT}teams/", {"first": "Spät", "start": Start.FOR_STAND_IN.value}))
    evening.do(undo.take_back, LogEntry.objects.get(way_back__isnull=False).pk)
    assert (evening.pairs(), len(evening.state.active_teams)) == (before, 6)


def test_the_stand_in_plays_its_round_out_if_the_late_team_starts_with_the_next():
    evening = with_stand_in().draw()
    first, table = evening.pairs(), evening.match(2, team=6).table
    evening.do(teams.add_teams, [LATE], start=Start.FOR_STAND_IN_NEXT_ROUND)
    assert (evening.pairs(), evening.match(2, team=7).table) == (first, table)
    assert evening.play().state.is_final


def test_a_stand_in_that_is_no_longer_needed_gets_no_second(desk):
    evening = with_stand_in()
    evening.do(draws.take_back, 1)
    evening.add(LATE)
    assert "Ohne Springer auslosen" in desk.get(AT).text
    desk.post(f"{AT}draw/1/draw/", {"stand_in": ""})
    assert [team.stand_in for team in evening.state.teams.values()] == [False] * 6


def test_a_late_team_can_start_with_the_next_round(desk):
    evening = Evening(5).draw()
    before = evening.pairs()
    assert starts(evening.state) == [Start.NOW, Start.NEXT_ROUND]
    evening.do(teams.add_teams, [LATE], start=Start.NEXT_ROUND)
    assert evening.pairs() == before
    assert evening.draw().match(2, team=6)


def test_a_late_team_moves_no_table_of_rounds_published_ahead_and_wins_nothing_on_byes():
    evening = Evening(8).draw().draw().draw()
    before = [evening.pairs(round) for round in (1, 2, 3)]
    assert Start.SWAPPING_IN in starts(evening.state)
    evening.add(LATE)
    assert [evening.pairs(round) for round in (1, 2, 3)] == [before[0] | {0: (9,)}, *before[1:]]


def test_the_number_of_tables_is_asked_for_when_a_ticket_night_starts(desk):
    evening = Evening(8, "josefi")
    assert "Wie viele Tische" in desk.get(AT).text
    desk.post(f"{AT}draw/1/draw/", {"close_sale": "", "tables": 2})
    assert len(evening.state.unsettled) == 2


def test_a_late_team_and_the_desk_are_told_that_it_sits_a_round_out(desk):
    evening = Evening(6).draw()
    evening.enter(evening.match(table=1), *WON)
    preview = desk.post(f"{AT}teams/", {"first": "Spät"})
    assert shown(preview) == {"sitting-out": ["Runde 1: Nr. 7 Spät setzt aus und bekommt keine Punkte."]}
    confirm(desk, preview)
    assert "Ihr setzt diesmal aus" in desk.get(f"/c/{evening.state.teams[7].code}", follow=True).text


def test_a_team_that_checks_in_late_is_offered_the_stand_ins_seat_too(desk):
    evening = Evening(6)
    evening.add(TeamRow((), name="Springer", stand_in=True))
    evening.do(tournaments.update, check_in=True)
    for number in range(1, 6):
        evening.do(door.check_in, number, present=True)
    evening.do(draws.draw, publish=True, leave_out_missing=True)
    table = evening.match(team=7).table
    page = desk.post(f"{AT}teams/door/tick/", {"present": evening.state.teams[6].uid}, follow=True)
    assert "wie es einsteigt" in page.text
    confirm(desk, desk.post(f"{AT}teams/6/admit/", {"start": Start.FOR_STAND_IN.value}))
    assert evening.match(team=6).table == table
