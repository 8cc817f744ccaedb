"""Lists say "Spieler" where each enters alone."""

import pytest

from tests.evening import Evening
from watten_turnier.imports import teams
from watten_turnier.tournaments.rows import TeamRow

from .reading import csv_rows, render, workbook

pytestmark = pytest.mark.django_db


@pytest.fixture
def state():
    evening = Evening(0, format="partners")
    evening.add(*(TeamRow((f"Eichel {number}",)) for number in range(8)))
    return evening.play(until=1).state


def test_workbooks_say_player_and_csv_files_keep_their_headings(state):
    for name in ("standings", "seats"):
        headings = next(workbook(state, name).worksheets[0].values)
        assert "Spieler" in headings
        assert "Team" not in headings
        assert "Team" in csv_rows(state, name)[0]


def test_the_player_list_numbers_its_one_column_only_in_csv(state):
    assert next(workbook(state, "teams").worksheets[0].values) == ("Nr.", "Spieler")
    assert csv_rows(state, "teams")[0] == ["Nr.", "Spieler 1"]


def test_a_sum_of_nothing_is_written_as_zero(state):
    assert ("Summe", 0, 0) in workbook(state, "cash").worksheets[0].values


def test_the_players_of_the_standings_workbook_are_read_from_their_own_sheet(state):
    found = teams.from_file(render(state, "standings", "xlsx"))
    assert [team.number for team in found.teams] == list(state.teams)
    assert found.sheet == 2
