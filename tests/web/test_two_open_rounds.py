"""The next round is called while the last tables of the one before still play."""

import re

import pytest

from tests.evening import Evening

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
