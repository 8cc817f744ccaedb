"""Screen, paper and files all show the same standings."""

import re

import pytest

from tests.documents.reading import csv_rows, pdf_pages, text_of, workbook
from tests.evening import Evening

pytestmark = pytest.mark.django_db


def on_screen(client, url):
    cells = r"\D+?".join(rf'class="{key} num">(\d+)' for key in ("points", "wins", "scored", "conceded"))
    rows = re.findall(
        rf'(?s)class="place num">(\d+)\D+?class="number num">(\d+).+?{cells}', client.get(url).text
    )
    return [tuple(map(int, row)) for row in rows]


def test_thirteen_teams_and_their_byes_count_the_same_everywhere(desk):
    evening = Evening(13).play()
    state, figures = evening.state, evening.figures()
    assert all(evening.row(*evening.pairs(round)[0]).record.by_round[round] == 40 for round in (1, 2, 3))
    assert on_screen(desk, "/desk/abend/standings/") == figures
    assert on_screen(desk, "/t/abend/standings/") == figures
    for rows in (list(workbook(state, "standings").worksheets[0].values), csv_rows(state, "standings")):
        assert [tuple(map(int, (*row[:2], *row[3:7]))) for row in rows[1:14]] == figures
    printed = text_of(pdf_pages(state, "standings")[0])
    lines = re.findall(r"(\d+) (\d+) Eichel \2 / Schelle \2 (\d+) (\d+) (\d+) (\d+)", printed)
    assert [tuple(map(int, line)) for line in lines] == figures
