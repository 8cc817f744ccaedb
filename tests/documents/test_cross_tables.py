import io

import openpyxl
import pytest

from tests.documents.reading import render
from tests.evening import Evening
from watten_turnier.core.ruleset import StageRules
from watten_turnier.documents import DOCUMENTS
from watten_turnier.tournaments import rulesets

pytestmark = pytest.mark.django_db


def sheets(state):
    book = openpyxl.load_workbook(io.BytesIO(render(state, "cross-tables", "xlsx")))
    return {sheet.title: [[cell or "" for cell in row] for row in sheet.values] for sheet in book}


def test_a_score_stands_in_both_rows_each_with_its_own_first():
    evening = Evening(3, format="groups", games=2).draw()
    match = evening.match(table=1)
    assert {cell for row in sheets(evening.state)["Gruppe A"][1:] for cell in row[2:]} == {"×", ""}
    evening.enter(match, "15:9", "15:4")
    winner, loser = (team.number for team in match.teams)
    table = sheets(evening.state)["Gruppe A"]
    assert table[0] == ["Nr.", "Team", "1", "2", "3", "Punkte", "Plus", "Minus", "Platz"]
    assert (table[winner][1 + loser], table[loser][1 + winner]) == ("15:9, 15:4", "9:15, 4:15")
    assert table[winner][5:] == [40, 30, 13, 1]


def test_each_group_of_each_stage_has_a_sheet_and_a_name_of_its_own():
    stages = [StageRules(format="groups", group_size=3), StageRules(format="groups", best_per_group=2)]
    evening = Evening(6, rulesets.with_stages(rulesets.shipped()["preiswatten"], stages))
    assert not DOCUMENTS["cross-tables"].is_offered(evening.state)
    state = evening.play().state
    assert list(sheets(state)) == ["Finalrunde · Gruppe A", "Vorrunde · Gruppe A", "Vorrunde · Gruppe B"]
    assert render(state, "cross-tables", "html").decode().count('class="new-page"') == 2
