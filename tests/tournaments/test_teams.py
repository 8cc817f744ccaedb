from decimal import Decimal
from random import Random

import pytest

from tests.evening import BY, Evening, refusal
from watten_turnier.core import limits
from watten_turnier.tournaments import state
from watten_turnier.tournaments.actions import door, late_changes, teams, tournaments
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.rows import TeamRow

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
    assert refused.reasons == ("Zeile 3: Die Startnummer 2 hat schon Eichel 2 / Schelle 2.",)
    assert len(evening.state.teams) == 2


def test_a_form_sent_twice_makes_one_team():
    evening = Evening(0)
    for _ in range(2):
        teams.add_teams(evening.tournament, BY, [HUBERS], token="same")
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
    assert len(teams.import_teams(evening.tournament, BY, rows)) == 3
    door.draw_start_numbers(evening.tournament, BY, Random(1))
    assert teams.import_teams(evening.tournament, BY, rows) == []


def test_results_stay_with_a_team_whose_player_and_number_change():
    evening = Evening(6).play(until=2)
    before = evening.row(3)
    teams.edit_team(evening.tournament, BY, 3, TeamRow(("Größl", "Şahin"), 30))
    after = evening.row(30)
    assert (after.team.label, after.place, after.record.by_round) == (
        "Größl / Şahin",
        before.place,
        before.record.by_round,
    )


def test_too_many_teams_are_refused():
    assert "4096" in refusal(Evening(0).add, *[HUBERS] * (limits.TEAMS + 1)).reasons[0]


def test_teams_beyond_the_cap_wait_until_they_are_let_in():
    evening = Evening(0)
    tournaments.update(evening.tournament, BY, cap=2)
    assert [team.status for team in evening.add(HUBERS, HUBERS, HUBERS)] == ["playing", "playing", "waiting"]
    assert len(evening.standings) == 2
    late_changes.admit(evening.tournament, BY, 3)
    assert len(evening.state.active_teams) == 3


def test_single_players_are_paired_by_lot_and_an_odd_one_waits():
    evening = Evening(0)
    teams.add_teams(evening.tournament, BY, [TeamRow((name,)) for name in "ABCDE"], single=True)
    assert door.pair_singles(evening.tournament, BY, Random(2)) == 2
    found = sorted((team.status, len(team.players)) for team in evening.state.teams.values())
    assert found == [("playing", 2), ("playing", 2), ("single", 1)]
    assert sorted(name for team in evening.state.teams.values() for name in team.players) == list("ABCDE")


def test_a_stand_in_evens_the_field_once_and_takes_no_place():
    evening = Evening(5)
    for _ in range(2):
        door.add_stand_in(evening.tournament, BY)
    evening.play()
    assert not any(match.is_bye for match in evening.state.matches.values())
    assert [row.place for row in evening.standings] == [1, 2, 3, 4, 5, None]


def test_fees_are_summed_as_paid_and_owed():
    evening = Evening(5)
    tournaments.update(evening.tournament, BY, fee=Decimal("12.50"))
    door.add_stand_in(evening.tournament, BY)
    door.set_paid(evening.tournament, BY, 2, paid=True)
    assert fees.totals(evening.state) == (Decimal("12.50"), Decimal("50.00"))


def test_a_copy_keeps_rules_settings_and_teams_but_no_results():
    evening = Evening(4, "preiswatten-summe").play()
    tournaments.update(evening.tournament, BY, cap=40)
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
    tournaments.set_locked(evening.tournament, BY, locked=True)
    refusal(evening.enter, evening.match(table=1), "15:0", "15:0", "15:0")
    tournaments.set_locked(evening.tournament, BY, locked=False)
    assert evening.enter(evening.match(table=1), "15:0", "15:0", "15:0").result.number == 2
