"""The next round is called while the last tables of the one before still play."""

import re

import pytest

from tests.evening import Evening
from tests.web.previews import button

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"


def test_the_overview_prints_the_round_that_has_just_been_called(desk):
    def printed():
        return set(re.findall(r"\.pdf\?round=(\d+)", desk.get(AT).text))

    evening = Evening(4).draw()
    assert printed() == {"1"}
    evening.draw()
    assert printed() == {"2"}
    assert "<h3>Runde 2</h3>" in desk.get(AT).text


def test_cancelling_and_saving_stay_with_the_tables_round_and_name_it(desk):
    url = f"{AT}results/{Evening(4).draw().draw().match(2, table=1).key}/"
    assert button(desk.get(url), "Abbrechen") == AT + "results/?round=2"
    board = desk.post(url, {"seen": 0, "g1_0": 9, "g2_0": 9, "g3_0": 9}, follow=True)
    assert board.context["round"].number == 2
    assert "Runde 2, Tisch 1 gespeichert" in board.text
