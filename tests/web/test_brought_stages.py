"""A ruleset that is uploaded into a tournament brings its stages."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.evening import Evening
from tests.web.filling import submit
from watten_turnier.tournaments import rulesets

pytestmark = pytest.mark.django_db
PAGE = "/desk/abend/rules/"
TIROL, PLAIN = rulesets.shipped()["tirol"], rulesets.shipped()["preiswatten"]


def uploaded(desk):
    file = SimpleUploadedFile("verein.toml", rulesets.to_toml(TIROL).encode())
    return desk.post(PAGE, {"upload": "", "file": file})


def test_they_survive_a_slip_in_the_form_and_are_saved_with_it(desk):
    evening = Evening(8)
    page = submit(desk, uploaded(desk), {"target": 99})
    submit(desk, page, {"target": TIROL.game.target})
    assert evening.state.rules == TIROL


def test_they_can_be_left_out_and_are_once_a_round_is_drawn(desk):
    evening = Evening(8)
    submit(desk, uploaded(desk), {"takes_stages": False})
    assert (evening.state.rules.title, evening.state.rules.stages) == (TIROL.title, PLAIN.stages)
    evening.draw()
    assert submit(desk, uploaded(desk), {"takes_stages": True}).context["form"].non_field_errors()
    submit(desk, uploaded(desk), {"title": "Unseres"})
    assert (evening.state.rules.title, evening.state.rules.stages) == ("Unseres", PLAIN.stages)


@pytest.mark.parametrize("stages", ['"lot"', '[{"format": "poker"}]', "[[]]", "7"])
def test_stages_that_are_none_are_refused(desk, stages):
    evening = Evening(8)
    assert submit(desk, uploaded(desk), {"stages": stages}).context["form"].errors
    assert evening.state.rules == PLAIN
