"""Lists say "Spieler" where each enters alone."""

import pytest

from tests.evening import Evening
from watten_turnier.imports import teams

from .reading import csv_rows, render, workbook

pytestmark = pytest.mark.django_db


@pytest.fixture
def state():
    return Evening(8, format="partners").play(until=1).state


def test_workbooks_say_player_and_csv_files_keep_their_headings(state):
    for name in ("standings", "seats"):
        headings = next(workbook(state, name).worksheets[0].values)
        assert "Spieler" in headings
        assert "Team" not in headings
        assert "Team" in csv_rows(state, name)[0]


def test_the_players_of_the_standings_workbook_are_read_from_their_own_sheet(state):
    found = teams.from_file(render(state, "standings", "xlsx"))
    assert [team.number for team in found.teams] == list(state.teams)
    assert found.sheet == 2
