from decimal import Decimal
from random import Random

import pytest

from tests.evening import BY, Evening, refusal
from watten_turnier.core import limits
from watten_turnier.tournaments import state
from watten_turnier.tournaments.actions import door, late_changes, teams, tournaments
from watten_turnier.tournaments.actions.team_lists import import_teams
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.wording import explain

pytestmark = pytest.mark.django_db
HUBERS = TeamRow(("Josef Huber", "Anna Huber"))


def test_start_numbers_are_given_around_the_chosen_ones():
    added = Evening(0).add(
        TeamRow(("Gras",)), TeamRow(("Herz",), 1), TeamRow(("Weli",)), TeamRow(("Max",), 3)
    )
    assert [team.number for team in added] == [2, 1, 4, 3]


def test_a_taken_start_number_refuses_the_whole_list_and_names_the_row():
    evening = Evening(2)
    refused = refusal(evening.add, TeamRow(("Gras",), 7, line=2), TeamRow(("Herz",), 2, line=3))
    assert explain(refused) == ["Zeile 3: Die Startnummer 2 hat schon Eichel 2 / Schelle 2."]
    assert len(evening.state.teams) == 2


def test_a_form_sent_twice_makes_one_team():
    evening = Evening(0)
    for _ in range(2):
        evening.do(teams.add_teams, [HUBERS], token="same")
    assert len(evening.state.teams) == 1


def test_two_men_of_one_name_are_both_allowed_and_noticed():
    evening = Evening(0)
    first, second = evening.add(HUBERS, TeamRow(("josef huber", "Resi Gras")))
    assert teams.namesakes(evening.state, second) == [first]


@pytest.mark.parametrize("numbers", [(1, 2, 3), (None, None, None)])
def test_a_list_imported_twice_doubles_nothing(numbers):
    evening = Evening(0)
    players = [HUBERS.players, HUBERS.players, ("Gras", "Herz")]
    rows = [TeamRow(*row) for row in zip(players, numbers, strict=True)]
    assert len(evening.do(import_teams, rows)) == 3
    evening.do(door.draw_start_numbers, Random(1))
    assert evening.do(import_teams, rows) == []


def test_results_stay_with_a_team_whose_player_and_number_change():
    evening = Evening(6).play(until=2)
    before = evening.row(3)
    evening.do(teams.edit_team, 3, TeamRow(("Größl", "Şahin"), 30))
    after = evening.row(30)
    assert (after.team.label, after.place, after.record.by_round) == (
        "Größl / Şahin",
        before.place,
        before.record.by_round,
    )


def test_too_many_teams_are_refused():
    assert "4096" in explain(refusal(Evening(0).add, *[HUBERS] * (limits.TEAMS + 1)))[0]


def test_teams_beyond_the_cap_wait_until_they_are_let_in():
    evening = Evening(0)
    evening.do(tournaments.update, cap=2)
    assert [team.status for team in evening.add(HUBERS, HUBERS, HUBERS)] == ["playing", "playing", "waiting"]
    assert len(evening.standings) == 2
    evening.do(late_changes.admit, 3)
    assert len(evening.state.active_teams) == 3


def test_single_players_are_paired_by_lot_and_an_odd_one_waits():
    evening = Evening(0)
    evening.do(teams.add_teams, [TeamRow((name,)) for name in "ABCDE"], single=True)
    assert evening.do(door.pair_singles, Random(2)) == 2
    found = sorted((team.status, len(team.players)) for team in evening.state.teams.values())
    assert found == [("playing", 2), ("playing", 2), ("single", 1)]
    assert sorted(name for team in evening.state.teams.values() for name in team.players) == list("ABCDE")


def test_a_stand_in_evens_the_field_once_and_takes_no_place():
    evening = Evening(5)
    for _ in range(2):
        evening.do(door.add_stand_in, "Springer")
    evening.play()
    assert not any(match.is_bye for match in evening.state.matches.values())
    assert [row.place for row in evening.standings] == [1, 2, 3, 4, 5, None]


def test_fees_are_summed_as_paid_and_owed():
    evening = Evening(5)
    evening.do(tournaments.update, fee=Decimal("12.50"))
    evening.do(door.add_stand_in, "Springer")
    evening.do(door.set_paid, 2, paid=True)
    assert fees.totals(evening.state) == (Decimal("12.50"), Decimal("50.00"))


def test_a_copy_keeps_rules_settings_and_teams_but_no_results():
    evening = Evening(4, "preiswatten-summe").play()
    evening.do(tournaments.update, cap=40)
    copy = state.current(tournaments.copy(evening.state, BY, with_teams=True, name="Nächstes Jahr"))
    assert (copy.tournament.slug, copy.tournament.cap, copy.rules) == (
        "naechstes-jahr",
        40,
        evening.state.rules,
    )
    assert (len(copy.teams), copy.rounds) == (4, [])
    assert not {team.code for team in copy.teams.values()} & {
        team.code for team in evening.state.teams.values()
    }


def test_a_finished_tournament_takes_no_change_until_reopened():
    evening = Evening(4).play()
    evening.do(tournaments.set_locked, locked=True)
    refusal(evening.enter, evening.match(table=1), "15:0", "15:0", "15:0")
    evening.do_despite_lock(tournaments.set_locked, locked=False)
    assert evening.enter(evening.match(table=1), "15:0", "15:0", "15:0").result.number == 2
